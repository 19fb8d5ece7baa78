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
pearls-lesson-end = 30 points, well played! A real game lasts until the pile or the necklaces run out, and the highest score wins.

## Tips in a first game

pearls-tip-take = Take all the cards of one colour: go for those you hold.
pearls-tip-bank = Pearls score only once you bank 💰 them, one colour a turn.
pearls-tip-necklace = Take, or bank 💰. A 📿 on a button is that many extra points.
pearls-tip-joker = A joker 🌈 scores nothing, but goes with any colour to reach a necklace.
pearls-tip-no-room = Your hand holds 10 cards at most, and you can't take part of a colour.
pearls-tip-end-near = Bank your best pearls soon: in your hand they count against you.
pearls-tip-last-round = Bank 💰 or pass. Pearls left in hand count against you.
