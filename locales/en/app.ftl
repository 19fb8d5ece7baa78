### The Mini App. These are plain text, and most must fit a small button.

button-open-app = 🃏 Table
# Telegram shows one menu button in every language.
app-menu-button = 🃏

## Around the table

app-tables = My tables
app-no-tables = You aren't at any table just now. Start a game in the chat, and it will be here too.
app-new-table = A new table
app-to-chat = To the chat
app-close = Close
app-moves = The moves so far
app-no-moves = Nobody has moved yet.
app-dealt = The cards are dealt.
app-react = Send a reaction
# The same in every language.
app-reactions = 👏 😄 😮 😢 🤔 ❤️
app-hint = Hint
app-undo = Take my move back
app-pause = Stop the clock
app-resume = Resume
app-watching = You are watching
app-back = I'm back
app-uncover = Show the cards
app-begin = Begin
app-rematch = Rematch
app-result = The result
app-skip = Skip ahead
app-pass = Pass
app-passed = pass
app-lift-more = Add more cards
app-rules = Rules
# Before the score that a last move would end the game with.
app-total = total
app-card-in-no-move = This card can't be played now.
app-no-taking-now = Nobody takes cards in the last round: bank or pass.
app-lesson-move = This step of the lesson asks for other cards.
app-your-turn = Your turn!
app-named-turn = { $name }, your turn
app-pass-the-phone = Pass the phone to { $name }
app-turn-of = Waiting for { $name }…
app-gathering = Players are gathering
app-asked = Waiting to hear from: { $names }
app-lobby = The cards will be here as soon as the game begins.
app-no-page = This game is played in the chat.
app-over = The game is over
app-lesson-over = Lesson complete!
app-daily-in-chat = Your place among today's players is in the chat.
app-rematch-called = A rematch has been called. Will you join?
app-winners = { $count ->
    [one] { $names } wins!
   *[other] A shared win: { $names }!
}

## For screen readers

app-hand = Your hand
app-row = The row
app-cards = Cards:
app-computer = A computer
app-away = The computer is playing for them
app-clock = Time left for this turn
app-sending = Sending…

## Trouble

app-offline = No connection. Reconnecting…
app-not-sent = That didn't get through. Check your connection and try again.
app-unsure = I can't tell yet whether that went through. The table will show it as soon as the connection is back.
app-stuck = The table isn't loading. The connection may be poor, or this device's browser too old. You can play on in the chat.
app-open-again = Please close this page and open it again from the chat.
app-broken = The table didn't load. Your game is safe, and you can play on in the chat.
app-reload = Try again
app-no-seat = This table is for its players and the members of its group. If you are a member, tap “My hand” or another of my buttons in the group, and open this again.
app-turn-is-over = That turn is over.
app-unreachable = I can't write to you. Go to our chat and tap Start first.
app-bad-request = I couldn't read that request.
app-busy = I'm very busy just now. I'll keep trying, and you can play on in the chat.
app-too-many-pages = You have too many tables open. Close one, and this one will connect.
