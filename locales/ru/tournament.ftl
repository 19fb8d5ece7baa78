### Турниры. Сообщения — в HTML.

command-tournament = Турнир для большой компании
tournament-title = 🏆 <b>Турнир</b> · { $game }
tournament-place = Тур { $round }, стол { $number }
points-and-tenths = { $whole },{ $tenths }

## Запись

tournament-rounds = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[many] { $count } туров
}
tournament-length = { $rounds }, всего примерно { $count } мин.
tournament-about = Я рассажу всех по столам. Первое место за столом — 12 баллов, последнее — 0. Без подсказок.
tournament-guests-are-friendly = Стол с гостем идёт в зачёт турнира, но не в /top.
tournament-players = <b>Участников: { $count }</b>
tournament-signed-up = ✅ Вы в турнире. Когда начнётся первый тур, карты придут сюда.
tournament-closed = Этот турнир закрыт без результата.
button-tournament = 🏆 Турнир
button-remove-own-guest = ➖ Мой гость
button-call-off = Отменить турнир
button-really-call-off = Да, отменить
button-really-end-tournament = Да, завершить
button-keep-tournament = Нет, играем

## Табло

tournament-round = <b>Тур { $round } из { $rounds }</b>
tournament-after-round = После тура { $round } из { $rounds }
tournament-break = <b>Перерыв. Дальше тур { $round } из { $rounds }</b>
tournament-table-line = Стол { $number }: { $names }
tournament-table-won = Стол { $number }: 🏁 победа — { $names }
tournament-table-deserted = Стол { $number }: все ушли, баллов нет
tournament-waiting = Со следующего тура: { $names }
tournament-sitting-out = 💤 Пропускают: { $names }
tournament-tie-break = <i>При равных баллах решают победы, затем последний тур.</i>
tournament-deals = ⏳ Раздам карты { $when }.
tournament-in-a-moment = меньше чем через минуту
tournament-paused = ⏸ Турнир на паузе. Продолжить может организатор или администратор.
tournament-nobody-left = 💤 Играть некому. Следующий тур начнётся, когда кто-нибудь нажмёт «Играю».
tournament-finished = <b>Турнир окончен!</b>
tournament-ended-early = <b>Турнир завершён досрочно.</b> Доигранные партии засчитаны.
tournament-confirm-ending = Завершить турнир для всех? Набранные баллы останутся, а недоигранные партии не засчитаются.
tournament-confirm-calling-off = Отменить турнир для всех?
tournament-confirm-removing = { $name }: убрать этого игрока из турнира насовсем? Если у игрока есть гости, выйдут и они.
button-watch-table = 👀 Стол { $number }
button-watch-table-short = 👀 { $number }
button-deal-now = ▶️ Раздать
button-end-tournament = Завершить
button-all-standings = 📋 Вся таблица
button-again = 🔄 Ещё раз

## В личном чате

tournament-gained = 🏆 Баллы турнира: { $points }
tournament-own-place = { $name }: <b>{ $place }-е место</b> из { $players } · баллы: <b>{ $points }</b>
tournament-your-table = Тур { $round } из { $rounds }: ваш <b>стол — { $number }</b>. С вами: { $names }.
tournament-you-sit-out = 💤 Вы пропускаете туры, баллы остаются за вами. Нажмите «Я здесь», чтобы сыграть в следующем.
tournament-confirm-leaving = { $name }, выйти из игры? За вас будет ходить компьютер. Если не вернётесь до конца партии, займёте последнее место и будете пропускать туры, пока не запишетесь снова.
tournament-wait-here = ✅ Вы играете со следующего тура. Карты придут сюда.
button-sit-out = Я пока не играю

## Короткие ответы

tournament-you-are-in = Вы в турнире!
tournament-next-round = Вы играете со следующего тура. Карты придут в личный чат.
tournament-you-are-out = Вы больше не играете в турнире.
tournament-guest-added = Гость записан и сядет за ваш стол.
tournament-dealt = Карты розданы! Ваши — в личном чате.
tournament-no-hand = В этом туре вы не играете. Нажмите «Играю», чтобы сыграть в следующем.
tournament-no-hand-yet = Сейчас у вас нет карт. В следующем туре они придут в личный чат.
tournament-in-groups = Турнир проводят в группе: отправьте /tournament там.
tournament-usage = Я не знаю такой игры. Отправьте просто /tournament или добавьте игру и число туров: /tournament жемчужина 3
tournament-members-only = Этот турнир — для участников его группы. Если вы в ней, нажмите «Играю» там.
tournament-whom-to-remove = Чтобы убрать игрока из турнира, отправьте /kick с его именем или в ответ на его сообщение.
refused-tournament-is-on = Здесь уже идёт турнир. Нажмите «Играю» под его табло.
refused-tournament-over = Этот турнир окончен. Начать новый: /tournament
refused-tournament-begun = Турнир уже начался.
refused-tournament-full = Все места в турнире заняты: их всего { $most }. Но можно смотреть.
refused-tournament-table = На турнире это может только организатор или администратор, на табло в группе. Выйти можно командой /leave
refused-household-too-large = Гости сидят с тем, кто их привёл, а мест за столом в этой игре — { $most }.
refused-no-such-rounds = Туров может быть от 1 до { $most }.
refused-no-guest = У вас здесь нет гостей.
refused-not-entered = Сначала запишитесь на турнир.
refused-not-the-organiser = Это может только организатор или администратор группы. Выйти из турнира можно командой /leave
refused-organiser-begins = Турнир начинает организатор. Если за { $seconds } сек ничего не изменится, сможет любой участник.
refused-round-under-way = Этот тур уже начался.
refused-last-round = Уже идёт последний тур. Приходите на следующий турнир!
refused-out-of-the-tournament = Вас убрали из этого турнира. В следующем сыграть можно.
