choice-back = ‹ Back

## A game that has no screens of its own

cards-hand = <b>Your hand:</b> { $cards }
cards-prompt = Choose your move.
cards-points = { $count } { $count ->
        [one] point
       *[other] points
    }

## The story of any game

story-lead = 📈 In front: { $names } ({ $amount })
story-margin = { $close ->
        [yes] By just { $amount }!
       *[no] By { $amount }.
    }
story-decided = The move that decided it: { $move }
story-best = ✨ { $moment }
