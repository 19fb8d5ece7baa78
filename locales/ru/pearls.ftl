pearls-title = Жемчужина
pearls-emblem = 🐚
pearls-pitch = Собирайте жемчуг по цветам и ловите бонусы.

## The lobby

pearls-option-full_deck = Колода: { $value ->
        [on] полная
       *[off] обычная
    }
pearls-option-full_deck-about = { $value ->
        [on] Полная колода: все шесть цветов при любом числе игроков.
       *[off] Обычная колода: вдвоём и втроём цветов меньше.
    }
pearls-option-open_scores = Счёт: { $value ->
        [on] открытый
       *[off] скрытый
    }
pearls-option-open_scores-about = { $value ->
        [on] Открытый счёт: очки видны всем.
       *[off] Скрытый счёт: до конца игры видны только свои очки.
    }

## The table

pearls-pile = { $count ->
        [0] стопка пуста
       *[other] в стопке { $count }
    }
pearls-over = игра окончена
pearls-row = <b>Ряд</b>
pearls-colour = { $signs } { $count ->
        [1] { $colour ->
            [yellow] жёлтая
            [red] красная
            [green] зелёная
            [blue] синяя
            [turquoise] бирюзовая
            [purple] фиолетовая
           *[joker] джокер
        }
       *[other] { $colour ->
            [yellow] жёлтые
            [red] красные
            [green] зелёные
            [blue] синие
            [turquoise] бирюзовые
            [purple] фиолетовые
           *[joker] джокеры
        }
    } · { pearls-worth }
pearls-worth = { $value ->
        [0] без очков
       *[other] { $count ->
            [1] { $value } { $value ->
                [one] очко
                [few] очка
               *[many] очков
            }
           *[other] по { $value }
        }
    }
pearls-necklaces = 📿 Бонусы: { $numbers }
pearls-no-necklaces = 📿 Бонусов больше нет
pearls-cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
pearls-points = { $points } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
pearls-takes = { $name } берёт { $cards }
pearls-banks = { $name } откладывает { $cards }
pearls-passes = { $name } пасует
pearls-pile-low = ⏳ <b>Скоро конец:</b> в стопке { pearls-cards }.
pearls-one-necklace-left = ⏳ <b>Скоро конец:</b> остался один бонус.
pearls-last-round = ⏳ <b>Последний круг!</b> { $cause ->
        [pile] Стопка кончилась.
       *[necklaces] Бонусы кончились.
    } Игру завершит { $name }.

## The hand

pearls-hand = <b>Ваши карты</b> · { $count } из { $limit }
pearls-peek = Ваши карты, { $count } из { $limit }:
pearls-peek-colour = { $cards } · { pearls-worth }
pearls-own-points = Ваши очки: { $points }
pearls-no-cards = нет карт

## The turn

pearls-prompt = Берите из ряда или откладывайте 💰
pearls-prompt-take = Возьмите из ряда карты одного цвета.
pearls-prompt-no-room = Берите или откладывайте 💰 Нет места для { $cards }
pearls-prompt-bank = В руке всего { $limit } мест: откладывайте 💰
pearls-prompt-last = Отложите 💰 или спасуйте.
pearls-prompt-colour = Какой жемчуг отложить? Джокеров добавите потом.
pearls-prompt-cards = Какие карты отложить?
pearls-take = Взять { $cards }
pearls-bank = 💰 Отложить { $cards }
pearls-final-score = { $move } · итог { $total }
pearls-pass = Пас · итог { $total }
pearls-bank-other = 💰 Другие карты…
pearls-bank-any = 💰 Отложить…

## The result

pearls-score = <b>{ $total } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }</b>: { $sum }
pearls-score-banked = { $points } за жемчуг
pearls-score-necklaces = + { $points } за бонусы
pearls-score-hand = − { $points } на руках
pearls-tie-break = Очков поровну, поэтому побеждает тот, у кого на руках больше карт: { $count }.
pearls-tie-order = При равном счёте выше тот, у кого на руках больше карт.

## Words in the picture: plain text

pearls-picture-last-round = Последний круг!
pearls-picture-over = Игра окончена
pearls-picture-pass = пас
