### Before a step that costs.

refused-not-agreed = I need to ask you something first. Please try again.
confirm-undoing = Take your move back? This game then can't be your best score, or a win in your record against this level.
confirm-hint = Take one more hint? With help on over a third of your turns, { $rated ->
        [yes] this game gains you no ladder points and can't be your best score.
        [solo] this game can't be your best score, or a win in your record against this level.
       *[no] this game can't be your best score.
    }
confirm-leaving-lobby = { $name }, leave the table?
guests-go-too = { $count ->
        [one] { $names } plays on the same phone, and is out too.
       *[other] { $names } play on the same phone, and are out too.
    }
note-off-the-record = This win stays out of the record against this level.
note-undone = ↩️ A move was taken back, so no best score.
button-really-undo = Yes, take it back
button-really-hint = Yes, give me a hint
app-cancel = Cancel
guests-left = { $count ->
        [one] The guest who played on that phone is out too.
       *[other] The guests who played on that phone are out too.
    }
confirm-joining = { $count ->
        [one] There is no seat left for your guest { $names }.
       *[other] There are no seats left for your guests { $names }.
    } Join anyway?
button-join-anyway = Yes, join without them
confirm-replacing = You already have a game against the computer. End it, and begin a new one of { $game }?
button-replace = Yes, begin the new one
