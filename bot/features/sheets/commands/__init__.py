"""Where the pure commands of a sheet are locked, applied and committed."""
