"""Reading a file apart from the bot, previewing it, storing it and taking it back."""
