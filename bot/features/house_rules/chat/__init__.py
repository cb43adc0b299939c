"""The pages and buttons that show and change house rules."""
