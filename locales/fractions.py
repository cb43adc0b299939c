"""Figures that are not whole, as a language writes them."""

from locales import Words


def decimal(value: float, t: Words, digits: int) -> str:
    return f"{value:.{digits}f}".replace("-", "−").replace(".", t("decimal-mark"))


def percent(chance: float) -> int:
    """Only never is 0, and only always is 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
