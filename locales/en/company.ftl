### Invited tables, guests, several tables in a group, and games that take days.

## Refusals: at most 200 characters

refused-covered = The cards are covered. Pass the phone, and tap the button with the player's name.
refused-invitation-gone = This invitation no longer works: the game has begun, the table has closed, or the link was replaced. Ask for a new one, or make your own with /invite.
refused-seated-elsewhere = You already have a seat at another table here. Leave it or finish that game first. /table shows it.
refused-no-room-for-a-table = All { $most } tables here are taken. Wait for one, or send me /invite in private and share the link here.

## Invited tables

button-invite = 👫 Play with a friend
button-share = 📨 Share the link
button-give-link = 🔗 Invite a friend
share-text = { $game } Let's play cards! Tap the link, then Start.
place-invited = 👫 { $names }
place-invitation = 👫 With friends
place-home = 🏠 At home
lobby-link = Whoever follows this link gets a seat: { $link }
lobby-share = 👉 Tap <b>Share the link</b> and choose a friend. I'll tell you when they are here.
lobby-invited-ready = 👉 When everyone is in, { $name } taps <b>Begin</b>.
lobby-removed = The host has removed you from the table.

## Guests

command-addguest = Seat someone who plays on my phone
button-one-phone = 📱 On one phone
button-add-guest = ➕ Add a guest
button-remove-guest = ➖ { $name }
button-guest-youngest = Youngest: { $name }
button-uncover = 🃏 I'm { $name }: show my cards
guest-number = Guest { $number }
guest-added = Your guest has a seat, and will play on your phone.
guest-unnamed = Your guest has a seat, and will play on your phone. To name them, send <code>/addguest Masha</code>
lobby-guest = 📱 with { $name }
lobby-at-home = 👉 Add a guest for each player, and tap <b>Begin</b>. To give a guest a name, send <code>/addguest Masha</code>
pass-the-phone = <b>📱 Pass the phone to { $name }</b>
turn-on-this-phone = <b>▶️ { $name }, your turn</b>
peek-covered = Several players share your phone, so the cards stay covered. Each hand is uncovered on its turn.
guest-away = 💤 The computer is playing for { $names }, after two missed turns.

## Several tables in a group

# Four, with a comma and a space between them.
table-names = 🍒 Cherry table, 🍋 Lemon table, 🍉 Melon table, 🥥 Coconut table
button-another-table = ➕ Another table
button-count-me-in = 🙋 Count me in next
no-seat-full = This table is full. Open another, or I can ask you to the next game.
no-seat-full-tapped = This table is full. Tap “Another table” to open one more.
no-seat-begun = The game has already begun. Open another table, or I can ask you to the next game.
counted-in = I'll write to you when the next game gathers in the group.
latecomer-question = { $game }: the next game is gathering. Will you join?

## Games that take days

command-games = My tables
button-my-games = 🗂 My tables
games-title = <b>🗂 Your tables</b>
games-gathering = Gathering. At the table: { $count }
games-absent = 💤 Tap to come back.
games-paused = ⏸ Paused.
games-old = This list has gone out of date.
games-more = And { $count } more.
# $when reads "in 5 minutes", or on older apps as one of the two below.
turn-ends = ⏱ Time runs out { $when }.
lobby-closes = If nobody begins, the table closes { $when }.
at-time = at { $time } UTC
at-day-and-time = on { $day } at { $time } UTC
in-time = in { $time }
