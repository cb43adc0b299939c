"""What the owners of a bot have: the console, bans, invitations, announcements, alerts and reports."""
