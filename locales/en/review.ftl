# The review of a game: its verdict, the best move and the costliest ones.

review-percent = { $percent }%

review-verdict-no-choices = You had no choices to make in this game.
review-verdict-clean = A clean game: I found no mistakes!
review-verdict-slips = Well played! { review-sound }, and the rest were small slips.
review-verdict-turned = { review-sound }. One moment could have turned the game.
review-verdict-lessons = { review-sound }, and a few moments have something to teach.
review-verdict-beginning = Every game teaches something. Let’s look at this one.
review-sound =
    { $sound ->
        [one] { $sound } of your { $moves } moves was good
       *[other] { $sound } of your { $moves } moves were good
    }

## The account that `igroteka review` prints

review-mark-best = best move
review-mark-mistake = mistake
review-instead = Better: { $move } — { $chance }. { $difference }
review-rather-than = { $difference } The other way: { $move } — { $chance }.
review-account-about = Each move that had an alternative, with the mover’s chance of winning the game after it.
refused-reviews-used-up = That makes { $most } reviews in a day, and I need a rest. Ask again tomorrow, or go through the game yourself.
refused-reviews-waiting = I am still going over your other games. Ask again when they are done.
place-practice = 🔁 Another try
hint-compared = 💡 { $move } — { $chance } to win, against { $other_chance } for { $other }. { $difference }
hint-about-equal = { $hint }. About equal: { $other }.
hint-by-normal = { $hint }. Hard couldn’t think just now, so this is Normal’s idea.
