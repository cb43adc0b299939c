"""What a person does from the front door: begin a game, and say how they like things."""
