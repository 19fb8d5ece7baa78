# Разбор игры: итог, лучший ход и самые дорогие ошибки.

review-percent = { $percent }%

review-verdict-no-choices = В этой игре выбирать вам не пришлось.
review-verdict-clean = Чистая игра: ошибок не нашлось!
review-verdict-slips = Хорошая игра! { review-sound }, остальное — мелочи.
review-verdict-turned = { review-sound }. Один момент мог повернуть игру.
review-verdict-lessons = { review-sound }, а на паре моментов можно поучиться.
review-verdict-beginning = Каждая игра чему-нибудь учит. Посмотрим на эту.
review-sound = В важные моменты удачных ходов — { $sound } из { $moves }

review-heading = 🔎 Разбор · { $game }
review-progress = Смотрю ваши ходы: { $bar } { $done } из { $total }
review-queued = ⏳ Ваш разбор ждёт своей очереди: сначала я закончу с другими партиями. Он появится прямо здесь, просить ещё раз не нужно.
review-failed = Не получилось закончить разбор. Попросите его ещё раз.
review-chart = Ваши шансы на победу
review-best =
    🌟 Ваш лучший ход — { $number }-й:
    <b>{ $move }</b>
review-slip = { $mark } Ход { $number }: шансы { $chance } вместо { $better }
review-moment = <b>{ $mark } Ход { $number } из { $moves }</b> · шансы на победу
review-best-moment = <b>{ $mark } Ваш лучший ход, { $number } из { $moves }</b> · шансы на победу
review-played = <b>{ $chance }</b> Сыграно: { $move }
review-better = <b>{ $chance }</b> Лучше: { $move }
review-tempting = <b>{ $chance }</b> Другой ход: { $move }

button-review-move = { $mark } Ход { $number }
button-review-back = ↩️ К разбору
button-review-next = Дальше ›
button-replay = 🎞 Вся игра
button-try-again = 🔁 Переиграть с этого места
button-try-once-more = 🔁 Ещё раз

refused-reviews-used-up = Разборов за сутки уже { $most }, мне пора отдохнуть. Попросите завтра или посмотрите игру сами.
refused-reviews-waiting = Я ещё разбираю другие ваши игры. Попросите снова, когда закончу.

## Ещё одна попытка

place-practice = 🔁 Ещё одна попытка
practice-uncounted = Это была тренировка, она никуда не засчитывается.

## Подсказки

hint-compared = 💡 { $move } — шансы { $chance }, а { $other } — { $other_chance }. { $difference }
hint-about-equal = { $hint }. Примерно так же хорошо: { $other }.
hint-by-normal = { $hint }. Сильный компьютер сейчас недоступен, это совет среднего.

## Счёт против каждого уровня

stats-level =
    Побед против { $level ->
        [easy] лёгкого
        [normal] среднего
       *[hard] сильного
    }: { $wins } из { $games }

## Что печатает `igroteka review`

review-mark-best = лучший ход
review-mark-mistake = ошибка
review-instead = Лучше: { $move } — { $chance }. { $difference }
review-rather-than = { $difference } Другой вариант: { $move } — { $chance }.
review-account-about = Каждый ход, где был выбор, и шансы выиграть игру после него.
