### Asking before a move, and taking one back.

undone = Your move is taken back.
refused-undo-with-people = A move can be taken back only when all your opponents are computers. For such a game, send me /newgame in private.
refused-nothing-to-undo = There is no move of yours to take back in this deal. /hand shows your cards.
button-undo = ↩️ Undo

button-confirming = { $value ->
        [on] ☝️ Ask before each move: on
       *[off] ☝️ Ask before each move: off
    }
button-offer-confirming = ☝️ Ask me before each move
confirming-on = I'll ask before each move. You can switch that off in /settings.
confirm-move = Make this move?
button-other-move = Another move…
