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
house-rules-detail = Другие способы побеждать, ставить мины и открывать клетки
rule-next-game = Это изменение начнёт действовать со следующей игры.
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
status-laying = Создаю поле без угадывания…
status-thinking = Думаю…
status-autoplay = Играет компьютер
hint = Подсказка
hint-before-start = Пока ничего не известно: откройте любую клетку.
odds = Шансы
undo = Отменить
watch-solver = Пусть играет компьютер
tap-digs = Касание открывает
tap-flags = Касание ставит флажок
x-ray = Показать поле
coordinates = Показать координаты
refused = Такое поле создать нельзя
query-problem = В адресе ошибка
download-failed = Не удалось загрузить часть игры
won = Победа!
lost = Поражение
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

clipboard-empty = В буфере обмена нет ни текста, ни картинки.
clipboard-failed = Буфер обмена здесь недоступен.
clipboard-copy-by-hand = Скопируйте это:
clipboard-paste-by-hand = Вставьте код игры или ссылку:
file-too-large = Файл { $name } больше { $megabytes } МБ.
file-unreadable = { $name }: { $reason }
file-withheld = браузер не смог его прочитать
file-unsaved = Файл { $name } не сохранён: { $reason }
file-nowhere = Нет папки, чтобы сохранить { $name }.

## Results, records and replays

seconds = { $value } с
won-best = Победа и новый рекорд!
won-daily = Победа! { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
luck = Наугад: поневоле { $forced }, зря { $needless } · шанс { $chance }
details = Итоги игры
metric-time = Время
metric-estimate = Прогноз времени
metric-best = Прежний рекорд
metric-clicks = Клики
metric-clicks-value = лев. { $left }, прав. { $right }, аккорды { $chords }
metric-openings = Проёмы
metric-islands = Острова
metric-luck = Удача
metric-forced = Наугад поневоле
metric-needless = Наугад зря
continue = Продолжить
statistics = Статистика
stats-empty = Завершённых игр пока нет.
stats-won = Победы
stats-won-value = { $won } из { $played } ({ $rate })
stats-streak = Серия побед
stats-streak-longest = Рекорд: { $longest }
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
cannot-save-detail = Хранилище заполнено или недоступно для записи. Освободите место: игра повторяет попытки, пока открыта.
data-damaged = Часть данных повреждена и отложена
data-damaged-detail = Всё остальное в порядке.
data-newer = Данные более новой версии не тронуты
data-newer-detail = Обновите игру, чтобы ими пользоваться.
replay-gone = Повтор этой игры больше не хранится.
replay-place = Ход { $made } из { $count }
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
open-file = Открыть файл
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

## Learning, sound and accessibility

learn = Уроки
learn-offer = Впервые в «Сапёре»?
learn-offer-detail = Короткие уроки и задачи
lesson-place = { $number }. { $title }
lesson-leave = Закрыть урок
lesson-restart = Заново
settings-game = Игра и управление
settings-game-detail = Первый клик, метки, мышь и касания, помощь с рутиной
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
spoken-refused = Этот ход не сделан
value-pixels = { $value } пикс.
hint-start-cell = Это поле начинается с клетки с галочкой.
ended-elsewhere = Эта игра уже закончилась в другом окне
ended-elsewhere-detail = Оба результата есть в истории, а засчитан первый.
daily-first-try = В зачёт идёт первая попытка, перезапуск её завершит
daily-done = Сегодняшняя игра сыграна: эта попытка не в зачёт
daily-give-up = Сдать сегодняшнюю попытку и начать заново
daily-restart-cost = Считается только первая попытка. После перезапуска этот день не продлит серию.
daily-help-yes = Взять подсказку
daily-help-cost = С подсказкой сегодняшняя победа не войдёт в серию.
question-no = Играть дальше
try-again = Ещё раз
replay-leave = Закрыть повтор
stats-lost = Поражения
stats-abandoned = Брошено
history-abandoned = Брошена, { $time }
origin-daily-again = игра дня, повторная попытка
config-unused = В конфигурации ошибка, поэтому используется встроенная
file-no-dialog = Здесь нельзя показать окно выбора файла.
file-drop-instead = Перетащите файл в окно.
file-command-instead = Установите xdg-desktop-portal или zenity либо укажите файл в командной строке.
open-file-note = Запись (EVF, AVF, MVF, RMV, RAWVF), поле (MBF, текст), снимок экрана или резервная копия.
open-file-drop = Файл можно и перетащить в окно.
backup-advised = После долгого перерыва браузер может удалить ваши результаты. Резервная копия сохранит их.
help-mouse-flag-too = Ctrl+щелчок
more = Ещё…
more-tools = Ещё
controls-detail = Мышь, касания и клавиши
guessing-classic = Классика
guessing-none = Без угадывания
title-logic = Логика
guessing-classic-note = Случайные поля: иногда придётся угадывать.
guessing-none-note = Любое поле решается одной логикой.
best-time = Рекорд { $time }
share-done = пройдено { $share }
daily-new = Сегодня одно поле на всех
daily-in-progress = Начата: продолжайте
daily-won = Сегодня победа
daily-over = На сегодня всё
won-best-by = Победа! Рекорд улучшен на { $gain }
luck-none = Не нужна
metric-efficiency = Экономность
watch-replay-short = Повтор
details-short = Итоги
meaning-bbbv = Наименьшее число щелчков, чтобы открыть поле без флажков.
meaning-speed = Ваша скорость: нужные щелчки в секунду.
meaning-efficiency = Нужные щелчки против сделанных. С удачными аккордами выше 100%.
meaning-zini = Примерно наименьшее число щелчков с флажками и аккордами.
meaning-shapes = Пустые области и группы чисел вне их.
meaning-luck = Шанс уцелеть после всех ваших угадываний.
meaning-forced = Ни одна клетка не была заведомо безопасной.
meaning-needless = Безопасную клетку можно было найти.
status-odds = Вероятность мины
status-odds-estimated = Примерная вероятность мины
odds-beyond = в остальных { $risk }
odds-first-safe = Первый ход безопасен в любой клетке
odds-first-any = Первый ход может попасть на мину: везде { $risk }
help-replay-speed = Быстрее, медленнее
backup-note = В одном файле ваши игры, рекорды и настройки.
skin-tried-on = Это примерка оформления. Чтобы оставить его, укажите файл в поле `skin` темы в конфигурации.
setting-theme-note = Цвета и картинки всей игры.
setting-language-note = Автоматически значит как в системе.
setting-cell-size-note = Насколько крупно рисуется поле.
setting-first-click-note = Что гарантирует первый ход.
setting-click-chords-note = Число со всеми флажками открывает остальных соседей.
setting-question-marks-note = Повторная отметка меняет флажок на вопрос.
setting-volume-note = Насколько громки звуки игры.
setting-muted-note = Совсем без звука.
setting-reduce-motion-note = Всё появляется сразу, без анимации.
setting-ui-scale-note = Надписи и кнопки, насколько позволяет окно.
setting-swap-buttons-note = Левая кнопка ставит флажок, правая открывает.
setting-long-press-note = Сколько держать палец, чтобы поставить флажок.
setting-win-note = Открыть безопасные клетки, отметить мины или любое из двух.
setting-no-enclosed-mines-note = У каждой мины есть безопасный сосед.
setting-open-neighbours-note = Так проще, поэтому без рекордов.
setting-cheat-note = Можно подсмотреть мины. Это игра с помощью.
why = Почему?
why-choose = Выберите клетку, о которой хотите спросить.
help-why = Спросить о клетке
step-back = Предыдущий шаг
step-on = Следующий шаг
step-place = Шаг { $step } из { $steps }
lesson-link = Урок
study-impossible = Ни одна расстановка мин не подходит к этой позиции.
study-proved = Точно безопасно: { $safe }. Точно мин: { $mines }.
study-guess = Заведомо безопасных клеток нет. Риск лучшего хода { $risk }. Точно мин: { $mines }.
analyse = Анализ
analyse-this = Разобрать эту позицию
analyse-empty = Застряли в игре? Выберите плитку и нарисуйте здесь числа.
analyse-beyond = Клетки без числа: { $risk }
analyse-setup = Позиция
analyse-leave = Закрыть анализ
analyse-clear = Очистить поле
analyse-apply = Применить
analyse-paste = Вставить
analyse-copy = Копировать текстом
analyse-in-out = Текстом, ссылкой или снимком экрана
analyse-standard = Стандартные размеры и число мин
analyse-mines-note = Всего. Пусто, если неизвестно.
analyse-keys = С клавиатуры: стрелки двигают, цифра ставит число, Backspace закрывает клетку.
text-refused = Этот текст не удалось прочитать
show-proof = Доказательство
dismiss = Убрать

## Help with the routine

setting-click-flags = Клик по числу ставит флажки
setting-click-flags-note = Когда все закрытые соседи — мины. У таких игр свои рекорды.
setting-dim-numbers = Гасить готовые числа
setting-dim-numbers-note = Число со всеми флажками тускнеет, а с лишними — отмечается.
setting-keys-at-pointer = Клавиши действуют под указателем
setting-keys-at-pointer-note = Открытие, флажок и аккорд на клетке под мышью.
setting-hide-clock = Скрыть часы
setting-hide-clock-note = Время видно после конца игры.
setting-hide-aids = Скрыть подсказку и шансы
setting-hide-aids-note = Во время игры ни кнопки, ни клавиши не помогают.
hud-no-count = Число мин неизвестно
hud-no-clock = Часы скрыты
