hand-waiting = 🃏 <b>Your cards.</b> This message will change when it's your turn.
