## Where the clicks went. $moves is a list of the three kinds of move.

move-open = открыть { $cell }
move-flag = флажок { $cell }
move-chord = аккорд { $cell }
move-off-board = клик мимо поля
fewest-clicks = Наименьшее найденное число кликов, если знать, где мины: { $count }
clicks-unused-flags = Клики на флажки, которые не пригодились ни одному аккорду: { $count }
clicks-costly-chords = Клики, потерянные на аккордах дороже простых кликов: { $count }
clicks-missed-chords = Клики, которые сэкономил бы аккорд: { $count }
clicks-worst = Худший случай на { $time }, ход { $number }. Сыграно ({ $count }): { $moves }
clicks-cheaper = Хватило бы ({ $count }): { $moves }
clicks-leave-out = Ничего из этого не требовалось.
findings-only-clicks = Ошибок, плохих догадок и долгих заминок нет, но клики можно было сэкономить.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Движение указателя: { $moving }. Ожидание, когда была видна безопасная клетка: { $waiting }. Остальное: { $rest }.
time-slowest = { $pattern } (× { $count }): здесь ушло больше всего, в среднем { $wait } при обычных { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Ставьте флажок, только если сыграете по нему аккорд.
habit-costly-chords = Открывайте клетки по одной, когда аккорд с флажками требует больше кликов.
habit-missed-chords = Играйте аккорд, когда он открывает сразу несколько клеток.
habit-idle-clicks = Избавьтесь от кликов, которые ничего не делают.
habit-waiting = { $pattern }: здесь вы ждёте { $wait }, а обычно { $usual }. Научитесь видеть это сразу.
habit-saving = { $advice } Это сэкономит около { $time } за игру на поле { $board } (учтено игр: { $games }).

## Times in the statistics

means-of-last = Среднее за последние { $count } побед
sum-of-levels = Сумма трёх уровней
best-by-bbbv = Лучшее время для каждого 3BV

## The window

coach = Клики и секунды
coach-note = Чтобы играть быстрее: куда они ушли
coach-back = Ошибки и угадывания
coach-back-note = Назад к замечаниям
detour-key = Выберите вид кликов, чтобы увидеть худший случай: крестики — ваши ходы, крупные метки — путь короче.
way = Минимум кликов: { $count }
way-own = У вас — { $clicks }.
way-note = Пройдите по шагам этот путь: он знает, где мины.
way-next = Далее: { $step }
stats-times = Время
chart-both-kinds = Импортированные и новые игры вместе
chart-imported = Квадраты — импортированные игры.
