# How a better move differs from another. Plain text, a sentence about the better move.
# $other is the other move's number.

pearls-cards-of-colour =
    { $colour ->
        [joker] jokers
        [yellow] yellow cards
        [red] red cards
        [green] green cards
        [blue] blue cards
        [turquoise] turquoise cards
       *[purple] purple cards
    }

pearls-difference-final-score = Your final score is { pearls-hint-points } higher.
pearls-difference-tie-break = The score is the same, but a tie goes to more cards in hand: { $count } against { $other }.
pearls-difference-necklace =
    { $other ->
        [0] It wins the { $necklace } necklace right away.
       *[other] It wins the { $necklace } necklace, not the { $other }.
    }
pearls-difference-ends-game = It starts the last round now.
pearls-difference-plays-on = It doesn't start the last round yet.
pearls-difference-reach =
    { $other ->
        [0] It leaves you enough cards for the { $necklace } necklace.
       *[other] It leaves you enough cards for the { $necklace } necklace, not just the { $other }.
    }
pearls-difference-less-at-risk = The end is near, and it leaves { pearls-hint-points } in your hand to count against you, not { $other }.
pearls-difference-jokers = It leaves you more jokers: { $count } against { $other }.
pearls-difference-richer = These cards are worth { pearls-hint-points }, not { $other }.
pearls-difference-denies = It keeps the { pearls-cards-of-colour } from the next player, who is collecting them.
pearls-difference-banks-more = It banks { pearls-hint-points } now, not { $other }.
pearls-difference-longer = It leaves you more cards of one colour: { $count } against { $other }.
pearls-difference-collects = It picks up cards worth { pearls-hint-points }, and you can still bank later.
pearls-difference-fewer-colours = It leaves you fewer colours to bank: { $count } against { $other }.
pearls-difference-room = It leaves more room in your hand: for { $count } more, not { $other }.
pearls-difference-holds = The { pearls-cards-of-colour } in your hand then number { $count }, not { $other }.
