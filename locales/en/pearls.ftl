pearls-title = Pearls
pearls-emblem = 🐚
pearls-pitch = Collect pearls by colour and turn them into necklaces.

## The lobby

pearls-option-full_deck = Deck: { $value ->
        [on] full
       *[off] standard
    }
pearls-option-full_deck-about = { $value ->
        [on] Full deck: all six colours, however few play.
       *[off] Standard deck: fewer colours for 2 or 3 players.
    }
pearls-option-open_scores = Scores: { $value ->
        [on] open
       *[off] hidden
    }
pearls-option-open_scores-about = { $value ->
        [on] Open scores: everyone's points are on show.
       *[off] Hidden scores: you see only your own until the end.
    }

## The table

pearls-pile = { $count ->
        [0] no pile left
       *[other] { $count } in the pile
    }
pearls-over = game over
pearls-row = <b>The row</b>
pearls-colour = { $signs } { $colour ->
        [yellow] yellow
        [red] red
        [green] green
        [blue] blue
        [turquoise] turquoise
        [purple] purple
       *[joker] { $count ->
            [1] joker
           *[other] jokers
        }
    } · { pearls-worth }
pearls-worth = { $value ->
        [0] no points
       *[other] { $count ->
            [1] { $value } { $value ->
                [one] point
               *[other] points
            }
           *[other] { $value } each
        }
    }
pearls-necklaces = 📿 Necklaces: { $numbers }
pearls-no-necklaces = 📿 No necklaces left
pearls-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
pearls-points = { $points } { $count ->
        [one] pt
       *[other] pts
    }
pearls-takes = { $name } takes { $cards }
pearls-banks = { $name } banks { $cards }
pearls-passes = { $name } passes
pearls-pile-low = ⏳ <b>The end is near:</b> { pearls-cards } in the pile.
pearls-one-necklace-left = ⏳ <b>The end is near:</b> one necklace left.
pearls-last-round = ⏳ <b>Last round!</b> { $cause ->
        [pile] The pile is gone.
       *[necklaces] No necklaces left.
    } { $name } moves last.

## The hand

pearls-hand = <b>Your hand</b> · { $count } of { $limit }
pearls-peek = Your hand, { $count } of { $limit }:
pearls-peek-colour = { $cards } · { pearls-worth }
pearls-own-points = Your points: { $points }
pearls-no-cards = no cards

## The turn

pearls-prompt = Take from the row, or bank 💰 for points.
pearls-prompt-take = Take a colour from the row.
pearls-prompt-no-room = Take, or bank 💰. No room for { $cards }.
pearls-prompt-bank = No room in a hand of { $limit }: bank 💰 some cards.
pearls-prompt-last = Bank 💰 or pass, for your final total.
pearls-prompt-colour = Which pearls will you bank? Jokers come next.
pearls-prompt-cards = Which cards will you bank?
pearls-take = Take { $cards }
pearls-bank = 💰 Bank { $cards }
pearls-final-score = { $move } · total { $total }
pearls-pass = Pass · total { $total }
pearls-bank-other = 💰 Bank other…
pearls-bank-any = 💰 Bank…

## The result

pearls-score = <b>{ $total } { $count ->
        [one] point
       *[other] points
    }</b>: { $sum }
pearls-score-banked = { $points } banked
pearls-score-necklaces = + { $points } in necklaces
pearls-score-hand = − { $points } in hand
pearls-tie-break = The scores are equal, so whoever holds more cards wins: { $count } { $count ->
        [one] card
       *[other] cards
    }.
pearls-tie-order = On equal scores, whoever holds more cards ranks higher.

## Words in the picture: plain text

pearls-picture-last-round = Last round!
pearls-picture-over = Game over
pearls-picture-pass = pass
