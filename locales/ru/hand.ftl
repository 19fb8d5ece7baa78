### Подпись под картами игрока и список ходов. Сообщения — в HTML.

hand-your-turn = ▶️ <b>Ваш ход</b>
transcript = 📜 <b>Все ходы</b>
transcript-deal = <b>Раздача { $number }</b>
transcript-none = Ходов пока не было.
button-moves = 📜 Ходы
# Для ряда из четырёх кнопок.
button-hint-short = 💡 Совет
button-undo-short = ↩️ Отмена
button-earlier-moves = ← Раньше
button-later-moves = Позже →
button-back-to-the-game = ‹ Вернуться к игре
turn-of-guest = 👉 { $name }, ваш ход. { $keeper }, нажмите <b>«Мои карты»</b> и передайте телефон.
