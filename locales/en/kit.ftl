choice-back = ‹ Back

## A game that has no screens of its own

cards-hand = <b>Your hand:</b> { $cards }
cards-prompt = Choose your move.
cards-points = { $count } { $count ->
        [one] point
       *[other] points
    }
cards-reason = it did best in the games that I imagined
