"""House rules as tables and live sheets both use them: typed, chosen by buttons, and stored."""
