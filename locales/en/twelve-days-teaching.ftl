twelve-days-rules =
    🎄 <b>12 Days of Christmas</b> · 3–8 players
    Be first to play all your cards. They run from 1 to 12, and <b>low beats high</b>.

    <b>The leader starts a trick</b> (once round the table) with:
    • a single: 9
    • a set: 8, 8, 8
    • or a straight: 4, 5, 6

    <b>The others</b> each pass or answer once, with the same kind. An answer's lowest card must be no higher than the lead's. Sets and straights may be any length from two.

    The lowest card wins the trick. In a tie, the later one wins. The winner leads next.

    <b>Example.</b> The lead is 7, 8, 9, 10. One player answers with 4, 5 and the next with 6, 7, 8. The lowest card is the 4, so it wins.

    <b>Gifts</b> 🎁 Play your last card and the deal ends. You win a gift, and whoever holds the most cards gives you one of theirs, if they have any. When the gifts run out, the player with the most wins.
twelve-days-rules-more =
    🎄 <b>12 Days of Christmas: the finer points</b>

    <b>The deck</b> has 78 cards, as in the carol: one partridge (1), two turtle doves (2), and so on up to twelve drummers (12). Everyone is dealt 12 cards; with seven players 11, and with eight 9. The rest sit the deal out.

    <b>Leading.</b> The first leader is drawn by lot. A leader can't pass. A straight doesn't wrap round from 12 to 1.

    <b>Answering.</b> Your answer is measured against the <b>lead</b>, not the best play so far, so you can get rid of cards without winning. Length doesn't matter: a pair of 10s beats five 12s. You may always pass.

    <b>Gifts.</b> The supply holds 6 in a short game and 12 in a long one. Whoever plays their last card leads the next deal. Players tied on gifts at the end share the win.

    <b>Quick passes.</b> When you have no answer, I pass for you and say so. It speeds the game up, but tells the others a little about your hand. You can turn it off before the game.

    <b>The signs</b>
    The picture has the gifts still to win on top, then each player's cards in hand, gifts and play, and your hand at the foot. Dimmed cards can't answer. A play in brackets is from the trick before.
    A white frame or ▶️: whose turn it is
    🔔: the leader
    ★: ahead in this trick
    ✔️: wins the trick
    “3…8” is a straight from 3 to 8, and “9 ×6” is six 9s.
    The chart after a game shows how everyone's gifts changed.

    <b>Our rulings</b>
    We worked from published summaries of the rules, not the printed rulebook. The deck and hand sizes above come from them, and so do these:
    • The short game is the one with six gifts.
    • A single answers a single. Sets and straights need two cards or more.
    • A deal ends the moment a hand is empty, even in mid-trick.
    • Everyone tied for the most cards gives one gift, if they have one, to the player with no cards left.

    <i>12 Days of Christmas is a game by Gord Hamilton, published by Eagle-Gryphon Games, and in Russian by Hobby World. This bot is unofficial, with its own words and pictures. If you enjoy the game, buy the box!</i>

## The lesson

twelve-days-lesson-1 = Be first to play all your cards. Numbers in a row, a straight, go at once: <b>play 8, 9, 10, 11</b>.
twelve-days-lesson-2 = Low beats high, so 6, 7 won that trick. Only a straight answers the new lead of 4, 5 and you have none: <b>pass</b>.
twelve-days-lesson-3 = A single 9 is led, and an 8 is ahead of it ★. Go lower: <b>play the 5</b>.
twelve-days-lesson-4 = You won the trick, so you lead, and can lose your weak cards. Equal cards, a set, go at once: <b>play 12, 12, 12</b>.
twelve-days-lesson-5 = You can't beat the 6s, but an answer need only be as low as the lead, the 9s. <b>Play 7, 7</b> to shed two cards.
twelve-days-lesson-6 = A 3 is led, and of equal cards the later one wins. <b>Play your 3.</b>
twelve-days-lesson-7 = It's your lead, and you have one card left. <b>Play it</b> to win the deal!
twelve-days-lesson-end = You won a gift! A real game deals again until the gifts run out, and whoever has the most wins.

## Tips in a first game

twelve-days-tip-lead = Lead a single, a set or a straight: a good time to shed high cards.
twelve-days-tip-single = Low beats high. The lowest card wins the trick and leads the next.
twelve-days-tip-set = A set is two or more equal cards. Yours needn't be as long as the lead.
twelve-days-tip-straight = A straight is numbers in a row. Only its lowest card counts.
twelve-days-tip-shed = A play without a ★ won't win the trick, but it still gets cards out of your hand.
twelve-days-tip-tie = Of equal cards the later one wins, so matching the best play puts you ahead.
twelve-days-tip-no-answer = An answer must be the same kind as the lead, and start no higher. Without one, you pass.
twelve-days-tip-gift-at-risk = Someone is nearly out. Whoever then holds the most cards gives a gift.
twelve-days-tip-go-out = Play your last cards and the deal ends at once, with a gift for you.
