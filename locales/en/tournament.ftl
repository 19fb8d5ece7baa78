### Tournaments. Messages are HTML.

command-tournament = A tournament for many players
tournament-title = 🏆 <b>Tournament</b> · { $game }
tournament-place = Round { $round }, table { $number }
points-and-tenths = { $whole }.{ $tenths }

## The sign-up

tournament-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
tournament-length = { $rounds }, about { $count } minutes in all.
tournament-about = I seat everyone. First place at a table gets 12 points, and last gets 0. No hints.
tournament-guests-are-friendly = A table with a guest counts here, but not in /top.
tournament-players = <b>Players: { $count }</b>
tournament-signed-up = ✅ You are in. When the first round begins, your cards will come here.
tournament-closed = This tournament has closed without a result.
button-tournament = 🏆 Tournament
button-remove-own-guest = ➖ My guest
button-call-off = Call it off
button-really-call-off = Yes, call it off
button-really-end-tournament = Yes, end it
button-keep-tournament = No, play on

## The board

tournament-round = <b>Round { $round } of { $rounds }</b>
tournament-after-round = After round { $round } of { $rounds }
tournament-break = <b>A break. Next: round { $round } of { $rounds }</b>
tournament-table-line = Table { $number }: { $names }
tournament-table-won = Table { $number }: 🏁 won by { $names }
tournament-table-deserted = Table { $number }: everyone left, so no points
tournament-waiting = From the next round: { $names }
tournament-sitting-out = 💤 Sitting out: { $names }
tournament-tie-break = <i>Ties go to more wins, then to the better last round.</i>
tournament-deals = ⏳ I deal { $when }.
tournament-in-a-moment = in under a minute
tournament-paused = ⏸ The tournament is paused until the organiser or an admin resumes it.
tournament-nobody-left = 💤 Everyone is sitting out. The next round waits until somebody taps “Join”.
tournament-finished = <b>The tournament is over!</b>
tournament-ended-early = <b>The tournament was ended early.</b> The finished games stand.
tournament-confirm-ending = End the tournament for everyone? The points so far stand, and games still in play won't count.
tournament-confirm-calling-off = Call the tournament off for everyone?
tournament-confirm-removing = Remove { $name } from the tournament for good? Any guests of theirs go too.
button-watch-table = 👀 Table { $number }
button-watch-table-short = 👀 { $number }
button-deal-now = ▶️ Deal now
button-end-tournament = End it
button-all-standings = 📋 Full standings
button-again = 🔄 Again

## In private

tournament-gained = 🏆 Tournament points: { $points }
tournament-own-place = { $name }: place <b>{ $place }</b> of { $players } · points: <b>{ $points }</b>
tournament-your-table = Round { $round } of { $rounds }: you are at <b>table { $number }</b> with { $names }.
tournament-you-sit-out = 💤 You are sitting out, and keep your points. Tap “I'm back” to play the next round.
tournament-confirm-leaving = { $name }, leave the game? The computer will play your cards. If you aren't back by the end, you come last, and sit out until you join again.
tournament-wait-here = ✅ You are in from the next round. Your cards will come here.
button-sit-out = I'll sit out

## Short answers

tournament-you-are-in = You are in the tournament!
tournament-next-round = You are in from the next round. Your cards will come in our private chat.
tournament-you-are-out = You are out of the tournament.
tournament-guest-added = Your guest is in, and will sit at your table.
tournament-dealt = The cards are dealt! Yours are in our private chat.
tournament-no-hand = You aren't playing in this round. Tap “Join” to play the next one.
tournament-no-hand-yet = You have no cards just now. The next round's will come in our private chat.
tournament-in-groups = A tournament is held in a group: send /tournament there.
tournament-usage = I don't know that game. Send /tournament by itself, or with a game and the number of rounds: /tournament pearls 3
tournament-members-only = This tournament is for the members of its group. If you are one, tap “Join” there.
tournament-whom-to-remove = To remove a player from the tournament, send /kick with their name, or as a reply to their message.
refused-tournament-is-on = A tournament is already on here. Tap “Join” on its board.
refused-tournament-over = That tournament is over. /tournament opens a new one.
refused-tournament-begun = The tournament has already begun.
refused-tournament-full = The tournament is full: it takes { $most }. You can still watch.
refused-tournament-table = At a tournament only the organiser or an admin can do that, on the board in the group. You can leave with /leave.
refused-household-too-large = Guests sit with their person, and a table in this game seats { $most }.
refused-no-such-rounds = A tournament has from 1 to { $most } rounds.
refused-no-guest = You have no guest here.
refused-not-entered = Join the tournament first.
refused-not-the-organiser = Only the organiser or an admin of the group can do that. To leave the tournament yourself, send /leave
refused-organiser-begins = The organiser begins the tournament. If nothing changes for { $seconds } sec, any player can.
refused-round-under-way = That round has already been dealt.
refused-last-round = The last round is already being played. You can join the next tournament.
refused-out-of-the-tournament = You were removed from this tournament. You can join the next one.
