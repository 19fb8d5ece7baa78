hand-waiting = 🃏 <b>Your cards.</b> This message will change when it's your turn.
hand-in-the-group = Your cards are below, and in our private chat too. If you don't see them here, tap again.
