# The account that `igroteka replay` prints.

replay-heading = { $game } · { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    } · { $options }
replay-seat = Игрок { $seat }
replay-deal = Раздача { $number }
replay-scores = Текущий счёт — { $scores }
replay-to-move = Игра не окончена. Ходит { $name }
replay-deal-due = Игра не окончена. Пора раздавать карты.
replay-winners = { $count ->
        [1] Побеждает { $names }
       *[other] Победу делят { $names }
    }
replay-refused = Запись в строке { $line } не принята: { $cause }
replay-refused-at = Запись в строке { $line } не принята, шаг { $at }: { $cause }
