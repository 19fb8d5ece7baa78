### The Mini App. These are plain text, and most must fit a small button.

button-open-app = 🃏 Стол
# Telegram shows one menu button in every language.
app-menu-button = 🃏

## Around the table

app-tables = Мои столы
app-no-tables = Сейчас вы нигде не играете. Начните игру в чате, и она появится здесь.
app-new-table = Новый стол
app-to-chat = В чат
app-close = Закрыть
app-moves = Все ходы
app-no-moves = Ходов ещё не было.
app-dealt = Карты розданы.
app-react = Отправить смайлик
# The same in every language.
app-reactions = 👏 😄 😮 😢 🤔 ❤️
app-hint = Подсказка
app-undo = Отменить мой ход
app-pause = Остановить часы
app-resume = Продолжить
app-watching = Вы смотрите игру
app-back = Я снова здесь
app-uncover = Показать карты
app-begin = Начать
app-rematch = Реванш
app-result = Итоги
app-skip = Промотать
app-pass = Пас
app-passed = пас
app-lift-more = Добавьте карты
app-rules = Правила
# Before the score that a last move would end the game with.
app-total = итог
app-card-in-no-move = Этой картой сейчас сходить нельзя.
app-no-taking-now = В последнем круге брать карты нельзя.
app-lesson-move = В этом шаге урока нужны другие карты.
app-your-turn = Ваш ход!
app-named-turn = { $name }, ваш ход
app-pass-the-phone = Передайте телефон: ходит { $name }
app-turn-of = Ходит { $name }…
app-gathering = Игроки собираются
app-asked = Ждём ответа: { $names }
app-lobby = Карты появятся здесь, как только игра начнётся.
app-no-page = В эту игру играют в чате.
app-over = Игра окончена
app-lesson-over = Урок пройден!
app-daily-in-chat = Ваше место среди сегодняшних игроков — в чате.
app-rematch-called = Вас зовут на реванш. Сыграете?
app-winners = { $count ->
    [one] Побеждает { $names }!
   *[other] Общая победа: { $names }!
}

## For screen readers

app-hand = Ваши карты
app-row = Ряд
app-cards = Карт:
app-computer = Компьютер
app-away = На этом месте играет компьютер
app-clock = Осталось времени на ход
app-sending = Отправляю…

## Trouble

app-offline = Нет связи. Подключаюсь…
app-not-sent = Не удалось отправить. Проверьте связь и попробуйте ещё раз.
app-unsure = Пока не знаю, получилось ли. Это будет видно на столе, как только вернётся связь.
app-stuck = Стол не загружается: возможно, плохая связь или слишком старый браузер. Игру можно продолжить в чате.
app-open-again = Закройте эту страницу и откройте её заново из чата.
app-broken = Стол не загрузился. С игрой всё в порядке: её можно продолжить в чате.
app-reload = Попробовать снова
app-no-seat = Этот стол — для игроков и участников их группы. Если вы в ней состоите, нажмите там «Мои карты» или другую мою кнопку и откройте стол снова.
app-turn-is-over = Этот ход уже прошёл.
app-unreachable = Я не могу вам написать. Сначала нажмите «Старт» в нашем чате.
app-bad-request = Не могу разобрать этот запрос.
app-busy = Сейчас я перегружен. Попробую ещё раз, а пока можно играть в чате.
app-too-many-pages = У вас открыто слишком много столов. Закройте один, и этот подключится.
