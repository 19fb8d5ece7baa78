# Расклад дня.

command-daily = Расклад дня
place-daily = 📅 Расклад дня
daily-about = У всех одни и те же карты. Одна попытка, без подсказок. Обгоните лучшего из компьютеров как можно сильнее!
daily-only-try = Второй попытки в этом раскладе не будет.
daily-nobody = Сегодняшний расклад здесь ещё никто не доиграл.
daily-margin = Вы против лучшего компьютера: <b>{ $margin }</b>
daily-given-up = Расклад не доигран.
daily-hard = Сильный компьютер на вашем месте: <b>{ $margin }</b>
daily-hard-playing = Сильный компьютер ещё играет вашими картами…
daily-rank = Пока ваше место — <b>{ $place }</b> из { $of }
daily-final-rank = Ваше итоговое место — <b>{ $place }</b> из { $of }
daily-over = Этот день закончился. Уже есть новый расклад!
history-daily-rank = 📅 место { $place } из { $of }
daily-late = Расклад доигран уже на другой день, поэтому места в таблице нет.
daily-streak =
    { $count ->
        [one] 🔥 { $count } день подряд
        [few] 🔥 { $count } дня подряд
       *[many] 🔥 { $count } дней подряд
    }
daily-tomorrow = Разбор и новые карты — в полночь по { $zone }.
daily-shared = { $game } · расклад дня, { $date }: { $margin } 🔥{ $streak }

button-daily = 📅 Расклад дня
button-daily-play = Сыграть: { $game }
button-daily-go-on = Продолжить: { $game }
button-daily-finish = { $emblem } Доиграть расклад за { $date }
button-daily-join = 📅 Сыграть расклад дня
button-daily-share = Поделиться
button-daily-yesterday = { $emblem } Разбор за вчера

refused-daily-used = Сегодняшняя попытка уже использована. Новые карты будут завтра.
refused-daily-unaided = В раскладе дня нет подсказок и отмены хода.
refused-daily-locked = Этими картами ещё играют другие. Откроется завтра, вместе с новым раскладом.
