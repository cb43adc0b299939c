"""A tournament, and the pure functions that enter people, seat rounds and score them."""
