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

## The reason in words, which comes before the figures

why-trump = Of your three cards, this suit has { $count }.
why-no-trump = No suit of yours is worth making trumps.
why-bid-unseen = You cannot see your cards, so it goes by the odds.
why-bid = { $strong ->
    [0] You have no joker, trump or ace.
   *[other] Jokers, trumps and aces in your hand: { $strong }.
}
why-bid-lost = Your bid is lost, so play for points and to spoil theirs.
why-play = { $wanted ->
    [0] You want no more tricks
   *[other] { $need ->
        [0] Every trick earns
       *[other] You need { $need } more
    }
}{ $effect ->
    [beats] { $wanted ->
        [0] , but this is the safest way to risk one.
       *[other] , and this beats what is on the table.
    }
    [ducks] { $wanted ->
        [0] , and this stays under.
       *[other] , but it pays to let this one go.
    }
    [loses] . Nothing of yours wins here, so shed this.
    [leads_top] . Nothing higher is left in this suit.
   *[leads_low] { $wanted ->
        [0] , and this can lose the lead.
       *[other] . This lead draws out the higher cards.
    }
}
why-fantasy = This top row goes for fantasy.
why-row-improves = { $row }: this makes { $hand }.
why-flush-draw = { $row }: this goes for a flush.
why-nothing-improves = These cards make no hand, and hinder least here.
