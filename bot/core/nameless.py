"""What stands in others' games for someone who asked to be forgotten."""

NAMELESS = "N.N."
_NUMBERED = f"{NAMELESS} №"


def placeholder(number: int) -> str:
    """Each erasure has its own, so one person's seats still add up, and two people's never do."""
    return f"{_NUMBERED}{number}"


def is_nameless(name: str) -> bool:
    return name.startswith(NAMELESS)


def is_one_person(name: str) -> bool:
    """Whether a nameless seat is the same person in every game. `N.N.` and `N.N. 2` hold for one game."""
    return name.startswith(_NUMBERED)
