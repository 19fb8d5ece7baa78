# Разбор игры: итог, лучший ход и самые дорогие ошибки.

review-percent = { $percent }%

review-verdict-no-choices = В этой игре выбирать вам не пришлось.
review-praise = Хорошая игра! { $verdict }
review-verdict-clean = Явных ошибок не нашлось.
review-verdict-slips = { review-sound }, а промахи обошлись недорого.
review-verdict-declined = { review-sound }, но упущена верная выгода.
review-verdict-turned = { review-sound }. Один момент мог повернуть игру.
review-verdict-lessons = { review-sound }, а на паре моментов можно поучиться.
review-verdict-beginning = Каждая игра чему-нибудь учит. Посмотрим на эту.
review-sound = В важные моменты удачных ходов — { $sound } из { $moves }

review-heading = 🔎 Разбор · { $game }
review-starting = Смотрю ваши ходы…
review-progress = Смотрю ваши ходы: { $bar } { $done } из { $total }
review-queued = ⏳ Ваш разбор ждёт своей очереди: сначала я закончу с другими партиями. Он появится прямо здесь, просить ещё раз не нужно.
review-failed = Не получилось закончить разбор. Попросите его ещё раз.
review-chart = Ваши шансы на победу
review-best =
    🌟 Ваш лучший ход — на шаге { $step }:
    <b>{ $move }</b>
review-slip = { $mark } Шаг { $step }: шансы { $chance } вместо { $better }
review-declined = { $mark } Шаг { $step }: упущена верная выгода
review-moment = <b>{ $mark } Шаг { $step } из { $last }</b>
review-best-moment = <b>{ $mark } Ваш лучший ход, шаг { $step } из { $last }</b>
review-with-chances = { $title } · шансы на победу
review-played = Сыграно: { $move }
review-better = Лучше: { $move }
review-tempting = Другой ход: { $move }

button-review-move = { $mark } Шаг { $step }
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

hint-alone = 💡 { $move }.
hint-compared = Шансы на победу — { $chance }. Другой ход: { $other } — { $other_chance }.
hint-about-equal = Примерно так же хорошо: { $other }.
hint-only-move = 💡 { $move }. Других ходов нет.
hint-by-normal = 💡 { $move }. Сильный компьютер сейчас недоступен, это совет среднего.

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
