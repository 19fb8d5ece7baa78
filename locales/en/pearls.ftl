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

## The story

pearls-story-necklace = 📿 { $wording ->
        [0] <b>{ $name } takes necklace { $necklace }</b> with { $cards }!
        [1] <b>Necklace { $necklace } goes to { $name }</b> for { $cards }!
       *[2] { $cards }, and <b>{ $name } has necklace { $necklace }!</b>
    }
pearls-story-rich-bank = 💰 <b>{ $name } banks { $cards }</b>: { pearls-hint-points } in one go!
pearls-story-necklace-lead = 📈 Ahead on necklaces: { $names } (+{ $points })
pearls-decided = { $last ->
        [yes] The last round decided it:
       *[no] The move that decided it:
    } { $cards }, for { pearls-hint-points }.
pearls-decided-by-the-count = It all came down to the pearls left in hand.
pearls-best = { pearls-hint-points } in one go: { $cards }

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

## The rules

pearls-rules =
    🐚 <b>Pearls</b> · 2–6 players
    Collect pearls and bank them for points. The highest score wins.

    ⭐ ❤️ 1 point · 🍀 💧 2 · 💎 3 · 👑 5

    <b>On your turn, do one thing:</b>
    • <b>Take</b> all the cards of one colour from the row, which the pile refills. Your hand holds 10 at most.
    • <b>Bank</b> 💰 cards of one colour from your hand. Their points are yours to keep. Jokers 🌈 score nothing, but go with any colour.

    <b>Necklaces</b> 📿 are numbered 4 to 9. Bank exactly that many cards at once, and you win the necklace and that many extra points.

    <b>Example.</b> You bank 🍀🍀🍀🌈🌈. The pearls score 6. Five cards win 📿5. That makes 11 points.

    <b>The end.</b> When the pile or the necklaces run out, everyone gets one last turn to bank or pass. Pearls still in your hand then count <b>against</b> you.
pearls-rules-more =
    🐚 <b>Pearls: the finer points</b>

    <b>The deck</b>
    ⭐ 24 yellow, 1 point each
    ❤️ 20 red, 1 each
    🍀 16 green, 2 each
    💧 12 blue, 2 each
    💎 8 turquoise, 3 each
    👑 4 purple, 5 each
    🌈 16 jokers, no points
    📿 Necklaces: 4 5 5 6 6 7 7 8 8 9
    Two players leave out yellow and green, and three leave out red, unless the table picks the full deck.

    <b>The start.</b> Everyone gets six cards, and six more make the row. The youngest starts; if nobody claims to be, I draw lots.

    <b>Taking.</b> You take every card of the colour or none: with 8 in hand, you can't take a group of 3. Jokers in the row are a colour of their own. The row is then filled up to six from the pile.

    <b>Banking.</b> You may bank just part of a colour, or jokers alone. Two colours never go together, even if they are worth the same. Only the exact number of cards wins a necklace, and only while one is left.

    <b>Passing</b> is allowed only in the last round.

    <b>Your score</b> is your banked pearls, plus your necklaces, minus the pearls in your hand. In a tie, the player with <b>more</b> cards in hand wins; if that is equal too, they share the win.

    <b>The signs</b>
    The picture has the players on top, then the necklaces left, the pile and the row, and your hand at the foot. Dimmed cards don't fit in your hand.
    By each name are the cards in hand, the necklaces won and the last move: a hand for cards taken, a bag for cards banked. The number by a bag at the right is the score. A white frame shows whose turn it is, and gold a necklace just won.
    On a button, “💰 🍀🍀🍀🌈🌈 +6 📿5” is the cards to bank, their points, and the necklace that adds 5 more.
    The chart after a game shows how the scores changed, with pearls in hand taken off. Each player's sign (🍎, 🐟…) is next to their name.

    <b>Our rulings</b>
    We worked from published summaries of the rules, not the printed rulebook. The deck above comes from them, and so do these:
    • A necklace that matches is always taken.
    • In the last round you may bank or pass, but not take. Necklaces still count.
    • Whoever empties the pile or wins the last necklace has the very last turn.

    <i>Pearls is a game by Christian Fiore and Knut Happel, published by Abacusspiele in 2019. This bot is unofficial, with its own words and pictures. If you enjoy the game, buy the box!</i>

## The lesson

pearls-lesson-1 = You hold two blue pearls 💧, and the row has two more. A colour is always taken whole: <b>take both 💧</b>.
pearls-lesson-2 = Pearls score once you bank them, and exactly four cards also win necklace 📿4. <b>Bank all four 💧.</b>
pearls-lesson-3 = That's 8 + 4 = 12 points! Purple 👑 is worth the most, 5 a card, so <b>take it</b>.
pearls-lesson-4 = Red ❤️ is worth only 1, but more cards win a bigger necklace. <b>Take the three ❤️.</b>
pearls-lesson-5 = A joker 🌈 scores nothing, but goes with any colour towards a necklace. <b>Take both 🌈.</b>
pearls-lesson-6 = Ten cards fill your hand. <b>Bank five ❤️ and three 🌈</b>: eight cards win 📿8.
pearls-lesson-7 = Pearls left in your hand at the end count against you. <b>Bank the 👑</b>, or it will cost you 5.
pearls-lesson-end = Well done: you banked 30 points, less 3 for the 💎 still in your hand, which makes 27. A real game lasts until the pile or the necklaces run out, and the highest score wins.

## Tips in a first game

pearls-tip-take = Take all the cards of one colour: go for those you hold.
pearls-tip-bank = Pearls score only once you bank 💰 them, one colour a turn.
pearls-tip-necklace = Take, or bank 💰. A 📿 on a button is that many extra points.
pearls-tip-joker = A joker 🌈 scores nothing, but goes with any colour to reach a necklace.
pearls-tip-no-room = Your hand holds 10 cards at most, and you can't take part of a colour.
pearls-tip-end-near = Bank your best pearls soon: in your hand they count against you.
pearls-tip-last-round = Bank 💰 or pass. Pearls left in hand count against you.

## Why one move is better than another: a sentence about the better one, in plain text.
## $count is its number, and $other the other move's.

pearls-hint-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pearls-count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

pearls-difference-final-score = It makes your final score { pearls-hint-points } higher.
pearls-difference-tie-break = The score is the same, but a tie goes to more cards in hand: { $count } against { $other }.
pearls-difference-necklace =
    { $other ->
        [0] It wins the { $count } necklace right away.
       *[other] It wins the { $count } necklace, not the { $other }.
    }
pearls-difference-ends-game = It starts the last round now.
pearls-difference-plays-on = It doesn't start the last round yet.
pearls-difference-reach =
    { $other ->
        [0] It leaves you enough cards for the { $count } necklace.
       *[other] It leaves you enough cards for the { $count } necklace, not just the { $other }.
    }
pearls-difference-less-at-risk = The end is near, and it leaves fewer points in your hand to count against you: { $count }, not { $other }.
pearls-difference-jokers =
    { $other ->
        [0] It leaves you { $count ->
            [1] a joker
           *[other] { $count } jokers
        } for a necklace.
       *[other] It leaves you more jokers for a necklace: { $count }, not { $other }.
    }
pearls-difference-richer =
    { $other ->
        [0] It picks up pearls worth { pearls-count-points }.
       *[other] These pearls are worth { pearls-count-points }, not { $other }.
    }
pearls-difference-denies =
    It keeps the { $colour ->
        [joker] jokers
        [yellow] yellow pearls
        [red] red pearls
        [green] green pearls
        [blue] blue pearls
        [turquoise] turquoise pearls
       *[purple] purple pearls
    } from the next player, who is collecting them.
pearls-difference-banks-more =
    { $other ->
        [0] It banks { pearls-count-points } now.
       *[other] It banks { pearls-count-points } now, not { $other }.
    }
pearls-difference-longer = It leaves you more cards of one colour: { $count }, not { $other }.
pearls-difference-fewer-colours = Each colour takes a turn to bank, and it leaves you fewer colours: { $count }, not { $other }.

## The Mini App: plain text

app-pearls-take = Take
app-pearls-bank = Bank
app-pearls-prompt = Take a colour from the row, or bank cards from your hand for points.
app-pearls-prompt-take = Take a colour from the row.
app-pearls-prompt-bank = Nothing in the row fits in your hand, so bank some cards.
app-pearls-prompt-last = Your last turn: bank or pass. Cards left in your hand count against you.
app-pearls-last-round = Last round!
app-pearls-necklace = Necklace
app-pearls-pile = In the pile:
app-pearls-points = Points:
app-pearls-card-joker = Joker
app-pearls-card-yellow = Yellow, 1 point
app-pearls-card-red = Red, 1 point
app-pearls-card-green = Green, 2 points
app-pearls-card-blue = Blue, 2 points
app-pearls-card-turquoise = Turquoise, 3 points
app-pearls-card-purple = Purple, 5 points
app-pearls-card-back = A covered card
