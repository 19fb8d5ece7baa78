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

## The story

pearls-story-necklace = 📿 { $wording ->
        [0] <b>{ $name } забирает бонус { $necklace }</b> за { $cards }!
        [1] <b>Бонус { $necklace } получает { $name }:</b> { $cards }!
       *[2] { $cards } — и <b>{ $name } ловит бонус { $necklace }!</b>
    }
pearls-story-rich-bank = 💰 <b>{ $name } откладывает { $cards }</b> — сразу { pearls-hint-points }!
pearls-story-necklace-lead = 📈 По бонусам впереди: { $names } (+{ $points })
pearls-decided = { $last ->
        [yes] Всё решилось в последнем круге:
       *[no] Решающий ход:
    } { $cards }, это { pearls-hint-points }.
pearls-decided-by-the-count = Всё решил жемчуг, оставшийся на руках.
pearls-best = { pearls-hint-points } за один ход: { $cards }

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

## The rules

pearls-rules =
    🐚 <b>«Жемчужина»</b> · 2–6 игроков
    Собирайте жемчуг и откладывайте его: он приносит очки. У кого их больше, тот и побеждает.

    ⭐ ❤️ 1 очко · 🍀 💧 2 · 💎 3 · 👑 5

    <b>В свой ход можно одно из двух:</b>
    • <b>Взять</b> из ряда все карты одного цвета; ряд пополнится из стопки. На руках может быть не больше 10 карт.
    • <b>Отложить</b> 💰 свои карты одного цвета и получить за них очки. Джокеры 🌈 очков не дают, зато подходят к любому цвету.

    <b>Бонусы</b> 📿 — карты с числами от 4 до 9. Отложите за раз ровно столько карт, сколько написано на бонусе, — и это число прибавится к вашим очкам.

    <b>Пример.</b> Вы откладываете 🍀🍀🍀🌈🌈. Жемчуг даёт 6 очков, а пять карт — бонус 📿5. Всего 11.

    <b>Конец игры.</b> Когда кончаются стопка или бонусы, у каждого остаётся один ход — это последний круг. Можно отложить карты или спасовать. Жемчуг, оставшийся на руках, идёт <b>в минус</b>.
pearls-rules-more =
    🐚 <b>«Жемчужина»: тонкости</b>

    <b>Колода</b>
    ⭐ 24 жёлтые карты, по 1 очку
    ❤️ 20 красных, по 1
    🍀 16 зелёных, по 2
    💧 12 синих, по 2
    💎 8 бирюзовых, по 3
    👑 4 фиолетовые, по 5
    🌈 16 джокеров, без очков
    📿 Бонусы: 4 5 5 6 6 7 7 8 8 9
    Вдвоём играют без жёлтых и зелёных карт, втроём — без красных, если не выбрана полная колода.

    <b>Начало.</b> Каждый получает шесть карт, ещё шесть ложатся в ряд. Первый ход — у самого младшего, а если никто не вызвался, решает жребий.

    <b>Как брать.</b> Цвет берут только целиком: с восемью картами на руках три уже не взять. Джокеры в ряду — отдельный цвет. Затем ряд пополняется из стопки до шести карт.

    <b>Как откладывать.</b> Откладывать весь цвет не обязательно, а джокеров можно отложить и отдельно. Смешивать цвета нельзя, даже равные по очкам. Бонус дают только за точное число карт и только пока он лежит на столе.

    <b>Пасовать</b> можно лишь в последнем круге.

    <b>Счёт:</b> отложенный жемчуг плюс бонусы минус жемчуг на руках. При равенстве побеждает тот, у кого на руках <b>больше</b> карт, а если и карт поровну, победа общая.

    <b>Значки</b>
    На картинке сверху игроки, под ними бонусы, стопка и ряд, внизу ваши карты. Затемнены карты, которые не поместятся в руку.
    Возле имени — число карт, бонусы и последний ход: ладонь — карты взяты, мешок — отложены. Число у мешка справа — очки. В белой рамке тот, чей ход, на золотом фоне — тот, кому только что достался бонус.
    На кнопке «💰 🍀🍀🍀🌈🌈 +6 📿5» — что отложить, сколько это очков и бонус, который даст ещё 5.
    График после игры показывает, как менялся счёт, если вычитать жемчуг на руках. Значок каждого игрока (🍎, 🐟…) стоит рядом с его именем.

    <b>Спорные места</b>
    Мы опирались на опубликованные пересказы правил, а не на буклет из коробки. Оттуда взяты состав колоды и эти решения:
    • Подходящий бонус игрок получает всегда.
    • В последнем круге можно откладывать и пасовать, но не брать. Бонусы по-прежнему в игре.
    • Самый последний ход — у того, на ком кончились стопка или бонусы.

    <i>Авторы «Жемчужины» (Pearls) — Кристиан Фиоре и Кнут Хаппель, издатель — Abacusspiele, 2019. Это неофициальный бот, тексты и рисунки у него свои. Понравилась игра — купите коробку!</i>

## The lesson

pearls-lesson-1 = У вас две синие карты 💧, и в ряду ещё две. Цвет всегда берут целиком: <b>возьмите обе 💧</b>.
pearls-lesson-2 = Очки приносит отложенный жемчуг, а ровно за четыре карты дают ещё и бонус 📿4. <b>Отложите все четыре 💧.</b>
pearls-lesson-3 = Уже 8 + 4 = 12 очков! Дороже всех фиолетовый жемчуг, по 5 за карту: <b>возьмите 👑</b>.
pearls-lesson-4 = Красные ❤️ дают всего по очку, но чем больше карт, тем крупнее бонус. <b>Возьмите три ❤️.</b>
pearls-lesson-5 = Джокер 🌈 очков не даёт, зато подходит к любому цвету и помогает дотянуть до бонуса. <b>Возьмите оба 🌈.</b>
pearls-lesson-6 = Больше десяти карт держать нельзя. <b>Отложите пять ❤️ и три 🌈</b>: за восемь карт дадут 📿8.
pearls-lesson-7 = В конце игры жемчуг на руках идёт в минус. <b>Отложите 👑</b>, чтобы не потерять 5 очков.
pearls-lesson-end = Отлично: отложено 30 очков, минус 3 за 💎 на руках — всего 27. Настоящая игра идёт, пока не кончатся стопка или бонусы, и побеждает тот, у кого больше очков.

## Tips in a first game

pearls-tip-take = Возьмите из ряда один цвет целиком. Выгоднее тот, что у вас уже есть.
pearls-tip-bank = Очки даёт только отложенный 💰 жемчуг, по одному цвету за ход.
pearls-tip-necklace = Берите или откладывайте 💰 Бонус 📿 на кнопке — это очки сверху.
pearls-tip-joker = Джокер 🌈 очков не даёт, но идёт к любому цвету — ради бонуса.
pearls-tip-no-room = В руке не больше 10 карт, а цвет берут только целиком.
pearls-tip-end-near = Пора откладывать дорогой жемчуг: на руках он пойдёт в минус.
pearls-tip-last-round = Отложите 💰 или спасуйте. Жемчуг на руках пойдёт в минус.

## Why one move is better than another: a sentence about the better one, in plain text.
## $count is its number, and $other the other move's.

pearls-hint-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
pearls-count-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }

pearls-difference-final-score = Так в итоге выходит на { pearls-hint-points } больше.
pearls-difference-tie-break = Счёт тот же, но при равенстве побеждает тот, у кого больше карт: { $count } против { $other }.
pearls-difference-necklace =
    { $other ->
        [0] Так вы сразу получаете бонус { $count }.
       *[other] Так вы получаете бонус { $count }, а не { $other }.
    }
pearls-difference-ends-game = Так сразу начинается последний круг.
pearls-difference-plays-on = Так последний круг ещё не начинается.
pearls-difference-reach =
    { $other ->
        [0] Так вам хватает карт на бонус { $count }.
       *[other] Так вам хватает карт на бонус { $count }, а не только на { $other }.
    }
pearls-difference-less-at-risk = Конец близко, а так на руках меньше очков, которые могут уйти в минус: { $count }, а не { $other }.
pearls-difference-jokers =
    { $other ->
        [0] Так у вас есть { $count ->
            [1] джокер
            [one] { $count } джокер
            [few] { $count } джокера
           *[many] { $count } джокеров
        } для бонуса.
       *[other] Так у вас больше джокеров для бонуса: { $count }, а не { $other }.
    }
pearls-difference-richer =
    { $other ->
        [0] Так вы берёте жемчуг на { pearls-count-points }.
       *[other] Этот жемчуг дороже: { pearls-count-points }, а не { $other }.
    }
pearls-difference-denies =
    Так эти { $colour ->
        [joker] джокеры
        [yellow] жёлтые карты
        [red] красные карты
        [green] зелёные карты
        [blue] синие карты
        [turquoise] бирюзовые карты
       *[purple] фиолетовые карты
    } не достанутся следующему игроку, который их собирает.
pearls-difference-banks-more =
    { $other ->
        [0] Так вы сразу получаете { pearls-count-points }.
       *[other] Так вы сразу получаете { pearls-count-points }, а не { $other }.
    }
pearls-difference-longer = Так у вас больше карт одного цвета: { $count }, а не { $other }.
pearls-difference-fewer-colours = На каждый цвет уходит целый ход, а так цветов на руках меньше: { $count }, а не { $other }.

## The Mini App: plain text

app-pearls-take = Взять
app-pearls-bank = Отложить
app-pearls-prompt = Возьмите карты из ряда или отложите свои, чтобы получить очки.
app-pearls-prompt-take = Возьмите из ряда карты одного цвета.
app-pearls-prompt-bank = Карты из ряда в руку не поместятся: отложите свои.
app-pearls-prompt-last = Последний ход: отложите карты или спасуйте. Что останется — пойдёт в минус.
app-pearls-last-round = Последний круг!
app-pearls-necklace = Бонус
app-pearls-pile = В стопке:
app-pearls-points = Очков:
app-pearls-card-joker = Джокер
app-pearls-card-yellow = Жёлтая, 1 очко
app-pearls-card-red = Красная, 1 очко
app-pearls-card-green = Зелёная, 2 очка
app-pearls-card-blue = Синяя, 2 очка
app-pearls-card-turquoise = Бирюзовая, 3 очка
app-pearls-card-purple = Фиолетовая, 5 очков
app-pearls-card-back = Закрытая карта
