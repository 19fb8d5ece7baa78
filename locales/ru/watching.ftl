### Watching a game without a seat. Messages are HTML.

button-watch = 👀 Смотреть
button-watch-live = 👀 Смотреть вживую
button-refresh = 🔄 Обновить
button-step-through = 🎞 По шагам
watch-instead = Вы не играете за этим столом. Чтобы следить за игрой, нажмите под ним «Смотреть».
watch-members-only = Эту игру могут смотреть только участники её группы. Если вы в ней состоите, нажмите там любую мою кнопку и попробуйте снова.
watch-unreadable = После этой игры в правилах исправили ошибку, поэтому показать её дальше я не могу.
moved-by-stand-in = { $move } (🤖 ход компьютера)
