## Why the computer would make a move. The move itself is shown before these.

hint-plain = Judged by rule of thumb, without simulating the deal.
hint-tricks-trump = The bid was then made in { $made }% of simulated deals. Tricks on average: { $tricks }.
hint-tricks-bid = Made in { $made }% of simulated deals. Tricks on average: { $tricks }.
hint-tricks-card = After this play your bid was made in { $made }% of simulated deals.
hint-tricks-taken = Your tricks by the end, on average over simulated deals: { $tricks }.
