# The deal of the day.

refused-daily-unaided = The deal of the day is played without hints or Undo.
refused-daily-locked = Others are still playing these cards. This opens when the day is over, at midnight UTC.
place-daily = 📅 Deal of the day
refused-daily-used = You have had today’s try. New cards come at midnight UTC.
