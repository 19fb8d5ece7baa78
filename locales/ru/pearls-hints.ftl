# Why a hinted move is good. Each reason is plain text, shown after the move and a colon.

pearls-hint-colour =
    { $colour ->
        [yellow] жёлтые
        [red] красные
        [green] зелёные
        [blue] синие
        [turquoise] бирюзовые
       *[purple] фиолетовые
    }
pearls-hint-of-colour =
    { $colour ->
        [yellow] жёлтых
        [red] красных
        [green] зелёных
        [blue] синих
        [turquoise] бирюзовых
       *[purple] фиолетовых
    }
pearls-hint-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }

## Taking

pearls-reason-reaches = так вам хватит карт на бонус { $necklace }
pearls-reason-ends-game = стопка кончится, и начнётся последний круг
pearls-reason-jokers = джокеры подходят к любому цвету и не идут в минус
pearls-reason-builds = копим { pearls-hint-colour } на бонус { $necklace }
pearls-reason-denies = следующий игрок собирает { pearls-hint-colour }, а эти достанутся вам
pearls-reason-richest = это самое ценное в ряду — { pearls-hint-points }
pearls-reason-adds = { pearls-hint-of-colour } карт у вас станет { $cards }, и отложить их можно за один ход
pearls-reason-starts = начинаем собирать { pearls-hint-colour } — это { pearls-hint-points }

## Banking

pearls-reason-necklace = вы получите бонус { $necklace }, а всего — { pearls-hint-points }
pearls-reason-last-best = это ваш последний ход, и больше очков уже не набрать
pearls-reason-last-sheds = вы получите { pearls-hint-points }, а на руках этот жемчуг пойдёт в минус
pearls-reason-free-jokers = джокеры очков не дают, так что счёт не изменится
pearls-reason-end-near = стопка кончается, пора забрать { pearls-hint-points }
pearls-reason-makes-room = освободится место для карт из ряда, которые сейчас не помещаются
pearls-reason-scores = вы получите { pearls-hint-points } и освободите место на руках
pearls-reason-waits = жемчуг останется у вас, а новых карт для соперников в ряду не появится

## Passing

pearls-reason-nothing-to-gain = у вас не осталось карт, которые принесут очки
pearls-reason-keeps-cards = карты останутся у вас, а при равном счёте побеждает тот, у кого их больше
