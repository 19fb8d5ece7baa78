### Вопрос перед ходом и отмена хода.

undone = Ход отменён.
refused-undo-with-people = Отменить ход можно, только когда все соперники — компьютеры.
refused-nothing-to-undo = В этой раздаче нет вашего хода, который можно отменить.
button-undo = ↩️ Отменить

button-confirming = { $value ->
        [on] ☝️ Переспрашивать ход: да
       *[off] ☝️ Переспрашивать ход: нет
    }
button-offer-confirming = ☝️ Переспрашивать перед ходом
confirming-on = Буду переспрашивать перед каждым ходом. Выключить это можно в /settings.
confirm-move = Ходим так?
button-other-move = Другой ход…
