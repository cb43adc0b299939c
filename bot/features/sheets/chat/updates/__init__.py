"""The handlers: which sheet an update is for, and who sent it."""
