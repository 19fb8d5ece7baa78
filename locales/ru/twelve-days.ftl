twelve-days-title = Игра на Рождество
twelve-days-emblem = 🎄
twelve-days-pitch = Избавляйтесь от карт быстрее всех и получайте подарки.

## The lobby

twelve-days-option-gifts = Игра: { $value ->
        [12] длинная
       *[6] короткая
    }
twelve-days-option-gifts-about = { $value ->
        [12] Длинная игра: 12 раундов, по подарку за каждый.
       *[6] Короткая игра: 6 раундов, по подарку за каждый.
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
        [0] Игра окончена · раундов: { $deal }
        [one] Раунд { $deal } · последний подарок
        [few] Раунд { $deal } · в запасе { $gifts } подарка
       *[many] Раунд { $deal } · в запасе { $gifts } подарков
    }
twelve-days-cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
twelve-days-trick = <b>Этот круг: { $kind ->
       *[single] одна карта
        [set] одинаковые карты
        [straight] карты по порядку
    }</b>
twelve-days-ahead = ★ впереди
twelve-days-deal-end = <b>Конец раунда { $deal }</b>
twelve-days-to-lead = <b>{ $new ->
        [deal] Новый раунд.
       *[trick] Новый круг.
    }</b> Запевала — { $name }
twelve-days-leads = { $name } начинает: { $cards }
twelve-days-answers = { $name } отвечает: { $cards }
twelve-days-passes = { $name } пасует
twelve-days-cannot-answer = { $name }: нечем ответить
twelve-days-wins-trick = ✔️ { $name } берёт круг: { $cards }
twelve-days-goes-out = 🎁 <b>{ $name } остаётся без карт</b> и получает подарок!
twelve-days-gifts-given =
    Дарят те, у кого больше всего карт ({ $cards }):
    🎁 { $givers } → { $name }

## The hand

twelve-days-hand = У вас { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }:
twelve-days-empty-hand = У вас не осталось карт.
twelve-days-no-cards = нет карт

## The turn

twelve-days-prompt-lead = Сыграйте одну карту, несколько одинаковых или несколько по порядку.
twelve-days-prompt-answer = Ответьте { $kind ->
       *[single] одной картой с числом
        [set] одинаковыми картами с числом
        [straight] картами по порядку с первым числом
    } { $card }{ $card ->
        [1] {""}
       *[other] {" "}или меньше
    }. Можно и спасовать.
twelve-days-prompt-no-answer = Придётся пасовать: у вас нет { $kind ->
       *[single] карты с числом
        [set] одинаковых карт с числом
        [straight] карт по порядку с первым числом
    } { $card }{ $card ->
        [1] {""}
       *[other] {" "}или меньше
    }.
twelve-days-prompt-kind = { $kind ->
       *[single] Какую карту сыграть?
        [set] Какие одинаковые карты сыграть?
        [straight] Какие карты сыграть по порядку?
    }
twelve-days-prompt-from = С какой карты начать?
twelve-days-legend-star = Ход со ★ выводит вас вперёд.
twelve-days-legend-shed = Этот круг не взять, но от карт избавиться можно.
twelve-days-legend-out = Ход с 🎁 завершает раунд: подарок ваш!
twelve-days-more = { $kind ->
       *[single] Одна карта…
        [set] Одинаковые…
        [straight] По порядку…
    }
twelve-days-from = От { $card }…
twelve-days-play = Сыграть { $cards }
twelve-days-pass = Пас

## The result

twelve-days-score = <b>{ $count } { $count ->
        [one] подарок
        [few] подарка
       *[many] подарков
    }</b>
