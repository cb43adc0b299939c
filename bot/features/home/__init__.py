"""What belongs to no one game: the welcome, the settings, and commands that can mean a table or a sheet."""
