"""What owners can do, and whom the bot lets in."""
