### When Telegram holds a message back, or refuses it.

telegram-wait-seconds = Telegram has asked me to slow down. This chat will catch up in { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }.
telegram-wait-minutes = Telegram has asked me to slow down. This chat will catch up in { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }.
file-refused = Telegram won't let me send a file here. If this is a group, ask for it in our private chat.
