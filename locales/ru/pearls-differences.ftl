# Чем лучший ход отличается от другого. Простой текст, одно предложение о лучшем ходе.
# $other — число для другого хода.

pearls-of-cards-of-colour =
    { $colour ->
        [joker] джокеров
        [yellow] жёлтых карт
        [red] красных карт
        [green] зелёных карт
        [blue] синих карт
        [turquoise] бирюзовых карт
       *[purple] фиолетовых карт
    }

pearls-difference-final-score = Так в итоге выходит на { pearls-hint-points } больше.
pearls-difference-tie-break = Счёт тот же, но при равенстве побеждает тот, у кого больше карт: { $count } против { $other }.
pearls-difference-necklace =
    { $other ->
        [0] Так вы сразу получаете бонус { $necklace }.
       *[other] Так вы получаете бонус { $necklace }, а не { $other }.
    }
pearls-difference-ends-game = Так сразу начинается последний круг.
pearls-difference-plays-on = Так последний круг ещё не начинается.
pearls-difference-reach =
    { $other ->
        [0] Так вам хватает карт на бонус { $necklace }.
       *[other] Так вам хватает карт на бонус { $necklace }, а не только на { $other }.
    }
pearls-difference-less-at-risk = Конец близко, а так на руках меньше уйдёт в минус: { pearls-hint-points }, а не { $other }.
pearls-difference-jokers = Так у вас больше джокеров: { $count } против { $other }.
pearls-difference-richer = Эти карты дороже: { pearls-hint-points } против { $other }.
pearls-difference-denies = Так вы оставляете без этих { pearls-of-cards-of-colour } соперника, который их собирает и ходит следом.
pearls-difference-banks-more = Так вы сразу получаете { pearls-hint-points }, а не { $other }.
pearls-difference-longer = Так у вас больше карт одного цвета: { $count } против { $other }.
pearls-difference-collects = Так вы берёте карты на { pearls-hint-points }, а отложить можно и позже.
pearls-difference-fewer-colours = Так на руках меньше разных цветов: { $count } против { $other }.
pearls-difference-room = Так на руках больше свободных мест: { $count } против { $other }.
pearls-difference-holds = Так { pearls-of-cards-of-colour } на руках будет { $count }, а не { $other }.
