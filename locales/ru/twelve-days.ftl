twelve-days-title = Игра на Рождество
twelve-days-emblem = 🎄
twelve-days-pitch = Избавляйтесь от карт быстрее всех и получайте подарки.

## The lobby

twelve-days-option-gifts = Игра: { $value ->
        [3] быстрая
        [12] длинная
       *[6] короткая
    }
twelve-days-option-gifts-about = { $value ->
        [3] Быстрая игра, наше домашнее правило: 3 раздачи, по подарку за каждую.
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
twelve-days-gifts-given = 🎁 { $givers } → { $name } (больше всех карт)

## The story

twelve-days-story-deal = { $last ->
        [yes] 🔔 <b>Последняя раздача!</b>
       *[no] Начинается раздача { $deal } из { $deals }.
    }
twelve-days-story-trick = ✔️ { $name } берёт взятку: { $cards }
twelve-days-story-out = 🎁 { $wording ->
        [0] <b>{ $name } получает подарок,</b> сыграв { $cards }!
        [1] <b>Подарок забирает { $name }!</b> Последний ход: { $cards }.
       *[2] <b>{ $name } играет { $cards }</b> — карт больше нет, есть подарок!
    }
twelve-days-story-given = { $count ->
        [1] Ещё один дарит { $givers }: больше всех карт.
       *[other] Ещё по одному дарят { $givers }: больше всех карт.
    }
twelve-days-story-last-card = ☝️ { $wording ->
        [0] <b>С последней картой:</b> { $names }!
       *[1] Внимание: <b>{ $names } { $count ->
            [1] остаётся
           *[other] остаются
        } с одной картой!</b>
    }
twelve-days-decided = { $last ->
        [yes] Всё решилось в последней раздаче,
       *[no] Всё решила { $deal }-я раздача,
    } победный ход — { $cards }.
twelve-days-decided-in = Всё решила { $deal }-я раздача: один из подарков сменил хозяина.
twelve-days-best-deal = { $count ->
        [1] Подарок за { $deal }-ю раздачу
       *[other] Сразу { twelve-days-gifts } за { $deal }-ю раздачу
    }
twelve-days-best-play = { twelve-days-cards } за один ход: { $cards }
twelve-days-best-close = До подарка оставалась всего одна карта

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

twelve-days-gifts = { $count } { $count ->
        [one] подарок
        [few] подарка
       *[many] подарков
    }
twelve-days-score = <b>{ twelve-days-gifts }</b>

## Words in the picture: plain text

twelve-days-picture-pass = пас

## The rules

twelve-days-rules =
    🎄 <b>«Игра на Рождество»</b> · 3–8 игроков
    Избавьтесь от карт раньше всех. На картах числа от 1 до 12: <b>чем меньше, тем сильнее</b>.

    <b>Запевала заходит. На выбор:</b>
    • одна карта: 9
    • одинаковые: 8, 8, 8
    • по порядку: 4, 5, 6

    <b>Остальные</b> по очереди пасуют или отвечают тем же: на одну карту — одной, на одинаковые — одинаковыми, на карты по порядку — по порядку. Начинать ответ выше, чем запевала, нельзя. Длина не важна, хватит и двух карт.

    <b>Взятку</b> берёт самая низкая карта, а из равных — сыгранная позже. Чья взятка, тот и запевала.

    <b>Пример.</b> Заход: 7, 8, 9, 10. Один ответ: 4, 5. Другой: 6, 7, 8. Взятку берёт четвёрка.

    <b>Подарки</b> 🎁 Сыграли последнюю карту — раздача окончена. Вы получаете подарок из запаса и ещё по одному от тех, у кого больше всего карт (если им есть что дарить). Когда запас опустеет, победит тот, у кого больше подарков.
twelve-days-rules-more =
    🎄 <b>«Игра на Рождество»: тонкости</b>

    <b>В колоде</b> 78 карт, как в английской песенке «Двенадцать дней Рождества»: одна куропатка (1), две горлицы (2) и так далее до двенадцати барабанщиков (12). Каждый получает по 12 карт, всемером — по 11, ввосьмером — по 9. Остальные карты в раздаче не участвуют.

    <b>Запевала.</b> Первого запевалу определяет жребий. Пасовать запевале нельзя. Карты по порядку кончаются на 12: единицу дальше не кладут.

    <b>Ответ</b> сравнивают с <b>заходом</b>, а не с лучшим ответом, поэтому скидывать карты можно и без надежды на взятку. Количество карт не важно: две десятки сильнее, чем пять карт по 12. Вместо ответа всегда можно спасовать.

    <b>Подарки.</b> В короткой игре их в запасе 6, в длинной — 12. Быстрая игра на 3 подарка — наше домашнее правило. Кто остаётся без карт, тот заходит в следующей раздаче. Если в конце подарков поровну, победа общая.

    <b>Быстрый пас.</b> Когда ответить нечем, я пасую за вас и сообщаю об этом. Игра идёт быстрее, но соперники кое-что узнают о ваших картах. Быстрый пас можно выключить перед игрой.

    <b>Значки</b>
    На картинке сверху запас подарков, ниже игроки: число карт, подарки и ход каждого. Внизу ваши карты; затемнены те, которыми не ответить. В скобках — ход из прошлой взятки.
    Белая рамка или ▶️ — чей ход
    🔔 — запевала
    ★ — кто пока впереди
    ✔️ — кто берёт взятку
    «3…8» — карты по порядку от 3 до 8, «9 ×6» — шесть девяток.
    График после игры показывает, как менялось число подарков.

    <b>Спорные места</b>
    Мы опирались на опубликованные пересказы правил, а не на буклет из коробки. Оттуда взяты состав колоды, число карт на руках и эти решения:
    • Шесть подарков — это короткая игра.
    • На одну карту отвечают одной. Одинаковых карт и карт по порядку нужно не меньше двух.
    • Раздача кончается, как только у кого-то не остаётся карт, даже если взятка не доиграна.
    • Все, у кого больше всего карт, отдают победителю раздачи по одному подарку, если он у них есть.

    <i>Автор «Игры на Рождество» (12 Days of Christmas) — Горд Хэмилтон, издатель — Eagle-Gryphon Games, русское издание — Hobby World. Это неофициальный бот, тексты и рисунки у него свои. Понравилась игра — купите коробку!</i>

## The lesson

twelve-days-lesson-1 = Избавьтесь от карт раньше всех. Карты по порядку кладут разом: <b>сыграйте 8, 9, 10, 11</b>.
twelve-days-lesson-2 = Чем ниже карта, тем она сильнее, и взятку взяла шестёрка. На заход 4, 5 нужны карты по порядку, а у вас таких нет: <b>спасуйте</b>.
twelve-days-lesson-3 = Зашли с девятки, но впереди ★ уже восьмёрка. Нужна карта пониже: <b>сыграйте 5</b>.
twelve-days-lesson-4 = Взятка ваша, и вы запевала: самое время скинуть слабые карты. Одинаковые тоже кладут разом: <b>сыграйте 12, 12, 12</b>.
twelve-days-lesson-5 = Шестёрки вам не побить, но ответ сравнивают с заходом, а это девятки. <b>Сыграйте 7, 7</b>: станет на две карты меньше.
twelve-days-lesson-6 = Зашли с тройки, а из равных карт сильнее сыгранная позже. <b>Сыграйте свою тройку.</b>
twelve-days-lesson-7 = Ваш заход, и у вас осталась одна карта. <b>Сыграйте её</b> — и подарок ваш!
twelve-days-lesson-end = Вот и первый подарок! В настоящей игре карты раздают снова, пока подарки не кончатся, и побеждает тот, у кого их больше.

## Tips in a first game

twelve-days-tip-lead = Ваш заход: самое время скинуть высокие карты.
twelve-days-tip-single = Чем ниже карта, тем она сильнее. Самая низкая берёт взятку.
twelve-days-tip-set = Одинаковых карт нужно хотя бы две, а сколько их в заходе — не важно.
twelve-days-tip-straight = По порядку кладут от двух карт. Сравнивают только меньшее число.
twelve-days-tip-shed = Ход без ★ взятку не возьмёт, зато карт у вас станет меньше.
twelve-days-tip-tie = Из равных карт сильнее поздняя: повторите лучшую — и вы впереди.
twelve-days-tip-no-answer = Отвечают тем же, с чего зашли, и не выше. Нечем — пасуют.
twelve-days-tip-gift-at-risk = Раздача вот-вот кончится. У кого больше всех карт, тот отдаст подарок.
twelve-days-tip-go-out = С последней картой раздача сразу кончается.

## Why one move is better than another: a sentence about the better one, in plain text.
## $count is its number, and $other the other move's.

twelve-days-difference-goes-out = Так вы сбрасываете все карты и получаете подарок.
twelve-days-difference-wins-trick = Так вы берёте взятку, и следующий заход ваш.
twelve-days-difference-unbeatable = Этот ход никому не побить.
twelve-days-difference-claims-trick = Так вы боретесь за взятку: ваш ход пока сильнее всех.
twelve-days-difference-stronger = Этот ход труднее побить: { $count } сильнее, чем { $other }.
twelve-days-difference-shuts-out = Так игроку с одной картой нечем ответить.
twelve-days-difference-protects-gift = Так карт у вас не больше всех, и риск отдать подарок меньше.
twelve-days-difference-keeps-set = Так не придётся разбивать одинаковые карты с числом { $low }.
twelve-days-difference-keeps-straight = Так не придётся разбивать карты по порядку от { $low } до { $high }.
twelve-days-difference-fewer-plays =
    Так остальные карты можно сбросить за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }, а не за { $other }.
twelve-days-difference-keeps-strong = Так сильная карта { $card } остаётся на потом.
twelve-days-difference-sheds-weaker = Так вы сначала избавляетесь от карт послабее.

## The Mini App: plain text

app-twelve-days-play = Сыграть
app-twelve-days-prompt-lead = Ваш заход: одна карта, несколько одинаковых или несколько по порядку.
app-twelve-days-prompt-pass = Ответить нечем, придётся пасовать.
app-twelve-days-prompt-answer = { twelve-days-prompt-answer } Или спасуйте.
app-twelve-days-supply = Осталось подарков:
app-twelve-days-gifts = Подарков:
app-twelve-days-led = Заход
app-twelve-days-best = Лучший ход во взятке
app-twelve-days-card-1 = 1, куропатка
app-twelve-days-card-2 = 2, горлицы
app-twelve-days-card-3 = 3, курица
app-twelve-days-card-4 = 4, певчая птица
app-twelve-days-card-5 = 5, золотые кольца
app-twelve-days-card-6 = 6, гусыня
app-twelve-days-card-7 = 7, лебедь
app-twelve-days-card-8 = 8, доярка
app-twelve-days-card-9 = 9, танцующая дама
app-twelve-days-card-10 = 10, скачущий лорд
app-twelve-days-card-11 = 11, волынщик
app-twelve-days-card-12 = 12, барабанщик
app-twelve-days-card-back = Закрытая карта
