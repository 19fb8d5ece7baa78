### Greetings, help, and what Telegram shows of the bot. Messages are HTML.

language-name = 🌐 English
hello =
    👋 Hello! I deal card games for this chat.

    We play right here, and only you see your cards. Short of players? Add a computer.
home-hello = 👋 Hello! I'm Igroteka, and I deal card games.
home-new-game = 🎲 What shall we play?
home-not-understood = I only understand buttons and commands.
home-language = English it is.
home-choose = 👉 Choose a game to play the computer, or bring your own company.
help-in-private =
    🤖 <b>Alone.</b> Tap <b>New game</b>, and choose a game.
    👫 <b>With a friend.</b> /invite gives you a link to send them.
    📱 <b>With a child.</b> /addguest seats a guest, who plays on your phone.
    👥 <b>In a group.</b> Add me there, and tap <b>New game</b>.
help-in-a-group =
    1. Somebody taps <b>New game</b>.
    2. Everyone taps <b>Join</b>.
    3. The host taps <b>Begin</b>.
    4. Tap <b>My hand</b>: only you see it. On your turn, tap a move under it, or in our private chat.
help-commands =
    <blockquote expandable><b>All commands</b>
    /newgame, /join, /begin – open a table, sit down, deal
    /addbot, /addguest – seat a computer, or a guest
    /renameguest – give a guest another name
    /tournament – several tables, one winner
    /invite – play with a friend, by a link
    /table, /hand – show the table, or your cards
    /games – all your tables
    /undo – take back a move against computers
    /pause, /resume – stop the clock, start it again
    /leave, /kick – leave, or remove a player
    /endgame – end the game
    /rules – how to play
    /daily – the deal of the day
    /top, /stats, /history – results and reviews
    /notify – hear when a table opens in a group
    /settings, /language – settings
    /privacy, /forgetme – your data</blockquote>
which-rules = Which game's rules?
which-language = Which language shall I speak here?
solo-newcomer = 🎓 First time? The lesson takes two minutes.
solo-choose = 👉 { $count ->
    [one] To start, choose how strong your opponent is.
   *[other] To start, choose how strong your { $count } opponents are.
}
button-new-game = 🎲 New game
button-help = ❓ Help
button-rules = 📖 Rules
button-language = 🌐 Language
button-telegram-language = Same as my Telegram
button-add-to-group = 👥 Play in a group
button-lesson = 🎓 Learn in 2 minutes
button-fine-points = More rules, and the signs
button-basics = Back to the basics
button-opponents = Opponents: { $count }
button-play-easy = 🙂 Easy
button-play-normal = 🤔 Normal
button-play-hard = 😎 Hard

## Plain text, for Telegram's own menus

bot-description = Card games for family and friends: in a group, by a link, on one phone, or against the computer. Only you see your cards, and a move is a tap. A two-minute lesson teaches each game.
bot-short-description = Card games for your group chat: play with family, friends or the computer.
command-newgame = Start a new game
command-table = Show the table again
command-hand = Show my cards again
command-leave = Leave the table
command-endgame = End the game
command-rules = Rules of the games
command-help = How it all works
