## Records and recent form

style-any = Усі ігри
style-no-flags = Без прапорців
record-new = Новий рекорд: { $list }
record-without-flags = { $measure } без прапорців
recent-wins = Перемоги в останніх { $count }
today-best = Найкращий час
today-mean-time = Середній час
today-mean-speed = Середнє 3BV/s
today-mean-efficiency = Середня ощадність

## Charts

span-today = Сьогодні
span-week = 7 днів
span-month = 30 днів
span-year = Рік
span-all = Увесь час
chart-win-rate = Частка перемог
chart-too-few = За цей час замало ігор для графіка.
chart-wins = Перемоги по черзі, { $dates }
chart-games = Ігри по черзі, { $dates }
chart-lower-is-better = Що нижче, то швидше.
chart-higher-is-better = Що вище, то краще.
chart-points = Кожна точка — середнє з { $count }.
chart-line = Лінія — середнє з останніх { $count }.

## The history

filter-all = Усі
sort-date = Дата
mark-no-flags = без прапорців
mark-paused = з паузою
mark-imported = імпорт
mark-unknown-mode = невідомий режим

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Відхилено файлів: { $count }.
import-mended = Відновлено відсутніх записів: { $count }.
import-unsaved = Не збережено: { $count }. Звільніть місце та імпортуйте ті самі файли знову.
import-more = І ще: { $count }.
fault-not-importable = це не резервна копія гри і не запис (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = у ньому не відкрито жодної клітинки, імпортувати нічого
fault-no-replays = у теці немає записів (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = Ви випередили запис на { $gap }.
race-lost = Запис швидший на { $gap }.
race-tied = Нічия із записом.
race-outlasted = Ви дійшли до кінця, а запис зупинився на { $rival }.
race-further = Ви пройшли далі: { $own } проти { $rival } у записі.
race-out-ahead = Кінець на { $own }, з випередженням запису на { $gap }.
race-out-behind = Кінець на { $own }, з відставанням від запису на { $gap }.

## The window

records = Рекорди
chart-of = Графік: { $what }
chart-over = Період: { $span }
history-all = Усі ігри…
history-none = Немає ігор за цими фільтрами.
history-place = { $first }–{ $last } із { $count }
history-slider = Місце в списку
filter-ending = Підсумок: { $which }
order-newest = Спершу нові
order-oldest = Спершу давні
order-largest = Спершу більші
order-smallest = Спершу менші
order-best = Спершу кращі
order-worst = Спершу гірші
import-replays = Імпорт записів…
import-replays-note = Ваші ігри з інших програм можна додати до історії, окремо від тутешніх рекордів.
import-running = Імпорт: { $name }…
race = Гонка
race-start = Гонка з цим записом
race-leave = Вийти з перегонів
race-you = Ви
help-levels = Три рівні
setting-live-counters = Лічильники у грі
setting-live-counters-note = Час у сотих, клацання, ефективність і 3BV/s поруч із полем.
setting-instant-restart = Одразу нова гра після програшу
setting-instant-restart-note = Програна гра та її розбір лишаються в історії.
