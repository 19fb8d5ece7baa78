### Всё вокруг стола: сбор игроков, рамка руки, итог. Сообщения — в HTML.
### Имена стоят только в именительном падеже, глаголы об игроках — не в прошедшем времени.

## Имена

nameless = Игрок { $number }
somebody = Кто-то
names-and = { $names } и { $last }
level-easy = лёгкий
level-normal = средний
level-hard = сильный
# По семь на уровень, через запятую с пробелом.
computer-names-easy = Пуговка, Пончик, Кнопка, Бублик, Ириска, Пушок, Клякса
computer-names-normal = Барсук, Выдра, Сорока, Бобр, Ёжик, Енот, Цапля
computer-names-hard = Профессор, Адмирал, Сфинкс, Баронесса, Звездочёт, Капитан, Старый Лис
place-group = 👥 { $group }
place-topic = 👥 { $group } · стол { $number }
place-nameless = Ваша группа
place-solo = 🤖 Игра с компьютером
place-lesson = 🎓 Урок

## Время

seconds = { $count } сек
minutes = { $count } мин
hours = { $count } ч
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}

## Сбор игроков

lobby-choose = <b>🎲 Во что сыграем?</b>
player-range = Игроков: { $fewest }–{ $most }
lobby-players = <b>За столом: { $count }</b>
lobby-empty = За столом пока никого.
lobby-host = ведёт игру
lobby-goes-first = первый ход
lobby-asked = Ждём ответа: { $names }
lobby-knocked = Осталось нажать «Старт» в личном чате: { $names }
lobby-open-chat = 👉 { $name }, нажмите <b>«Играю»</b>, а в личном чате — кнопку внизу (<b>«Старт»</b> или <b>«Запустить»</b>).
lobby-needs = 👉 { $count ->
    [one] Нужен ещё { $count } игрок.
    [few] Нужны ещё { $count } игрока.
   *[many] Нужно ещё { $count } игроков.
} Нажмите <b>«Играю»</b> или добавьте компьютер кнопкой с 🤖
lobby-ready = 👉 Хотите играть — нажмите <b>«Играю»</b>. Когда все соберутся, { $name } нажимает <b>«Начать»</b>.
lobby-full = 👉 Все места заняты. { $name }, нажмите <b>«Начать»</b>.
lobby-closed = Этот стол закрыт.
lobby-expired = Игра так и не началась, и стол закрыт.
lobby-cut-off = Я не могу писать в группе, поэтому стол закрыт. Вернуть мне это право может администратор группы.
option-clock = ⏱ { $time } на ход
no-clock = ⏱ Без часов
option-clock-about = На ход — { $time }, потом его сделает за вас компьютер.
option-hints = { $value ->
    [on] 💡 Подсказки: да
   *[off] 💡 Подсказки: нет
}
button-join = ✋ Играю
button-leave = Выйти
button-begin = ▶️ Начать
button-add-computer = 🤖 { $level }
button-remove-computer = Убрать 🤖
button-youngest = Я младше всех
button-rules-link = Правила
button-more-link = Ещё…
button-other-game = 🎲 Другая игра
button-open-chat = Открыть личный чат
button-to-group = Вернуться в группу
button-not-now = Не сейчас
open-the-chat = { $name }, карты придут вам в личный чат. Откройте его и нажмите кнопку внизу (<b>«Старт»</b> или <b>«Запустить»</b>).
seated = ✅ Вы за столом. Когда игра начнётся, ваши карты придут сюда.
seated-host = ✅ Вы за столом. Вернитесь в группу и, когда все соберутся, нажмите <b>«Начать»</b>. Ваши карты придут сюда.
rematch-question = { $game }: сыграем ещё раз?
running-lobby = Здесь уже открыт стол: нажмите под ним <b>«Играю»</b>.
running-game = Вы здесь уже играете. Сначала доиграйте или прервите игру: /endgame
running-solo = У вас уже идёт игра с компьютером. Чтобы начать новую, доиграйте или прервите эту.

## Во время игры

your-turn = <b>▶️ Ваш ход.</b>
turn-of = Сейчас ходит { $name }…
turn-in-private = 👉 { $name }, ваш ход: нажмите <b>«Мои карты»</b>.
reminder = ⏰ Компьютер сделает ход за вас { $when }.
tip = 🎓 { $tip }
hand-missed = ⏰ Время вышло, и прошлый ход за вас сделал компьютер.
hand-away = 💤 Вы пропустили два хода, и за вас играет компьютер.
hand-left = Вы вышли из игры, вашими картами играет компьютер. Пока она не кончилась, можно вернуться.
hand-removed = Вас убрали из-за этого стола.
status-stand-in = 💤 — за игрока ходит компьютер.
status-paused = ⏸ Пауза — до вашего хода или пока не нажмут «Продолжить».
paused-by = ⏸ { $names } { $count ->
    [one] берёт
    [few] берут
   *[many] берут
} паузу — до своего хода или пока не нажмут «Продолжить».
status-resting = 💤 Все отошли. Игра ждёт, пока кто-нибудь нажмёт «Я здесь».
status-stopped = ⏹ Эта игра не доиграна.
status-cut-off = ⚠️ Я не могу писать в группе. Доиграть можно здесь.
departure = { $name } выходит из игры. Место пока держит компьютер.
departure-for-good = { $name } выбывает из игры. На этом месте доиграет компьютер.
new-host = Теперь игру ведёт { $name }.
table-menu = Что сделать?
which-table = Какой стол?
confirm-leaving = { $name }, выйти из игры? Вашими картами будет играть компьютер. Если не вернётесь до конца игры, вам засчитают поражение.
confirm-leaving-last = { $name }, кроме вас, людей за столом нет. Если вы выйдете, игра закончится. Выйти?
confirm-ending = Прервать игру для всех?
confirm-ending-solo = Прервать эту игру?
giving-up = Это значит сдаться: вам засчитают поражение.
whom-to-remove = Кого убрать из-за стола?
lesson-skipped = Урок закрыт. Пройти его можно в любое время.
button-my-hand = 🃏 Мои карты
button-hint = Подсказка
button-pause = ⏸ Пауза
button-resume = ▶️ Продолжить
button-back = ✋ Я здесь
button-more = Ещё…
button-table = Показать стол
button-kick = Убрать игрока
button-end = Прервать игру
button-close-table = Закрыть стол
button-really-leave = Да, выйти
button-really-end = Да, прервать
button-close = Отмена
button-skip-lesson = Пропустить урок
button-play-solo = ▶️ Сыграть с компьютером

## Конец игры

result-winners = 🏆 { $count ->
    [one] Побеждает <b>{ $names }</b>!
   *[other] Победу делят <b>{ $names }</b>!
}
series = { $count ->
    [1] Победы после первой игры:
    [one] Победы после { $count } игры:
   *[other] Победы после { $count } игр:
} { $wins }
stopped = ⏹ Игра прервана, победителя нет.
stopped-by = ⏹ { $name } прерывает игру. Победителя нет.
stopped-deserted = ⏹ Все вышли из-за стола, игра окончена.
stopped-idle = ⏹ Целую неделю никто не ходил, игра окончена.
button-rematch = 🔄 Реванш
