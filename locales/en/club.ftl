### Standings, past games, settings, calls to a game, and privacy. Messages are HTML.

## Standings

stats = <b>📊 { $name }</b>
stats-none = No finished games yet.
stats-with-people = With people
stats-with-computers = Against the computer
stats-games = Games: { $games } · wins: { $wins }
stats-best = Best score: { $score }
stats-streak = Wins in a row: { $count }
top = <b>🏅 This group's ladder</b>
top-rung = { $place }. { $name } · <b>{ $points }</b> · { $games ->
    [one] { $games } game
   *[other] { $games } games
}
top-about = Everyone starts at 1000. Finishing ahead of other people takes you up.
top-none = It starts with the first game that two or more people finish here.
top-in-groups = Each group has its own ladder: send /top there. /stats shows your own games.
result-rating = 🏅 { $points } ({ $change }) on the ladder
button-stats = 📊 My results
button-top = 🏅 Ladder

## Past games

months = Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec
history =
    <b>📜 Past games</b>
    Pick one to see where it turned.
history-none = You haven't finished a game yet. When you have, you can go over it here.
history-step = { $step ->
    [0] The deal
   *[other] Step { $step } of { $last }
}
history-hands = <b>Everyone's cards</b>
history-record = The record of the game: every deal and every move.
refused-not-over = You can look through a game once it is over.
history-unreadable = The rules have been corrected since this game, so I can't show the rest of it. You can still download its record.
button-history = 📜 Past games
button-go-over = 🔎 Review
button-newer = ← Newer
button-older = Older →
button-step-back = ◀️ Back
button-step-on = Next ▶️
button-record = 💾 Download

## Settings

settings-group =
    <b>⚙️ This group's settings</b>
    Each new table starts with these; one that is already open keeps its own. What an admin sets here stays. The rest follows the last game.
settings-private = <b>⚙️ Your settings</b>
settings-for-admins = Only the group's admins can change its settings. For your own, send me /settings in private.
button-settings = ⚙️ Settings
button-pictures = { $value ->
    [on] 🖼 Pictures: on
   *[off] 🖼 Pictures: off
}
button-done = Done
in-private = Let's do that in our private chat.

## Calls to a game

notify-on = 🔔 { $name }, I'll write to you when a table opens here, at most once an hour.
notify-on-briefly = 🔔 I'll write to you when a table opens here, at most once an hour.
notify-open-chat = For that, open our private chat and tap <b>Start</b>.
notify-off = 🔕 No more invitations from that group.
notify-list = 🔔 I write to you when a table opens in these groups. Tap one to stop.
notify-none = 🔕 I don't invite you to any games. Send /notify in a group to hear when a table opens there.
call = 🔔 A table has opened. Will you play?
call-to-game = 🔔 A table has opened for { $game }. Will you play?
button-notify = 🔔 Invite me to games
button-stop-calling = 🔕 Stop inviting me

## Privacy

privacy =
    <b>🔒 What I keep</b>
    • Your Telegram id, name and language.
    • Your games, move by move, with your results, reviews and ladder points.
    • The groups where you play, or whose games you asked to be invited to.
    • If you tap my buttons in a group or watch its games: a coded mark, with no name or id, for 30 days.
    • A group's id, title, public link and settings, for good.

    I keep your data until you send /forgetme. Lessons, and tables that never began, go after a day.

    I don't keep what people say in a chat. A command or a tap is stored only until I have dealt with it.
confirm-forgetting =
    <b>Shall I forget you?</b>
    You will leave every game. Your name, results, ladder points and solo games will be gone for good. In other people's games your seat will stay, without a name.

    I will take back your hands and open menus. Other messages in your chats stay there.
forgotten = Done: I have forgotten you. If you ever want to play again, send /start.
button-privacy = 🔒 Privacy
button-forget-me = Forget me…
button-really-forget = Yes, forget me

## Plain text, for Telegram's command menu

command-stats = My results
command-top = This group's ladder
command-history = Review my past games
command-settings = Settings
command-privacy = What the bot keeps
