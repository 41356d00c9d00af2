## Records and recent form

style-any = Все игры
style-no-flags = Без флажков
record-new = Новый рекорд: { $list }
record-without-flags = { $measure } без флажков
recent-wins = Победы в последних { $count }
today-best = Лучшее время
today-mean-time = Среднее время
today-mean-speed = Среднее 3BV/s
today-mean-efficiency = Средняя экономность

## Charts

span-today = Сегодня
span-week = 7 дней
span-month = 30 дней
span-year = Год
span-all = Всё время
chart-win-rate = Доля побед
chart-too-few = За этот срок слишком мало игр для графика.
chart-wins = Победы по порядку, { $dates }
chart-games = Игры по порядку, { $dates }
chart-lower-is-better = Чем ниже, тем быстрее.
chart-higher-is-better = Чем выше, тем лучше.
chart-points = Каждая точка — среднее из { $count }.
chart-line = Линия — среднее из последних { $count }.

## The history

filter-all = Все
sort-date = Дата
mark-no-flags = без флажков
mark-paused = с паузой
mark-imported = импорт
mark-unknown-mode = неизвестный режим

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Отклонено файлов: { $count }.
import-mended = Восстановлено недостающих записей: { $count }.
import-unsaved = Не сохранено: { $count }. Освободите место и импортируйте те же файлы снова.
import-more = И ещё: { $count }.
fault-not-importable = это не резервная копия игры и не запись (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = в нём не открыта ни одна клетка, импортировать нечего
fault-no-replays = в папке нет записей (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = Вы обогнали запись на { $gap }.
race-lost = Запись быстрее на { $gap }.
race-tied = Ничья с записью.
race-outlasted = Вы дошли до конца, а запись остановилась на { $rival }.
race-further = Вы прошли дальше: { $own } против { $rival } у записи.
race-out-ahead = Конец на { $own }, с опережением записи на { $gap }.
race-out-behind = Конец на { $own }, с отставанием от записи на { $gap }.

## The window

records = Рекорды
chart-of = График: { $what }
chart-over = Период: { $span }
history-all = Все игры…
history-none = Нет игр по этим фильтрам.
history-place = { $first }–{ $last } из { $count }
history-slider = Место в списке
filter-ending = Итог: { $which }
order-newest = Сначала новые
order-oldest = Сначала старые
order-largest = Сначала большие
order-smallest = Сначала малые
order-best = Сначала лучшие
order-worst = Сначала худшие
import-replays = Импорт записей…
import-replays-note = Ваши игры из других программ можно добавить в историю, отдельно от здешних рекордов.
import-running = Импорт: { $name }…
race = Гонка
race-start = Гонка с этой записью
race-leave = Выйти из гонки
race-you = Вы
help-levels = Три уровня
setting-live-counters = Счётчики в игре
setting-live-counters-note = Время в сотых, щелчки, эффективность и 3BV/s рядом с полем.
setting-instant-restart = Сразу новая игра после проигрыша
setting-instant-restart-note = Проигранная игра и её разбор остаются в истории.
