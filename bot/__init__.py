"""Kozyr on Telegram: the command line, tables, screens, delivery and storage."""
