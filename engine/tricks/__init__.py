"""What raspisnoy and Joker share: bidding, play, jokers, views and computer players."""
