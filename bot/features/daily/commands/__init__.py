"""What people, computer players and midnight do with the day's deals."""
