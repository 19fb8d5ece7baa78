twelve-days-title = 12 Days of Christmas
twelve-days-emblem = 🎄
twelve-days-pitch = Be first to play all your cards, and win the gifts.

## The lobby

twelve-days-option-gifts = Game: { $value ->
        [12] long
       *[6] short
    }
twelve-days-option-gifts-about = { $value ->
        [12] Long game: 12 deals, a gift for each.
       *[6] Short game: 6 deals, a gift for each.
    }
twelve-days-option-quick_passes = Quick passes: { $value ->
       *[on] on
        [off] off
    }
twelve-days-option-quick_passes-about = { $value ->
       *[on] Quick passes: if you can't answer, I pass for you, and everyone sees why.
        [off] No quick passes: you pass yourself, so nobody knows if you had to.
    }

## The table

twelve-days-progress = { $gifts ->
        [0] Game over after { $deal } deals
        [one] Deal { $deal } · the last gift
       *[other] Deal { $deal } · { $gifts } gifts left
    }
twelve-days-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
twelve-days-trick = <b>This trick: { $kind ->
       *[single] singles
        [set] sets
        [straight] straights
    }</b>
twelve-days-ahead = ★ ahead
twelve-days-to-lead = <b>{ $new ->
        [deal] New deal
       *[trick] New trick
    }:</b> { $name } to lead
twelve-days-leads = { $name } leads { $cards }
twelve-days-answers = { $name } plays { $cards }
twelve-days-passes = { $name } passes
twelve-days-pass-together = { $names } pass
twelve-days-cannot-answer = { $names } can't answer
twelve-days-wins-trick = ✔️ { $name } wins the trick
twelve-days-goes-out = 🎁 <b>{ $name } has no cards left</b> and wins a gift!
twelve-days-goes-out-with = 🎁 <b>{ $name } goes out</b> with { $cards }!
twelve-days-deal-over = 🎁 The deal is over
twelve-days-gifts-given = 🎁 { $givers } → { $name } (most cards left)

## The hand

twelve-days-hand = Your hand, { $count } { $count ->
        [one] card
       *[other] cards
    }:
twelve-days-empty-hand = You have no cards left.
twelve-days-no-cards = no cards

## The turn

twelve-days-prompt-lead = Lead a single, a set or a straight.
twelve-days-prompt-answer = Answer with { $kind ->
       *[single] a single { $card }
        [set] a set of { $card }s
        [straight] a straight from { $card }
    }{ $card ->
        [1] {""}
       *[other] {" "}or lower
    }.
twelve-days-prompt-no-answer = You have no { $kind ->
       *[single] single { $card }
        [set] set of { $card }s
        [straight] straight from { $card }
    }{ $card ->
        [1] {""}
       *[other] {" "}or lower
    }, so you must pass.
twelve-days-prompt-kind = Which { $kind ->
       *[single] card
        [set] set
        [straight] straight
    }?
twelve-days-prompt-from = Which card does the straight start from?
twelve-days-legend-star = ★ puts you ahead in this trick.
twelve-days-legend-ahead = Any of these puts you ahead.
twelve-days-legend-shed = You can't win it, but can shed cards.
twelve-days-legend-out = 🎁 empties your hand and wins a gift!
twelve-days-more = { $kind ->
       *[single] Single…
        [set] Set…
        [straight] Straight…
    }
twelve-days-from = From { $card }…
twelve-days-play = Play { $cards }
twelve-days-pass = Pass

## The result

twelve-days-score = <b>{ $count } { $count ->
        [one] gift
       *[other] gifts
    }</b>

## Words in the picture: plain text

twelve-days-picture-pass = pass
