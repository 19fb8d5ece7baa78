# Чем лучший ход отличается от другого. Простой текст, одно предложение о лучшем ходе.
# $other — число для другого хода.

twelve-days-difference-goes-out = Так вы остаётесь без карт и получаете подарок.
twelve-days-difference-sure-trick = Этот ход никому не побить, так что взятка ваша.
twelve-days-difference-fewer-plays =
    { $count ->
        [one] Остальные карты потом уйдут за { $count } ход, а не за { $other }.
        [few] Остальные карты потом уйдут за { $count } хода, а не за { $other }.
       *[many] Остальные карты потом уйдут за { $count } ходов, а не за { $other }.
    }
twelve-days-difference-claims-trick = Так вы боретесь за взятку: ваш ход пока сильнее всех.
twelve-days-difference-keeps-strong = Так у вас остаётся самая сильная ваша карта — { $card }.
twelve-days-difference-fewer-cards = Так на руках остаётся меньше карт: { $count } против { $other }.
twelve-days-difference-stronger = Такой ход труднее побить: { $card } сильнее, чем { $other }.
twelve-days-difference-keeps-set =
    Так у вас { $count ->
        [one] остаётся { $count } карта
        [few] остаются { $count } карты
       *[many] остаются { $count } карт
    } с числом { $card }: их можно сыграть разом.
twelve-days-difference-keeps-straight = Так не придётся разбивать карты по порядку от { $low } до { $high }.
twelve-days-difference-keeps-card = Так карта { $card } остаётся у вас на потом.
