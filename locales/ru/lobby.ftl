### Настройки стола и то, что видно вместо них, пока они свёрнуты.

lobby-length = Игра идёт примерно { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.
options-shown = Показываю настройки стола.
button-computer = +🤖 Компьютер
button-options = ⚙️ Настройки…
button-hide-options = Свернуть
