choice-back = ‹ Назад

## Игра без собственных экранов

cards-hand = <b>Ваши карты:</b> { $cards }
cards-prompt = Выберите ход.
cards-points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }

## Рассказ о любой игре

story-lead = 📈 Впереди: { $names } ({ $amount })
story-margin = { $close ->
        [yes] Отрыв — всего { $amount }!
       *[no] Отрыв — { $amount }.
    }
story-decided = Решающий ход: { $move }
story-best = ✨ { $moment }
