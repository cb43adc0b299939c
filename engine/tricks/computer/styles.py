"""How rivals differ: in their spite, and in how boldly they bid."""

from engine.tricks.views import PublicView

# What the rivals' mean score counts for against a player's own: one minds their own bid, one plays
# for the lead, and one would sooner spoil.
SPITES = (0.0, 1.0, 2.0)
_DOUBT = 12  # deals of an ordinary bidder that are set beside a seat's own


def timidity(public: PublicView) -> list[float]:
    """By how many tricks each seat's hands have been better than its bids, beside the table's."""
    rows = [
        row for row in public.sheet.rows if row.bids and row.kind in ("plain", "no_trump") and not row.blind
    ]
    spare = [
        sum(row.taken[seat] - row.bids[seat] for row in rows if row.bids) / (len(rows) + _DOUBT)
        for seat in range(public.cloth.players)
    ]
    return [each - sum(spare) / len(spare) for each in spare]
