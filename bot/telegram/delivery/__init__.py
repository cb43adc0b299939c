"""Screens to Telegram: one queue that keeps to its limits, and draws again after a failure."""
