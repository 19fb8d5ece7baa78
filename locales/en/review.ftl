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
