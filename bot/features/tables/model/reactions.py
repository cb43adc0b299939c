"""What a player can show the table without typing."""

REACTIONS = ("👏", "😂", "😱")
