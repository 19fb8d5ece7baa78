### Настройки стола и то, что видно вместо них, пока они свёрнуты.

lobby-length = Игра идёт примерно { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.
lobby-starts-by-lot = Первый ход — по жребию.
lobby-youngest-starts = Первый ход — младшему или по жребию.
lobby-starts = { $name } младше всех и начинает.
options-shown = Показываю настройки.
button-computer = +🤖 Компьютер
button-options = ⚙️ Настройки…
button-hide-options = Свернуть
