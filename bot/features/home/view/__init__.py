"""What a person is shown on coming in, for either client."""
