"""The app's transport: its page, and sockets that sign in and subscribe to topics. It knows no feature."""
