twelve-days-title = Игра на Рождество
twelve-days-emblem = 🎄
twelve-days-pitch = Избавляйтесь от карт быстрее всех и получайте подарки.

## The lobby

twelve-days-option-gifts = Игра: { $value ->
        [12] длинная
       *[6] короткая
    }
twelve-days-option-gifts-about = { $value ->
        [12] Длинная игра: 12 раздач, по подарку за каждую.
       *[6] Короткая игра: 6 раздач, по подарку за каждую.
    }
twelve-days-option-quick_passes = Быстрый пас: { $value ->
       *[on] да
        [off] нет
    }
twelve-days-option-quick_passes-about = { $value ->
       *[on] Быстрый пас: если ответить нечем, я пасую за вас и сообщаю об этом всем.
        [off] Без быстрого паса: вы пасуете сами, и никто не знает, был ли у вас выбор.
    }

## The table

twelve-days-progress = { $gifts ->
        [0] Игра окончена · раздач: { $deal }
        [one] Раздача { $deal } · последний подарок
        [few] Раздача { $deal } · в запасе { $gifts } подарка
       *[many] Раздача { $deal } · в запасе { $gifts } подарков
    }
twelve-days-cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
twelve-days-trick = <b>В этой взятке: { $kind ->
       *[single] одна карта
        [set] одинаковые карты
        [straight] карты по порядку
    }</b>
twelve-days-ahead = ★ впереди
twelve-days-to-lead = <b>{ $new ->
        [deal] Новая раздача.
       *[trick] Новая взятка.
    }</b> Запевала — { $name }
twelve-days-leads = { $name } заходит: { $cards }
twelve-days-answers = { $name } отвечает: { $cards }
twelve-days-passes = { $name } пасует
twelve-days-pass-together = { $names } пасуют
twelve-days-cannot-answer = { $names }: нечем ответить
twelve-days-wins-trick = ✔️ { $name } берёт взятку
twelve-days-goes-out = 🎁 <b>{ $name } остаётся без карт</b> и получает подарок!
twelve-days-goes-out-with = 🎁 <b>{ $name } получает подарок,</b> сыграв { $cards }
twelve-days-deal-over = 🎁 Раздача окончена
twelve-days-gifts-given = 🎁 { $givers } → { $name } (больше всех карт)

## The hand

twelve-days-hand = У вас { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }:
twelve-days-empty-hand = У вас не осталось карт.
twelve-days-no-cards = нет карт

## The turn

twelve-days-prompt-lead = Ваш заход: играйте что хотите.
twelve-days-prompt-answer = { $card ->
        [12] { $kind ->
           *[single] Ответьте любой картой
            [set] Ответьте любыми одинаковыми картами
            [straight] Ответьте картами по порядку
        }
       *[other] { $kind ->
           *[single] Нужна карта не выше { twelve-days-of-card }
            [set] Нужны одинаковые не выше { twelve-days-of-card }
            [straight] По порядку, с { twelve-days-of-card } или ниже
        }
    }.
twelve-days-prompt-no-answer = Придётся пасовать: у вас нет { $kind ->
       *[single] карты не выше { twelve-days-of-card }
        [set] одинаковых карт не выше { twelve-days-of-card }
        [straight] карт по порядку с { twelve-days-of-card } или ниже
    }.
twelve-days-of-card = { $card ->
        [1] единицы
        [2] двойки
        [3] тройки
        [4] четвёрки
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
        [10] десятки
       *[other] { $card }
    }
twelve-days-prompt-kind = { $kind ->
       *[single] Какую карту сыграть?
        [set] Какие одинаковые карты сыграть?
        [straight] Какие карты сыграть по порядку?
    }
twelve-days-prompt-from = С какой карты начать?
twelve-days-legend-star = Ход со ★ выводит вас вперёд.
twelve-days-legend-ahead = Любой ответ выводит вас вперёд.
twelve-days-legend-shed = Не побить, но карты скинуть можно.
twelve-days-legend-out = Сыграйте последние карты — и подарок ваш!
twelve-days-more = { $kind ->
       *[single] Одна карта…
        [set] Одинаковые…
        [straight] По порядку…
    }
twelve-days-from = С { $card }…
twelve-days-play = Сыграть { $cards }
twelve-days-pass = Пас

## The result

twelve-days-score = <b>{ $count } { $count ->
        [one] подарок
        [few] подарка
       *[many] подарков
    }</b>

## Words in the picture: plain text

twelve-days-picture-pass = пас
