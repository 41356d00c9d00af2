## Where the clicks went. $moves is a list of the three kinds of move.

move-open = відкрити { $cell }
move-flag = прапорець { $cell }
move-chord = акорд { $cell }
move-off-board = клік повз поле
fewest-clicks = Найменша знайдена кількість кліків, якщо знати, де міни: { $count }
clicks-unused-flags = Кліки на прапорці, що не знадобилися жодному акорду: { $count }
clicks-costly-chords = Кліки, втрачені на акордах, дорожчих за прості кліки: { $count }
clicks-missed-chords = Кліки, які заощадив би акорд: { $count }
clicks-worst = Найгірший випадок на { $time }, хід { $number }. Зіграно ({ $count }): { $moves }
clicks-cheaper = Вистачило б ({ $count }): { $moves }
clicks-leave-out = Нічого з цього не було потрібно.
findings-only-clicks = Помилок, поганих здогадок і довгих затримок немає, але кліки можна було заощадити.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Рух вказівника: { $moving }. Очікування, коли було видно безпечну клітинку: { $waiting }. Решта: { $rest }.
time-slowest = { $pattern } (× { $count }): тут пішло найбільше, у середньому { $wait } за звичних { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Ставте прапорець, лише якщо зіграєте за ним акорд.
habit-costly-chords = Відкривайте клітинки по одній, коли акорд із прапорцями потребує більше кліків.
habit-missed-chords = Грайте акорд, коли він відкриває одразу кілька клітинок.
habit-idle-clicks = Позбудьтеся кліків, які нічого не роблять.
habit-waiting = { $pattern }: тут ви чекаєте { $wait }, а зазвичай { $usual }. Навчіться бачити це одразу.
habit-saving = { $advice } Це заощадить близько { $time } за гру на полі { $board } (враховано ігор: { $games }).

## Times in the statistics

means-of-last = Середнє за останні { $count } перемог
sum-of-levels = Сума трьох рівнів
best-by-bbbv = Найкращий час для кожного 3BV

## The window

coach = Кліки й секунди
coach-note = Щоб грати швидше: куди вони пішли
coach-back = Помилки й вгадування
coach-back-note = Назад до зауважень
detour-key = Виберіть вид кліків, щоб побачити найгірший випадок: хрестики — ваші ходи, великі позначки — коротший шлях.
way = Мінімум кліків: { $count }
way-own = У вас — { $clicks }.
way-note = Пройдіть по кроках цей шлях: він знає, де міни.
way-next = Далі: { $step }
stats-times = Час
chart-both-kinds = Імпортовані й нові ігри разом
chart-imported = Квадрати — імпортовані ігри.
