### Invited tables, guests, several tables in a group, and games that take days.

## Refusals: at most 200 characters

refused-covered = The cards are covered. Pass the phone, and tap the button with the player's name.
refused-invitation-gone = This invitation no longer works: the game has begun, the table has closed, or the link was replaced. Ask for a new one, or make your own with /invite.
refused-seated-elsewhere = You already have a seat at another table here. Leave it or finish that game first. /table shows it.
refused-no-room-for-a-table = All { $most } tables here are taken. Wait for one, or send me /invite in private and share the link here.
