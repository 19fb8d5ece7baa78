# Чем хорош ход из подсказки. Простой текст, идёт после хода и двоеточия.

twelve-days-reason-goes-out = вы остаётесь без карт и получаете подарок
twelve-days-reason-wins-then-one-play = этот ход никому не побить, а остальные карты можно сыграть за раз
twelve-days-reason-wins-trick = вы берёте взятку и становитесь запевалой
twelve-days-reason-unbeatable = этот ход никому не побить
twelve-days-reason-one-play-left =
    { $count ->
        [1] у вас останется всего одна карта
       *[other] остальные карты потом можно сыграть за один ход
    }
twelve-days-reason-shuts-out = игрок с одной картой не сможет ответить
twelve-days-reason-protects-gift = карт станет меньше, чем у соперника, — так проще сберечь подарок
twelve-days-reason-sheds =
    { $count ->
        [one] одной картой меньше
        [few] уходят сразу { $count } карты
       *[many] уходят сразу { $count } карт
    }
twelve-days-reason-fights-for-lead = есть шанс забрать взятку и стать запевалой
twelve-days-reason-sheds-loner = уходит карта, к которой у вас нет ни одинаковых, ни соседних
twelve-days-reason-keeps-strong = карта { $card } остаётся у вас, чтобы потом забрать взятку

twelve-days-reason-no-answer = вам нечем ответить
twelve-days-reason-keeps-set = не придётся разбивать одинаковые карты ({ $card })
twelve-days-reason-keeps-straight = не придётся разбивать карты по порядку от { $low } до { $high }
twelve-days-reason-saves = карту { $card } лучше приберечь на потом
