"""/tournament in the chat: the group's messages, each player's notice, and the organiser's menu."""
