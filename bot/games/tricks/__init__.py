"""What raspisnoy and Joker add to tables and sheets."""
