## Why the computer would make a move. The move itself is shown before these.

hint-plain = Judged by rule of thumb, without simulating the deal.
hint-tricks-trump = The bid was then made in { $made }% of simulated deals. Tricks on average: { $tricks }.
hint-tricks-bid = Made in { $made }% of simulated deals. Tricks on average: { $tricks }.
hint-tricks-card = After this play your bid was made in { $made }% of simulated deals.
hint-tricks-taken = Your tricks by the end, on average over simulated deals: { $tricks }.
hint-tricks-pair = After this play your bid was made in { $made }% of simulated deals, and your partner's in { $partner }%.
hint-tricks-points = By this table's scoring, the points matter more here than making the bid. On average over simulated deals, points: { $points }, tricks: { $tricks }.
hint-tricks-look = No blind bid did clearly better. Points after a look, on average over simulated deals: { $points }.
hint-tricks-blind = Made in { $made }% of simulated deals. Points on average, with the multiplier: { $points }.
hint-board-special-stack = This hand takes { $points } from each opponent instead of the usual score, or what is left of their stack.
