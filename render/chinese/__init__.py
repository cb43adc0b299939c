"""Pictures of Chinese poker."""
