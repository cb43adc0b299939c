"""A view of a table -> what the live table's page is sent: ready words, and the legal moves."""
