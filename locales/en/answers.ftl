### Short answers: a toast after a tap, or a reply to a command. At most 200 characters.

## It worked

done = Done.
you-are-seated = You have a seat!
you-left = You have left the table.
you-go-first = You will go first.
computer-added = A computer has taken a seat.
cards-are-dealt = The cards are dealt! Tap My hand to see yours.
welcome-back = Welcome back!
clock-runs = The clock is running again.
table-is-sent = The table is at the bottom of the group again.
hand-is-sent = Your cards are in our private chat.
choose-in-the-group = Choose the game in the group.

## It didn't

apology = Sorry, that went wrong on my side. Nothing is lost: please try again.
slow-down = Not so fast! Try again in a moment.
unknown-button = This button doesn't work here.
topic-unknown = That message is too old for me to tell which topic it is in. Send /newgame there to play, or /help for the other commands.
only-in-private = That command works in a private chat with me.
unknown-command = I don't know that command. /help lists mine.
unknown-game = I don't know that game. Send /newgame by itself to see the ones I do.
unknown-level = Computers come in three levels: /addbot easy, /addbot normal or /addbot hard.
not-a-person = I can't tell who is writing for a group or a channel. Please use the table's buttons.
not-your-button = This button is for another player. /help shows what you can do.
admins-unknown = That takes the host or an admin, and I couldn't check who the group's admins are. Please try again.
not-in-charge = { refused-not-in-charge } The host is { $name }.
not-the-host = Only the host, { $name }, can do that. You can leave with /leave, or end a game that is stuck.
not-in-the-group = This table is for the members of its group. If you are one, tap “Join” under the table there.
no-table = No game is on here.
no-seat = You aren't at any table just now.
refused-table-in-use = A table is already open here. /table shows it.
refused-too-many-tables = You are at { $most } tables already. Finish or leave one first.
refused-rematch-gone = It's too late for this rematch. /newgame opens a new table.
refused-rematch-not-yours = A rematch is for those who played. /newgame opens a new table.
refused-out-of-date = That button is out of date. /hand shows your cards as they are now, and /newgame opens a new table.
refused-over = That game is over. /newgame opens a new table.
refused-begun = The game has already begun. Join the next one!
refused-under-way = The game has already begun. /newgame opens another table.
refused-not-begun = The game hasn't begun yet. /table shows who is waiting.
refused-no-game-chosen = Choose a game first.
refused-full = The table is full: it seats { $most }. /newgame opens another.
refused-too-few = { $missing ->
    [one] One more player is needed.
   *[other] { $missing } more players are needed.
} Invite somebody, or add a computer with /addbot.
refused-too-many = There are too many of you for that game: it seats { $most }.
refused-already-seated = You are already at the table. /table shows it.
refused-not-seated = Only the players at this table can do that. /newgame opens a table of your own.
refused-left = You have left this game. Tap “I'm back” to play on.
refused-barred = You were removed from this table. /newgame opens another.
refused-outside = You have left the group. Rejoin it, then tap “I'm back” there.
refused-no-computer = There is no computer at the table.
refused-no-such-option = This game has no such option.
refused-no-such-player = That person isn't at the table. /table shows who is.
refused-host-begins = The host begins the game. If they don't, any player can in { $seconds } sec.
refused-not-in-charge = Only the host or an admin of the group can do that. If a game is stuck, any of its players can end it with /endgame.
refused-stale = That button was for an earlier turn. /hand shows your cards as they are now.
refused-not-your-turn = It isn't your turn.
refused-illegal = That move isn't possible now.
refused-no-hints = Hints are off at this table.
refused-no-clock = This table has no clock, so take your time.
refused-no-room-for-guests = There aren't enough seats for all your guests. Tap “Join” in the chat to sit down without them.
too-late-for-a-guest = A guest can't join a game that has begun. Finish it or send /endgame, then add everyone again. To rename a guest: <code>/renameguest Masha, Maria</code>
which-guest = Send your guest's name as the table shows it, a comma, and the new name: <code>/renameguest Masha, Maria</code>
tournament-guests-added = Your guests are in, and will sit at your table.
guests-added = Your guests have seats, and will play on your phone.
