"""What Chinese poker adds to tables and sheets."""
