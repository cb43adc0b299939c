"""A group as a club: its roster, its evenings and its seasons. Nothing here knows of Telegram."""
