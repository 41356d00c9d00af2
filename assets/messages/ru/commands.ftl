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

backup-exported = Экспортировано игр: { $games }.
records-empty = Игр пока нет.
records-games = Игр в истории: { $count }
records-daily = Серия игр дня: { $days }
records-none-count = Только игры с помощью, повторы и тренировки.
records-not-won = Поражений: { $lost }, брошено: { $abandoned }.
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

## What is wrong with a file. Each follows its name and a colon.

fault-missing = такого файла нет
fault-denied = нет прав на чтение
fault-folder = это папка, а не файл
fault-device = это канал или устройство, а не файл
fault-too-large = файл слишком велик: предел — { $megabytes } МБ
fault-not-text = это не текстовый файл в UTF-8 или UTF-16 с меткой BOM
fault-unknown-kind = это не запись (EVF, AVF, RMV, MVF, RAWVF) и не поле (MBF или строки из * и .)
fault-backup = это резервная копия, а не поле или запись: импортируйте её
fault-archive = это архив: сначала распакуйте его, а затем откройте или импортируйте файлы из него
fault-several-games = это набор из нескольких игр (EVFS): импортируйте его и откройте их из истории
fault-no-mines = на этом поле нет мин, играть на нём нельзя
unwritten-extension = имя должно оканчиваться на .evf или .rawvf для записи либо на .mbf или .txt для поля
unwritten-no-moves = для записи нужны ходы, а их нет: сохраните поле как .mbf или .txt
unwritten-house-rule = другие программы не воспроизведут игру с такими правилами: сохранить можно только поле
backup-foreign = это не резервная копия этой игры
backup-newer = копия создана более новой версией игры
backup-unsaved = не удалось сохранить игры из копии
backup-unread = в копии нет данных, которые не удалось прочитать
backup-left-out = копия вмещает не больше { $megabytes } МБ, поэтому пропущены самые старые записи: { $count }
backup-cut-short = копия оборвана, поэтому импортировано только её начало
backup-damaged = пропущены повреждённые строки копии: { $count }
backup-dropped = не удалось сохранить записи или другие части копии: { $count }
