### Настройки стола и то, что видно вместо них, пока они свёрнуты.

lobby-length = Игра идёт примерно { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }.
lobby-starts-by-lot = Кому ходить первым, решит жребий.
lobby-youngest-starts = Начинает тот, кто младше всех. Если никто не вызовется, решит жребий.
lobby-starts = Начинает { $name }: младше всех.
options-shown = Показываю настройки стола.
button-computer = +🤖 Компьютер
button-options = ⚙️ Настройки…
button-hide-options = Свернуть
