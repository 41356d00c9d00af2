### Russian. Model-written: no native speaker has checked it.

## The language

language-name = Русский
decimal-separator = ,

## Names

app-name = Сапёр
level-beginner = Новичок
level-intermediate = Любитель
level-expert = Эксперт
level-tournament = Турнир
level-relaxed = Спокойный
theme-dark = Тёмная
theme-light = Светлая
theme-classic = Классика
theme-contrast = Контрастная
board-spec = { $width } × { $height } · { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }

## Menus

tagline = Читайте цифры. Отмечайте мины.
custom = Особый
custom-detail = Любой размер
custom-title = Своё поле
custom-width = Ширина
custom-height = Высота
custom-mines = Мины
custom-range = от { $least } до { $most }
custom-wrong = Нужно от { $least } до { $most }
custom-one-cell = Нужны хотя бы две клетки
custom-density = Мины занимают { $percent }% клеток
custom-unplayable = Исправьте выделенное значение.
erase = Стереть
play = Играть
back = Назад
paused = Пауза
paused-detail = { $board } · { $seconds } с
menu = Меню
step-down = Предыдущее
step-up = Следующее
resume = Продолжить
back-to-board = Вернуться к полю
new-game = Новая игра
same-board = То же поле заново
title-screen = Главное меню
settings = Настройки
controls = Управление

## Settings

on = Вкл.
off = Выкл.
setting-theme = Тема
setting-cell-size = Размер клетки
setting-first-click = Первый ход
setting-question-marks = Знаки вопроса
setting-click-chords = Аккорд щелчком по цифре
house-rules = Свои правила
house-rules-note = В начатой игре правила не меняются.
setting-win = Для победы
setting-no-enclosed-mines = Без окружённых мин
setting-open-neighbours = Открывать и соседние
setting-cheat = Чит-клавиши
setting-no-guess = Без угадывания
setting-logic = Логика
logic-any = Любая
logic-single = Одна цифра
logic-pairs = Пары
logic-hard = Сложная
win-reveal = Открыть
win-flags = Отметить
win-either = Как угодно
first-click-opening = С областью
first-click-safe = Безопасный
first-click-any = Без гарантий

## Controls

help-goal = Откройте все клетки без мин. Цифра показывает, сколько мин в восьми клетках вокруг. Когда все её флажки стоят, аккорд откроет остальные.
help-undo = Отменить проигрыш
help-touch = Касания
help-touch-open = Касание
help-touch-flag = Долгое нажатие; кнопка с лопатой меняет их местами
help-touch-chord = Касание цифры
help-touch-zoom = Двумя пальцами
help-touch-pan = Перетаскивание
help-mouse = Мышь
help-keyboard = Клавиатура
help-open = Открыть
help-flag = Флажок
help-chord = Аккорд
help-zoom = Масштаб
help-zoom-in = Приблизить
help-zoom-out = Отдалить
help-pan = Сдвиг
help-cursor = Курсор
help-open-or-chord = Открыть, аккорд
help-mouse-open = Левая кнопка
help-mouse-flag = Правая кнопка
help-mouse-chord = Щелчок по цифре, обе кнопки, средняя или Shift+щелчок
help-mouse-zoom = Ctrl+колесо, на большом поле просто колесо
help-mouse-pan = Тянуть с Ctrl или средней кнопкой
key-arrows = Стрелки
key-space = Пробел
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо

## Around the board

status-repeated = Снова то же поле
status-big-board = Колесо — масштаб, Ctrl+мышь — сдвиг
status-big-board-touch = Один палец — сдвиг, два — масштаб
status-win-by-flags = Отметьте все мины и только их
status-aided = { $status } · с помощью
status-no-guess = { $status } · без угадывания
status-laying = Создаю поле без угадывания…
status-thinking = Думаю…
status-odds = Вероятность мины в процентах
status-odds-estimated = Примерная вероятность мины в процентах
status-autoplay = Играет компьютер
hint = Подсказка
hint-before-start = Пока ничего не известно: откройте любую клетку.
odds = Шансы
undo = Отменить
stop = Стоп
watch-solver = Пусть играет компьютер
tap-digs = Касание открывает
tap-flags = Касание ставит флажок
x-ray = Показать поле
coordinates = Показать координаты
refused = Такое поле создать нельзя
query-problem = В адресе ошибка
won = Победа!
lost = Поражение
result = { $time } · 3BV { $bbbv } · { $speed } 3BV/с
hud-mines-left = Осталось мин: { $count }
hud-seconds = Секунд: { $count }
face-calm = Спокойное лицо
face-tense = Напряжённое лицо
face-dead = Мёртвое лицо
face-cool = Лицо в тёмных очках
config-problem = Действует последняя исправная конфигурация
config-unwatched = Правки конфигурации потребуют перезапуска
no-display = Графического экрана нет, поэтому игра пойдёт в терминале.

## The clipboard and files

clipboard-empty = В буфере обмена нет текста.
clipboard-failed = Буфер обмена недоступен: { $reason }
clipboard-copy-by-hand = Скопируйте это:
clipboard-paste-by-hand = Вставьте код игры или ссылку:
file-too-large = Файл { $name } больше { $megabytes } МБ.
file-unreadable = { $name }: { $reason }
file-withheld = браузер не смог его прочитать
file-unsaved = Файл { $name } не сохранён: { $reason }
file-nowhere = Нет папки, чтобы сохранить { $name }.
file-no-dialog = Выбор файла здесь недоступен. Перетащите файл в окно.

## The terminal game

text-goal-reveal = Откройте все клетки без мин.
text-goal-flags = Откройте клетку, затем отметьте все мины и только их.
text-goal-either = Откройте все клетки без мин или отметьте все мины и только их.
text-help = РЯД СТОЛБЕЦ — открыть, f РЯД СТОЛБЕЦ — поставить или снять флажок, c РЯД СТОЛБЕЦ — аккорд, h — подсказка, ? — справка, q — выход.
text-help-cheat = x показывает всё поле, а r — ряд и столбец каждой клетки.
text-start-at = Это поле начинается с { $cell }: сначала откройте эту клетку.
text-round = Ход { $round }. Осталось мин: { $mines }.
text-won = Вы победили за { $rounds ->
        [one] { $rounds } ход
        [few] { $rounds } хода
       *[many] { $rounds } ходов
    }!
text-lost = Вы проиграли за { $rounds ->
        [one] { $rounds } ход
        [few] { $rounds } хода
       *[many] { $rounds } ходов
    }: в клетке { $cell } была мина.
text-quit = Игра прервана после { $rounds ->
        [one] { $rounds } хода
        [few] { $rounds } ходов
       *[many] { $rounds } ходов
    }.
text-aided = { $ending } Игра шла с помощью.
text-marked-numbers = { $count ->
        [1] Выделенная цифра
       *[other] Выделенные цифры
    }: { $list }
text-marked-cells = { $count ->
        [1] Выделенная клетка
       *[other] Выделенные клетки
    }: { $list }
text-unreadable = Это не ход. Введите ряд и столбец, например 1 2, или ? для справки.
text-long-line = Эта строка слишком длинная для хода.
text-outside = Клетка вне поля: ряды от 1 до { $rows }, столбцы от 1 до { $columns }.
text-already-open = Клетка { $cell } уже открыта.
text-flagged = На { $cell } стоит флажок. Сначала снимите его: f { $cell }.
text-idle-chord = Аккорд на { $cell } ничего не даст: нужна открытая цифра со всеми флажками и закрытая клетка рядом.
text-needs-cheat = Для этого игру нужно запустить с --cheat.
text-no-mines-yet = Мины расставляются при открытии первой клетки.
text-no-window = В этой сборке нет окна, поэтому игра пойдёт в терминале.

## Other commands

solve-impossible = Невозможно: { $reason }
solve-none = нет
solve-safe-cell = ок
solve-safe = Безопасные: { $list }
solve-mines = Мины: { $list }
solve-best-safe = Лучший ход: { $cell }, безопасный
solve-best-guess = Лучший ход: { $cell }, вероятность мины { $risk }
solve-hint = Подсказка для { $list }: { $reason }
solve-estimated = Слишком сложно для подсчёта: вероятности примерные, доказано может быть не всё
backup-exported = Экспортировано игр: { $games }.
records-empty = Игр пока нет.
records-games = Игр в истории: { $count }
records-daily = Серия игр дня: { $days }
records-only-aided = Только игры с помощью и тренировки.
records-won = Побед: { $won } из { $played } ({ $rate }%).
records-streak = Серия { $now }, лучшая { $longest }.
autoplay-seeded = { $board }, начиная с сида { $seed }
autoplay-result = Побед: { $won } из { $played } на { $board }: { $rate }% (интервал 95%: от { $low }% до { $high }%)
report-board = Поле
report-result = Итог
report-won = победа
report-lost = поражение
report-unfinished = не окончена
report-estimate = Прогноз
report-efficiency = КПД
report-clicks = левых { $left }, правых { $right }, аккордов { $chords }

## Hints

marked-safe = { $cells ->
        [1] выделенная клетка безопасна
       *[other] выделенные клетки безопасны
    }
marked-mines = { $cells ->
        [1] в выделенной клетке мина
       *[other] в выделенных клетках мины
    }
hint-zero = Рядом с выделенным 0 мин нет, поэтому { marked-safe }.
hint-full = По выделенным цифрам все мины вокруг цифры { $number } уже найдены, поэтому { marked-safe }.
hint-no-choice = Рядом с выделенной цифрой { $number } всего { $number ->
        [one] { $number } закрытая клетка
        [few] { $number } закрытые клетки
       *[many] { $number } закрытых клеток
    }, поэтому { marked-mines }.
hint-no-choice-left = Выделенные цифры исключают столько клеток, что у цифры { $number } нет выбора, поэтому { marked-mines }.
hint-one-one-safe = Шаблон 1-1: мина одной единицы обязательно касается и другой, поэтому { marked-safe }.
hint-one-two-safe = Шаблон 1-2: одна из мин двойки обязательно касается и единицы, поэтому { marked-safe }.
hint-one-two-mine = Шаблон 1-2: у двойки с единицей только одна общая мина, поэтому вторая — в выделенной клетке.
hint-one-two-one-safe = Шаблон 1-2-1: мины стоят напротив единиц, поэтому { marked-safe }.
hint-one-two-one-mines = Шаблон 1-2-1: у двойки с каждой единицей только одна общая мина, поэтому { marked-mines }.
hint-one-two-two-one-safe = Шаблон 1-2-2-1: мины стоят напротив двоек, поэтому { marked-safe }.
hint-one-two-two-one-mines = Шаблон 1-2-2-1: у каждой двойки с её единицей только одна общая мина, поэтому { marked-mines }.
hint-reduced-safe = Вычтите клетки, ясные по выделенным цифрам, и останется шаблон { $pattern }, поэтому { marked-safe }.
hint-reduced-mines = Вычтите клетки, ясные по выделенным цифрам, и останется шаблон { $pattern }, поэтому { marked-mines }.
hint-twins-safe = Все мины одной выделенной цифры { $number } обязательно касаются и другой, поэтому { marked-safe }.
hint-pair-safe = Общих мин с выделенной цифрой { $giver } цифре { $taker } уже хватает, поэтому { marked-safe }.
hint-pair-mines = У выделенной цифры { $giver } общих мин с цифрой { $taker } не больше { $taker }, поэтому { marked-mines }.
hint-reduced-pair-safe = Вычтите клетки, ясные по выделенным цифрам: { $giver } и { $taker } сходятся, только если { marked-safe }.
hint-reduced-pair-mines = Вычтите клетки, ясные по выделенным цифрам: { $giver } и { $taker } сходятся, только если { marked-mines }.
hint-chain-safe = Все выделенные цифры верны одновременно, только если { marked-safe }.
hint-chain-mines = Все выделенные цифры верны одновременно, только если { marked-mines }.
hint-count-safe = Решает счётчик мин: { $clues ->
        [1] выделенная цифра сходится
       *[other] выделенные цифры сходятся
    } с ним, только если { marked-safe }.
hint-count-mines = Решает счётчик мин: { $clues ->
        [1] выделенная цифра сходится
       *[other] выделенные цифры сходятся
    } с ним, только если { marked-mines }.
hint-only-count-safe = Решает счётчик мин: мин нет, поэтому все клетки безопасны.
hint-only-count-mines = Решает счётчик мин: мин столько же, сколько закрытых клеток, поэтому в каждой мина.
tease-clues = Взгляните на { $clues ->
        [1] выделенную цифру
       *[other] выделенные цифры
    }. Спросите ещё раз, чтобы узнать ответ.
tease-count = Взгляните на { $clues ->
        [1] выделенную цифру
       *[other] выделенные цифры
    } и счётчик мин. Спросите ещё раз, чтобы узнать ответ.
tease-only-count = Взгляните на счётчик мин. Спросите ещё раз, чтобы узнать ответ.
tease-wrong-flag = По { $clues ->
        [1] выделенной цифре
       *[other] выделенным цифрам
    } видно, что есть неверный флажок. Спросите ещё раз, какой.
tease-wrong-flag-count = По { $clues ->
        [1] выделенной цифре
       *[other] выделенным цифрам
    } и счётчику мин видно, что есть неверный флажок. Спросите ещё раз, какой.
advice-wrong-flag = { $cells ->
        [1] Неверный флажок
       *[other] Неверные флажки
    }. { $reason }
advice-guess = Заведомо безопасных клеток нет. Лучше всего рискнуть в выделенной: риск { $risk }.
advice-rough-guess = Позиция слишком велика для полного расчёта. Выделенная клетка — ход наугад с риском около { $risk }.
advice-done = Искать больше нечего.
verdict-mine = Эту мину можно было вычислить.
verdict-mine-by-count = Эту мину можно было вычислить по счётчику.
verdict-safe = Был безопасный ход.
verdict-safe-by-count = Счётчик мин давал безопасный ход.
verdict-guess = Пришлось угадывать: ваш риск { $risk }, лучший { $best }.
verdict-fair-guess = Пришлось угадывать, и риск { $risk } был разумным.
verdict-unsettled = Безопасный ход не найден, но позиция слишком велика для уверенности.
percent = { $value }%

## Results, records and replays

seconds = { $value } с
won-best = Победа и новый рекорд!
won-daily = Победа! { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
result-finer = Клики { $clicks } · IOE { $efficiency } · ZiNi { $zini }
luck-none = Без угадывания: чистая логика
luck = Наугад: поневоле { $forced }, зря { $needless } · шанс { $chance }
details = Итоги игры
metric-skill = Мастерство
metric-time = Время
metric-estimate = Прогноз времени
metric-best = Прежний рекорд
metric-clicks = Клики
metric-clicks-value = лев. { $left }, прав. { $right }, аккорды { $chords }
metric-efficiency = КПД (IOE)
metric-openings = Проёмы
metric-islands = Острова
metric-luck = Удача
metric-forced = Наугад поневоле
metric-needless = Наугад зря
metric-survival = Шанс выжить
continue = Продолжить
statistics = Статистика
stats-empty = Завершённых игр пока нет.
stats-games = Игры
stats-won = Победы
stats-won-value = { $won } из { $played } ({ $rate })
stats-streak = Серия побед
stats-streak-value = сейчас { $now }, рекорд { $longest }
stats-chart = Время последних побед ({ $count })
stats-chart-range = От { $fastest } до { $slowest }, сначала старые
stats-best = Лучшее время
stats-history = История
history-won = Победа за { $time }
history-lost = Поражение, { $time }
origin-practice = тренировка
origin-aided = с помощью
origin-known = знакомое поле
backup = Резервная копия
backup-export = Экспорт
backup-import = Импорт
backup-imported = Импортировано игр: { $games }. Уже было: { $known }.
cannot-save = Сохранить не удаётся, но играть можно
data-damaged = Часть данных повреждена и отложена
data-newer = Данные более новой версии не тронуты
watch-replay = Смотреть повтор
replay-gone = Повтор этой игры больше не хранится.
replay-place = Повтор · ход { $made } из { $count }
moment-forced = вынужденный риск
moment-needless = лишний риск
moment-mistake = ошибка
pause = Пауза
move-back = На ход назад
move-on = На ход вперёд
scrub = Место в повторе
take-over = Играть отсюда

## Sharing

daily = Игра дня
daily-streak = { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
status-start = Начните с клетки с галочкой
open = Открыть
open-file = Открыть файл
open-file-note = Повтор (EVF, AVF, RMV, RAWVF), поле (MBF, текст) или резервная копия. Файл можно и перетащить в окно.
paste-code = Вставить код
paste-code-note = Код или ссылка от друга дают то же поле и ту же первую клетку. Работает и Ctrl+V в главном меню.
share = Поделиться полем
copy-code = Кодом
copy-link = Ссылкой
save-as = Сохранить в файл
copied = Скопировано.
saved = Сохранено: { $place }
code-refused = Это не код игры
file-unopened = Этот файл не открывается
exchange-failed = Не получилось

## Refusals

no-guess-board = Поле без угадывания
no-guess-board-of-logic = Поле без угадывания (логика: { $logic })
refused-no-mines = На нём нет мин.
refused-enclosing = { $board }. Без окружённых мин на таком поле их не больше { $most }.
refused-enclosed-mine = У мины в { $cell } нет безопасного соседа, а правила запрещают окружённые мины.
refused-too-small = { $kind } требует сторон от { $side } и не меньше { $area ->
        [one] { $area } клетки
        [few] { $area } клеток
       *[many] { $area } клеток
    }.
refused-too-many = { $board }. { $kind } при таком размере вмещает не больше { $most ->
        [one] { $most } мины
        [few] { $most } мин
       *[many] { $most } мин
    }.
refused-too-few = { $board }. { $kind } при таком размере требует не меньше { $fewest ->
        [one] { $fewest } мины
        [few] { $fewest } мин
       *[many] { $fewest } мин
    }.
refused-not-found = { $board }. Для сида { $seed } поле без угадывания не найдено. Попробуйте другой.
code-missing = Здесь нет кода игры.
code-character = В коде игры не бывает символа { $character }.
code-mistyped = Код игры неполный или с опечаткой.
code-newer = Этот код из более новой версии игры.

## Lessons

lesson-numbers-title = Что значит цифра
lesson-numbers-intro = Цифра — это число мин в восьми клетках вокруг. Найдите 1 с одним закрытым соседом: там её мина. Затем откройте все безопасные клетки.
lesson-numbers-praise = Отлично. Когда все мины цифры найдены, остальные её соседи безопасны.
lesson-flags-title = Флажки
lesson-flags-intro = Флажком отмечают мину, в которой уверены. Отметьте каждую правой кнопкой или долгим нажатием, затем откройте остальные клетки.
lesson-flags-praise = Хорошо. Флажки помнят мины за вас, а клетку с флажком не открыть случайно.
lesson-chords-title = Аккорды
lesson-chords-intro = Нажмите на цифру, у которой стоят все флажки, и остальные соседи откроются разом. Это аккорд. Пройдите поле только аккордами и флажками.
lesson-chords-praise = Так играют быстро. Аккорд верит вашим флажкам, так что ставьте их наверняка.
lesson-one-one-title = Шаблон 1-1
lesson-one-one-intro = У края две единицы. Мина первой — в одной из двух клеток, которых касается и вторая, значит, третья клетка второй безопасна. Начните с неё.
lesson-one-one-praise = Верно. Ищите 1-1 там, где стена закрытых клеток упирается в край.
lesson-one-two-title = Шаблон 1-2
lesson-one-two-intro = Найдите 1 рядом с 2. Общая мина у них только одна, поэтому в клетке за двойкой мина, а клетка перед единицей безопасна. Начните с неё.
lesson-one-two-praise = Отлично. 1-2 работает вдоль любой прямой стены, в обе стороны.
lesson-one-two-one-title = Шаблон 1-2-1
lesson-one-two-one-intro = 1-2-1 вдоль стены — это 1-2, прочитанное с двух концов. Мины стоят напротив единиц, а клетка напротив двойки безопасна. Пройдите поле.
lesson-one-two-one-praise = Хорошо. В 1-2-1 мины всегда напротив единиц.
lesson-one-two-two-one-title = Шаблон 1-2-2-1
lesson-one-two-two-one-intro = 1-2-2-1 вдоль стены — это два 1-2 спиной к спине. Мины стоят напротив двоек, а клетки напротив единиц безопасны. Пройдите поле.
lesson-one-two-two-one-praise = Хорошо. В 1-2-2-1 мины всегда напротив двоек.
lesson-reducing-title = Сокращение цифр
lesson-reducing-intro = Вычитайте из цифры известные мины: 2 рядом с одним флажком — это 1. Вычтите флажки, найдите оставшийся шаблон и пройдите поле.
lesson-reducing-praise = Отлично. За большими цифрами часто прячутся уже знакомые шаблоны.
lesson-counting-title = Подсчёт мин
lesson-counting-intro = Одних цифр здесь мало, но мин осталось всего две. Поймите, где они нужны цифрам: все остальные клетки безопасны.
lesson-counting-praise = Именно. Под конец игры взгляните на счётчик мин, прежде чем угадывать.
lesson-guessing-title = Как угадывать
lesson-guessing-intro = Заведомо безопасных клеток нет, придётся угадывать. Переберите расстановки двух последних мин и откройте клетку, где мина бывает реже всего.
lesson-guessing-praise = Верный выбор. Даже лучший ход может проиграть, но меньше риска — больше побед.
lesson-opened-mine = Это мина. { $reason }
lesson-flagged-safe = Здесь нет мины. { $reason }
lesson-unproved = Это ещё не доказано. { $reason }
lesson-unproved-flag = Мина здесь не доказана: вероятность { $risk }. Отмечайте только те, в которых уверены.
lesson-flag-first = Мины нет, но сначала флажки. { $reason }
lesson-chord-instead = Клетка безопасна, но откройте её аккордом: нажмите на цифру, у которой стоят все флажки.
lesson-riskier-guess = Риск в этой клетке { $risk }. Найдите ту, где он всего { $best }.

## Learning, sound and accessibility

learn = Уроки
learn-offer = Впервые в «Сапёре»?
learn-offer-detail = Хватит десяти коротких уроков
learn-done = Пройден
lesson-place = { $number }. { $title }
lesson-next = Дальше
lesson-list = Все уроки
lesson-restart = Заново
settings-game = Игра
settings-sound = Звук
settings-accessibility = Доступность
setting-language = Язык
language-auto = Как в системе
setting-volume = Громкость
setting-muted = Без звука
setting-reduce-motion = Меньше движения
setting-ui-scale = Масштаб меню
setting-swap-buttons = Поменять кнопки мыши
setting-long-press = Удержание
value-percent = { $value }%
value-ms = { $value } мс
help-keys-cursor-note = С Shift на пять клеток
help-fit = Всё поле
spoken-cell = Ряд { $row }, столбец { $column }: { $look }
spoken-hidden = закрыто
spoken-empty = пусто
spoken-flag = флажок
spoken-question = знак вопроса
spoken-mine = мина
spoken-wrong-flag = неверный флажок
spoken-opened = { $count ->
        [one] Открыта { $count } клетка
        [few] Открыты { $count } клетки
       *[many] Открыто { $count } клеток
    }
spoken-nothing = Без изменений
