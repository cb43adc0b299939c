"""What a viewer may know of the day's deals."""
