## The path

path-go-on = Продолжить
path-board = поле { $number } из { $count }
path-endless = новое поле
path-task = Откройте всё поле. Угадывать не нужно, а недоказанный ход не принимается.
path-best = Безупречно
path-best-note = Каждый ход доказан, и без подсказок.
path-done = Пройдено
path-star-note = Звезда даётся за поле без отклонённых ходов и подсказок.
path-refusals = Отклонено: { $count }
path-hints = Подсказок: { $count }
path-previous = Предыдущее
path-another = Новое похожее поле
path-leave = Закрыть поле
path-none-found = На этот раз поле не нашлось. Попробуйте ещё раз.
path-chapter = Глава
path-drill = Задачи
path-spoken = пройдено: { $done } из { $count }, звёзд: { $stars }

## Pencil marks

pencil = Карандаш
pencil-marks = Пометки карандашом
pencil-suppose = Если мина, если безопасно
pencil-if = Если…
pencil-tint = Цвет
pencil-wipe = Стереть
pencil-wipe-all = Стереть все пометки
pencil-down = Отложить карандаш
pencil-suppose-how = Нажмите на клетку раз — «если мина», ещё раз — «если безопасно». Это не ходы.
pencil-tint-how = Нажимайте на клетки, чтобы закрасить их, и на кнопку, чтобы сменить цвет. Это не ходы.
