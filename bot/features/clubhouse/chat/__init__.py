"""/club."""
