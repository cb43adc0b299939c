"""What both clients show of a live sheet."""
