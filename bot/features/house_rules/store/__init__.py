"""The SQL of a chat's saved and last chosen rules."""
