# Разбор партии: итог, лучший ход и самые дорогие ошибки.

review-percent = { $percent }%

review-verdict-no-choices = В этой партии выбирать вам не пришлось.
review-verdict-clean = Чистая партия: ошибок не нашлось!
review-verdict-slips = Хорошая игра! { review-sound }, остальное — мелочи.
review-verdict-turned = { review-sound }. Один момент мог повернуть партию.
review-verdict-lessons = { review-sound }, а на паре моментов можно поучиться.
review-verdict-beginning = Каждая партия чему-нибудь учит. Посмотрим на эту.
review-sound = Удачных ходов — { $sound } из { $moves }

## Что печатает `igroteka review`

review-mark-best = лучший ход
review-mark-mistake = ошибка
review-instead = Лучше: { $move } — { $chance }. { $difference }
review-rather-than = { $difference } Другой вариант: { $move } — { $chance }.
review-account-about = Каждый ход, где был выбор, и шансы выиграть партию после него.
refused-reviews-used-up = Разборов за сутки уже { $most }, мне пора отдохнуть. Попросите завтра или посмотрите партию сами.
refused-reviews-waiting = Я ещё разбираю другие ваши партии. Попросите снова, когда закончу.
place-practice = 🔁 Ещё одна попытка
hint-compared = 💡 { $move } — шансы { $chance }, а у хода { $other } — { $other_chance }. { $difference }
hint-about-equal = { $hint }. Примерно так же хорош ход { $other }.
hint-by-normal = { $hint }. Сильный компьютер сейчас недоступен, это совет среднего.
