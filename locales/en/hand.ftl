### A hand's caption, and the list of a game's moves. Messages are HTML.

hand-your-turn = ▶️ <b>Your turn</b>
transcript = 📜 <b>The game so far</b>
transcript-deal = <b>Deal { $number }</b>
transcript-none = Nobody has moved yet.
button-moves = 📜 Moves
# For a row of four buttons.
button-hint-short = 💡 Hint
button-undo-short = ↩️ Undo
button-earlier-moves = ← Earlier
button-later-moves = Later →
button-back-to-the-game = ‹ Back to the game
turn-of-guest = 👉 { $name }, your turn. { $keeper }, tap <b>My hand</b> and pass your phone.
