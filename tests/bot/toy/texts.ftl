game-highcard = High card
preset-highcard = Plain
option-rounds = Rounds
option-rounds-about = How many deals are played.
howto-highcard-1 = Show your card or keep it. The highest card shown takes a point.
