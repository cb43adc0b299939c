"""The chat as a client of tables and sheets: which messages an event makes stale, and what each shows."""
