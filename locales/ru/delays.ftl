### Когда Telegram задерживает сообщение или не пропускает его.

telegram-wait-seconds = Telegram попросил меня притормозить. Чат обновится через { $count ->
        [one] { $count } секунду
        [few] { $count } секунды
       *[other] { $count } секунд
    }.
telegram-wait-minutes = Telegram попросил меня притормозить. Чат обновится через { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[other] { $count } минут
    }.
file-refused = Telegram не даёт отправить сюда файл. Если это группа, запросите его в личном чате со мной.
