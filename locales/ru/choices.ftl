choice-back = ‹ Назад
