"""What people do in a tournament, and the director that keeps it moving."""
