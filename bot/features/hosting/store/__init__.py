"""The SQL of hosting."""
