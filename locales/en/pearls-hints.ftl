# Why a hinted move is good. Each reason is plain text, shown after the move and a colon.

pearls-hint-colour =
    { $colour ->
        [yellow] yellow
        [red] red
        [green] green
        [blue] blue
        [turquoise] turquoise
       *[purple] purple
    }
pearls-hint-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Taking

pearls-reason-reaches = gives you enough cards for the { $necklace } necklace
pearls-reason-ends-game = empties the pile and starts the last round
pearls-reason-jokers = jokers go with any colour and never count against you
pearls-reason-builds = builds { pearls-hint-colour } towards the { $necklace } necklace
pearls-reason-denies = keeps these cards from the next player, who is collecting { pearls-hint-colour }
pearls-reason-richest = the most valuable colour in the row, worth { pearls-hint-points }
pearls-reason-adds = brings your { pearls-hint-colour } up to { $cards } cards, to bank in one turn
pearls-reason-starts = starts on { pearls-hint-colour }, worth { pearls-hint-points } once banked

## Banking

pearls-reason-necklace = takes the { $necklace } necklace, for { pearls-hint-points } in all
pearls-reason-last-best = it is your last turn, and no other move scores more
pearls-reason-last-sheds = scores { pearls-hint-points } that would otherwise count against you
pearls-reason-free-jokers = jokers are worth nothing, so your score stays the same
pearls-reason-end-near = scores { pearls-hint-points } now, as the pile is running out
pearls-reason-makes-room = makes room in your hand for cards in the row that do not fit yet
pearls-reason-scores = scores { pearls-hint-points } and frees some room in your hand
pearls-reason-waits = keeps your pearls and turns up no new cards for the others

## Passing

pearls-reason-nothing-to-gain = you have nothing left that would score
pearls-reason-keeps-cards = keeps your cards, and a tie goes to whoever holds more
