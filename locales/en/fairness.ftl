### How a game counts, and what is said before and after a step that costs. Messages are HTML.

option-friendly = { $value ->
    [on] 🤝 Friendly: no points
   *[off] 🏅 For ladder points
}

## On the result

note-gave-up = 🏳 Gave up: counts as a loss.
note-not-played = 💤 Hardly played, so this game doesn't count.
note-removed = 🚪 Removed from the game: no loss.
note-helped = 💡 The computer moved or hinted on over a third of the turns, so no best score.
note-helped-rated = 💡 The computer moved or hinted on over a third of the turns, so no points can be gained.
result-conceded = 🏆 <b>{ $name }</b> wins, as the last one in the game!
stopped-stalled = The game had stalled, so ending it costs nobody anything.
stopped-won = ⏹ The game was ended early.
stopped-won-by = ⏹ { $name } ended the game early.
