# How a better move differs from another. Plain text, a sentence about the better move.
# $other is the other move's number.

twelve-days-difference-goes-out = It plays your whole hand and takes a gift.
twelve-days-difference-sure-trick = Nobody can beat it, so you lead next.
twelve-days-difference-fewer-plays =
    { $count ->
        [1] The rest of your hand then goes in one play, not { $other }.
       *[other] The rest of your hand then goes in { $count } plays, not { $other }.
    }
twelve-days-difference-claims-trick = It puts you ahead in this trick.
twelve-days-difference-keeps-strong = It saves your strongest card, the { $card }, for later.
twelve-days-difference-fewer-cards = It leaves you fewer cards: { $count } against { $other }.
twelve-days-difference-stronger = It is harder to beat: { $card } is stronger than { $other }.
twelve-days-difference-keeps-set =
    It leaves you { $count ->
        [2] two
        [3] three
        [4] four
       *[other] { $count } of your
    } { $card }s to play together.
twelve-days-difference-keeps-straight = It keeps your straight { $low }–{ $high } whole.
twelve-days-difference-keeps-card = It saves one { $card } for later.
