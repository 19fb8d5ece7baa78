# The deal of the day.

command-daily = The deal of the day
place-daily = 📅 Deal of the day
daily-about = The same cards for everyone. One try, with no hints. Beat the best computer by as much as you can!
daily-only-try = There is no second try at this deal.
daily-nobody = Nobody here has finished today's deal yet.
daily-margin = You, against the best computer: <b>{ $margin }</b>
daily-given-up = Not played to the end.
daily-hard = The hard computer, in your seat: <b>{ $margin }</b>
daily-hard-playing = The hard computer is still playing your cards…
daily-rank = Your place so far: <b>{ $place }</b> of { $of }
daily-final-rank = Your final place: <b>{ $place }</b> of { $of }
daily-over = This day is over. There are new cards now!
history-daily-rank = 📅 place { $place } of { $of }
daily-late = Finished after its day was over, so it has no place.
daily-streak =
    { $count ->
        [one] 🔥 { $count } day in a row
       *[other] 🔥 { $count } days in a row
    }
daily-tomorrow = Review and new cards: at midnight { $zone }.
daily-shared = { $game } · deal of the day, { $date }: { $margin } 🔥{ $streak }

button-daily = 📅 Deal of the day
button-daily-play = Play: { $game }
button-daily-go-on = Go on: { $game }
button-daily-finish = { $emblem } Finish the deal of { $date }
button-daily-join = 📅 Play today's deal
button-daily-share = Share
button-daily-yesterday = { $emblem } Review yesterday's

refused-daily-used = You have had today's try. New cards come tomorrow.
refused-daily-unaided = The deal of the day is played without hints or Undo.
refused-daily-locked = Others are still playing these cards. This opens tomorrow, when the new cards come.
