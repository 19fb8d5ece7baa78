### How a game counts, and what is said before and after a step that costs. Messages are HTML.

option-friendly = { $value ->
    [on] 🤝 Friendly: no ladder
   *[off] 🏅 For ladder points
}

## On the result

note-gave-up = 🏳 Gave up: counts as a loss.
note-not-played = 💤 Hardly played, so this game doesn't count.
note-removed = 🚪 Removed from the game, so it doesn't count.
note-removed-won = 🚪 Removed from the game, but the seat's win counts.
points-differ = 🏅 The same place earns less for someone high on the ladder, and a newcomer's points move faster.
note-helped = 💡 The computer moved or hinted on over a third of the turns, so no best score.
note-helped-rated = 💡 The computer moved or hinted on over a third of the turns, so no ladder points can be gained.
result-no-winner = The game is over, with no winner.
result-conceded = 🏆 <b>{ $name }</b> wins, as the last one in the game!
stopped-stalled = The game had stalled, so ending it costs nobody anything.
stopped-won = ⏹ The game was ended early.
stopped-won-by = ⏹ { $name } ended the game early.

## The rule

how-it-counts =
    <b>⚖️ How a game counts</b>
    • Play to the end, and you get your place. A win never costs ladder points.
    • Give up after your first two moves, and you lose. That means leaving, ending the game, or letting it expire on your turn after a warning. If it stops with one person left, that person wins.
    • You never pay for a game ended as stalled, for not having played, or for being removed. Removed after your third move, you still get the win if your seat wins.
    • If the computer moved or hinted on over a third of your turns, you gain no points.
    • Points are only between people, in a group, and not at a friendly table.
button-counting = ⚖️ How it counts

## Past games

history-day = { $day } { $month }
history-place = { $place ->
    [1] 🏆 a win
   *[other] place { $place } of { $players }
}
history-outlasted = 🏆 a win: someone dropped out
history-gave-up = 🏳 gave up

## Before a step that costs

confirm-leaving-early = { $name }, leave the game? The computer will play your cards. If you aren't back, the game won't count for you.
stopping-wins = The others have given up, so the win is yours.
stopping-winner = { $name } will win.
stopping-no-winner = There will be no winner.
confirm-beginning = Still waiting for: { $names }. Begin anyway?
confirm-removing = Remove { $name } from this table for good?
removing-in-a-game = The computer will play on in that seat. It won't count as their loss.
nobody-to-remove = There is nobody else at the table.
expiry-warning = ⏳ Nobody has moved for six days. If nobody does, the game ends a day after this message.
expiry-costs = It is your turn, so that would be giving up, and a loss for you.
expiry-free = That would not be a loss for you.
button-begin-anyway = Begin without them
button-really-remove = Yes, remove

## Clocks, settings and seats

option-friendly-about = { $value ->
    [on] A friendly game: nobody gains or loses ladder points.
   *[off] { "" }
}
option-set = ✓ { $value }
preset-set = For new tables: { $value }
language-set-by-admin = An admin chose this group's language, so only an admin can change it.
youngest-taken-back = Taken back: you no longer go first.
left-behind = { $names }: the game has begun without you, since I can't write to you yet. Tap Start in our private chat, and join the next one!
hand-timed-out = ⏰ Your time is up. The computer is about to move for you.
which-clock = { $value }. What shall it be for the rest of this game?
clock-changed = The clock has been changed: { $value }.
button-change-clock = ⏱ Clock…
