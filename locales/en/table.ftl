### Around a table: the lobby, the frame of a hand, the result. Messages are HTML.

## Names

nameless = Player { $number }
somebody = Somebody
names-and = { $names } and { $last }
level-easy = easy
level-normal = normal
level-hard = hard
# Seven for each level, with a comma and a space between them.
computer-names-easy = Button, Muffin, Pip, Noodle, Bumble, Waffle, Pebble
computer-names-normal = Badger, Otter, Magpie, Beaver, Hedgehog, Raccoon, Heron
computer-names-hard = Professor, Admiral, Sphinx, Baroness, Wizard, Captain, Old Fox
place-group = 👥 { $group }
place-topic = 👥 { $group } · table { $number }
place-nameless = Your group
place-solo = 🤖 Against the computer
place-lesson = 🎓 Lesson

## Time

seconds = { $count } sec
minutes = { $count } min
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## The lobby

lobby-choose = <b>🎲 What shall we play?</b>
player-range = { $fewest }–{ $most } players
lobby-players = <b>At the table: { $count }</b>
lobby-empty = Nobody at the table yet.
lobby-host = host
lobby-goes-first = goes first
lobby-asked = Waiting to hear from: { $names }
lobby-knocked = Still to tap Start in our private chat: { $names }
lobby-open-chat = 👉 { $name }, tap <b>Join</b>, then <b>Start</b> in our private chat.
lobby-needs = 👉 { $count ->
    [one] One more player is needed.
   *[other] { $count } more players are needed.
} Tap <b>Join</b>, or add a computer 🤖
lobby-ready = 👉 Tap <b>Join</b> to play. When everyone is in, { $name } taps <b>Begin</b>.
lobby-full = 👉 The table is full. { $name }, tap <b>Begin</b>.
lobby-closed = This table has closed.
lobby-expired = Nobody began the game, so this table has closed.
lobby-cut-off = I can't write in the group, so the table has closed. An admin of the group can let me write there again.
option-clock = ⏱ { $time } a turn
no-clock = ⏱ No clock
option-clock-about = You have { $time } for a turn. After that, the computer moves for you.
option-hints = { $value ->
    [on] 💡 Hints: on
   *[off] 💡 Hints: off
}
button-join = ✋ Join
button-leave = Leave
button-begin = ▶️ Begin
button-add-computer = +🤖 { $level }
button-remove-computer = −🤖 Remove
button-youngest = I'm the youngest
button-rules-link = Rules
button-more-link = More…
button-other-game = 🎲 Another game
button-open-chat = Open the private chat
button-to-group = Back to the group
button-not-now = Not now
open-the-chat = { $name }, your cards will come in a private chat. Open it and tap <b>Start</b>.
seated = ✅ You have a seat. When the game begins, your cards will come here.
seated-host = ✅ You have a seat. Go back to the group and tap <b>Begin</b> when everyone is in. Your cards will come here.
rematch-question = { $game }: how about a rematch?
running-lobby = A table is already open here: tap <b>Join</b> on it.
running-game = You are already playing here. Finish this game first, or end it with /endgame.
running-solo = You already have a game against the computer. Finish it or end it before you start another.

## During a game

your-turn = <b>▶️ Your turn.</b>
turn-of = Waiting for { $name }…
turn-in-private = 👉 { $name }, your turn: tap <b>My hand</b>.
reminder = ⏰ The computer moves for you { $when }.
tip = 🎓 { $tip }
hand-missed = ⏰ Your time ran out, so the computer made your previous move.
hand-away = 💤 You missed two turns, so the computer is playing for you.
hand-left = You have left this game, and the computer is playing your cards. You can come back until it ends.
hand-removed = You have been removed from this game.
status-stand-in = 💤 means the computer is playing for them.
status-paused = ⏸ Paused, until you move or somebody taps “Resume”.
paused-by = ⏸ Paused by { $names }, until { $count ->
    [one] their next move
   *[other] their next moves
} or a tap on “Resume”.
status-resting = 💤 Everyone is away. The game waits until somebody taps “I'm back”.
status-stopped = ⏹ This game was not finished.
status-cut-off = ⚠️ I can't write in the group. You can finish the game here.
departure = { $name } has left the game. The computer is keeping the seat.
departure-for-good = { $name } is out of the game. The computer plays on in that seat.
new-host = { $name } is now the host.
table-menu = What would you like to do?
which-table = Which table?
confirm-leaving = { $name }, leave the game? The computer will play your cards. If you aren't back by the end, it counts as a loss.
confirm-leaving-last = { $name }, you are the last person at the table. If you leave, the game ends. Leave?
confirm-ending = End the game for everyone?
confirm-ending-solo = End this game?
giving-up = That is giving up, and counts as a loss for you.
whom-to-remove = Who should leave the table?
lesson-skipped = The lesson is closed. It will be here whenever you want it.
button-my-hand = 🃏 My hand
button-hint = 💡 Hint
button-pause = ⏸ Pause
button-resume = ▶️ Resume
button-back = ✋ I'm back
button-more = More…
button-table = Show the table
button-kick = Remove a player
button-end = End the game
button-close-table = Close the table
button-really-leave = Yes, leave
button-really-end = Yes, end it
button-close = Cancel
button-skip-lesson = Skip the lesson
button-play-solo = ▶️ Play the computer

## The end

result-winners = 🏆 { $count ->
    [one] <b>{ $names }</b> wins!
   *[other] A shared win: <b>{ $names }</b>!
}
series = { $count ->
    [one] Wins after one game:
   *[other] Wins after { $count } games:
} { $wins }
stopped = ⏹ The game was ended early, with no winner.
stopped-by = ⏹ { $name } ended the game early. There is no winner.
stopped-deserted = ⏹ Everyone has left, so the game is over.
stopped-idle = ⏹ Nobody has moved for a week, so the game is over.
button-rematch = 🔄 Rematch
