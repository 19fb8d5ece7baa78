### Watching a game without a seat. Messages are HTML.

button-watch = 👀 Watch
button-watch-live = 👀 Watch live
button-refresh = 🔄 Refresh
button-step-through = 🎞 Step by step
watch-instead = You aren't playing at this table. To follow the game, tap “Watch” under it.
watch-members-only = Only the members of its group can watch this game. If you are one, tap any of my buttons in the group, and try again.
watch-unreadable = The rules have been corrected since this game, so I can't show the rest of it.
moved-by-stand-in = { $move } (🤖 the computer's move)
