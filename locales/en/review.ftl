# The review of a game: its verdict, the best move and the costliest ones.

review-percent = { $percent }%

review-verdict-no-choices = You had no choices to make in this game.
review-praise = Well played! { $verdict }
review-verdict-clean = I found no clear mistakes.
review-verdict-slips = { review-sound }, and the rest cost you little.
review-verdict-declined = { review-sound }, but a sure gain got away.
review-verdict-turned = { review-sound }. One moment could have turned the game.
review-verdict-lessons = { review-sound }, and a few moments have something to teach.
review-verdict-beginning = Every game teaches something. Let's look at this one.
review-sound =
    { $sound ->
        [one] { $sound } of your { $moves } key moves was good
       *[other] { $sound } of your { $moves } key moves were good
    }

review-heading = 🔎 Review · { $game }
review-starting = Going over your moves…
review-progress = Going over your moves: { $bar } { $done } of { $total }
review-queued = ⏳ Your review is waiting for its turn: I'm going over other games first. It will appear right here, so you needn't ask again.
review-failed = I couldn't finish this review. Please ask for it again.
review-chart = Your chances to win
review-best =
    🌟 Your best move, at step { $step }:
    <b>{ $move }</b>
review-slip = { $mark } Step { $step }: { $chance } to win, instead of { $better }
review-declined = { $mark } Step { $step }: a sure gain was missed
review-moment = <b>{ $mark } Step { $step } of { $last }</b>
review-best-moment = <b>{ $mark } Your best move, step { $step } of { $last }</b>
review-with-chances = { $title } · chances to win
review-played = Your move: { $move }
review-better = Better: { $move }
review-tempting = Another move: { $move }

button-review-move = { $mark } Step { $step }
button-review-back = ↩️ Review
button-review-next = Next ›
button-replay = 🎞 Whole game
button-try-again = 🔁 Try again from here
button-try-once-more = 🔁 Once more

refused-reviews-used-up = That makes { $most } reviews in a day, and I need a rest. Ask again tomorrow, or go through the game yourself.
refused-reviews-waiting = I am still going over your other games. Ask again when they are done.

## Another try

place-practice = 🔁 Another try
practice-uncounted = This was practice: it counts for nothing.

## Hints

hint-alone = 💡 { $move }.
hint-compared = That gives you { $chance } to win, against { $other_chance } for { $other }.
hint-about-equal = About equal: { $other }.
hint-only-move = 💡 { $move }. It is your only move.
hint-by-normal = 💡 { $move }. Hard couldn't think just now, so this is Normal's idea.

## The record against each level

stats-level =
    Against { $level ->
        [easy] Easy
        [normal] Normal
       *[hard] Hard
    }: { $wins } won of { $games }

## The account that `igroteka review` prints

review-mark-best = best move
review-mark-mistake = mistake
review-instead = Better: { $move } — { $chance }. { $difference }
review-rather-than = { $difference } The other way: { $move } — { $chance }.
review-account-about = Each move that had an alternative, with the mover's chance of winning the game after it.
