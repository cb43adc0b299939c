"""What a member may see of an evening, and of the sheets that they could file."""
