### Greetings, help, and what Telegram shows of the bot. Messages are HTML.

language-name = 🌐 English
hello =
    👋 Hello! I deal card games for this chat.

    The table will be here, and each player's cards in a private chat with me. Short of players? Add a computer player.
home-hello =
    👋 Hello! I'm Igroteka, and I deal card games.

    Add me to a group to play with family and friends, or play the computer right here.
home-new-game = A game with other people starts in a group: add me to one, and tap <b>New game</b> there. Here you can play the computer.
home-not-understood = I only understand buttons and commands. In a game? /hand brings your cards back.
home-language = English it is.
home-choose = 👉 Choose a game:
help =
    <b>Playing in a group</b>
    1. Somebody taps <b>New game</b>.
    2. Everyone taps <b>Join</b>.
    3. The host taps <b>Begin</b>.
    4. Your cards come in a private chat with me. On your turn, tap a move there.

    <b>Playing alone</b>
    Send me /start in private.

    <b>Commands</b>
    /newgame – open a table
    /addbot – seat a computer
    /table – show the table again
    /hand – show your cards again
    /pause – stop the clock
    /leave – leave the table
    /kick – remove a player
    /endgame – end the game at once
    /rules – how to play
    /daily – the deal of the day
    /top, /stats, /history – results
    /notify – invite me to games
    /settings, /language – settings
    /privacy, /forgetme – your data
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
button-add-to-group = 👥 Add me to a group
button-lesson = 🎓 Learn in 2 minutes
button-fine-points = More rules, and the signs
button-basics = Back to the basics
button-opponents = Opponents: { $count }
button-play-easy = 🙂 Easy
button-play-normal = 🤔 Normal
button-play-hard = 😎 Hard

## Plain text, for Telegram's own menus

bot-description = Card games for your group chat. The table is in the group, your cards are in private, and a move is a tap. Play with family and friends, or against the computer. A two-minute lesson teaches each game.
bot-short-description = Card games for your group chat: play with family, friends or the computer.
command-start = Play the computer, or learn a game
command-newgame = Start a new game
command-join = Take a seat
command-begin = Deal the cards
command-addbot = Seat a computer player
command-table = Show the table again
command-hand = Show my cards again
command-pause = Stop the clock
command-leave = Leave the table
command-kick = Remove a player
command-endgame = End the game
command-rules = Rules of the games
command-language = Change the language
command-help = How it all works
