"""The day's deals in the app. They are played at an ordinary table."""
