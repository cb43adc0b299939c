"""Pictures of raspisnoy poker and Joker."""
