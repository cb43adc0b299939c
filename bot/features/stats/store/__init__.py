"""The SQL of one person's results, and a club's results kept at hand."""
