"""What can be reviewed, puzzles and when they return, and what the computer levels lose."""
