twelve-days-title = 12 Days of Christmas
twelve-days-emblem = 🎄
twelve-days-pitch = Be first to play all your cards, and win the gifts.

## The lobby

twelve-days-option-gifts = Game: { $value ->
        [3] quick
        [12] long
       *[6] short
    }
twelve-days-option-gifts-about = { $value ->
        [3] Quick game, our house rule: 3 deals, a gift for each.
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
twelve-days-gifts-given = 🎁 { $givers } → { $name } (most cards left)

## The story

twelve-days-story-deal = { $last ->
        [yes] 🔔 <b>The last deal!</b>
       *[no] Deal { $deal } of { $deals } begins.
    }
twelve-days-story-trick = ✔️ { $name } wins the trick with { $cards }
twelve-days-story-out = 🎁 { $wording ->
        [0] <b>{ $name } goes out</b> with { $cards } and wins a gift!
        [1] <b>A gift for { $name },</b> who goes out with { $cards }!
       *[2] <b>{ $name } plays { $cards } and is out:</b> that wins a gift!
    }
twelve-days-story-given = { $count ->
        [1] Plus one from { $givers }, who held the most cards.
       *[other] Plus one each from { $givers }, who held the most cards.
    }
twelve-days-story-last-card = ☝️ { $wording ->
        [0] <b>Down to one card:</b> { $names }!
       *[1] Watch out, <b>{ $names } { $count ->
            [1] has
           *[other] each have
        } one card left!</b>
    }
twelve-days-decided = { $last ->
        [yes] The very last deal
       *[no] Deal { $deal }
    } decided it: out with { $cards }.
twelve-days-decided-in = Deal { $deal } decided it, when a gift changed hands.
twelve-days-best-deal = { $count ->
        [1] First out in deal { $deal }
       *[other] { $count } gifts at once in deal { $deal }
    }
twelve-days-best-play = { $count } cards in one go: { $cards }
twelve-days-best-close = Came within one card of a gift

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

twelve-days-gifts = { $count } { $count ->
        [one] gift
       *[other] gifts
    }
twelve-days-score = <b>{ twelve-days-gifts }</b>

## Words in the picture: plain text

twelve-days-picture-pass = pass

## The rules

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

    <b>Gifts.</b> The supply holds 6 in a short game and 12 in a long one. The quick game of 3 is our own house rule. Whoever plays their last card leads the next deal. Players tied on gifts at the end share the win.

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

## Why one move is better than another: a sentence about the better one, in plain text.
## $count is its number, and $other the other move's.

twelve-days-difference-goes-out = It empties your hand and takes a gift.
twelve-days-difference-wins-trick = It wins the trick, so you lead next.
twelve-days-difference-unbeatable = Nobody can beat it.
twelve-days-difference-claims-trick = It puts you ahead in this trick.
twelve-days-difference-stronger = It is harder to beat: { $count } is stronger than { $other }.
twelve-days-difference-shuts-out = A player with one card left cannot answer it.
twelve-days-difference-protects-gift = You then don't hold the most cards, so you are less likely to lose a gift.
twelve-days-difference-keeps-set = It doesn't split your { $low }s.
twelve-days-difference-keeps-straight = It doesn't break up your straight { $low }–{ $high }.
twelve-days-difference-fewer-plays =
    { $count ->
        [1] The rest of your hand can then go in 1 play, not { $other }.
       *[other] The rest of your hand can then go in { $count } plays, not { $other }.
    }
twelve-days-difference-keeps-strong = It saves your { $card }, a strong card, for later.
twelve-days-difference-sheds-weaker = It gets rid of weaker cards first.

## The Mini App: plain text

app-twelve-days-play = Play
app-twelve-days-prompt-lead = You lead: one card, several alike, or several in a row.
app-twelve-days-prompt-pass = You have no answer, so you must pass.
app-twelve-days-prompt-answer = Answer with { $kind ->
       *[single] a single { $card }
        [set] a set of { $card }s
        [straight] a straight from { $card }
    }{ $card ->
        [1] {""}
       *[other] {" "}or lower
    }, or pass.
app-twelve-days-supply = Gifts left:
app-twelve-days-gifts = Gifts:
app-twelve-days-led = Led this trick
app-twelve-days-best = The best play
app-twelve-days-card-1 = 1, partridge
app-twelve-days-card-2 = 2, turtle doves
app-twelve-days-card-3 = 3, French hen
app-twelve-days-card-4 = 4, calling bird
app-twelve-days-card-5 = 5, gold rings
app-twelve-days-card-6 = 6, goose
app-twelve-days-card-7 = 7, swan
app-twelve-days-card-8 = 8, milkmaid
app-twelve-days-card-9 = 9, dancing lady
app-twelve-days-card-10 = 10, leaping lord
app-twelve-days-card-11 = 11, piper
app-twelve-days-card-12 = 12, drummer
app-twelve-days-card-back = A covered card
