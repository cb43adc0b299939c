"""The SQL of games, results and ratings."""
