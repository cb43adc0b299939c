"""The roster and its changes, time zones, and names as they are typed."""
