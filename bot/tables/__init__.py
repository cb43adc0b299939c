"""Online tables: commands in, events out. Nothing here knows of Telegram or of screens."""
