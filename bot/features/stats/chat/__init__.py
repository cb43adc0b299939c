"""/stats, /top and /history."""
