### Ukrainian. Model-written: no native speaker has checked it.

## The language

language-name = Українська
decimal-separator = ,

## Names

app-name = Сапер
level-beginner = Новачок
level-intermediate = Аматор
level-expert = Експерт
level-tournament = Турнір
level-relaxed = Спокійний
theme-dark = Темна
theme-light = Світла
theme-classic = Класична
theme-contrast = Контрастна
board-spec = { $width } × { $height } · { $mines ->
        [one] { $mines } міна
        [few] { $mines } міни
       *[many] { $mines } мін
    }

## Menus

tagline = Читайте цифри. Позначайте міни.
custom = Особливий
custom-detail = Будь-який розмір
custom-title = Власне поле
custom-width = Ширина
custom-height = Висота
custom-mines = Міни
custom-range = від { $least } до { $most }
custom-wrong = Треба від { $least } до { $most }
custom-one-cell = Треба хоча б дві клітинки
custom-density = Міни займають { $percent }% клітинок
custom-unplayable = Виправте виділене значення.
erase = Стерти
play = Грати
back = Назад
paused = Пауза
paused-detail = { $board } · { $seconds } с
menu = Меню
step-down = Попереднє
step-up = Наступне
resume = Продовжити
back-to-board = Назад до поля
new-game = Нова гра
same-board = Те саме поле знову
title-screen = Головне меню
settings = Параметри
controls = Керування

## Settings

on = Увімк.
off = Вимк.
setting-theme = Тема
setting-cell-size = Розмір клітинки
setting-first-click = Перший хід
setting-question-marks = Знаки питання
setting-click-chords = Акорд кліком по цифрі
house-rules = Власні правила
house-rules-note = У розпочатій грі правила не змінюються.
setting-win = Для перемоги
setting-no-enclosed-mines = Без оточених мін
setting-open-neighbours = Відкривати й сусідні
setting-cheat = Чит-клавіші
setting-no-guess = Без вгадування
setting-logic = Логіка
logic-any = Будь-яка
logic-single = Одна цифра
logic-pairs = Пари
logic-hard = Складна
win-reveal = Відкрити
win-flags = Позначити
win-either = Як завгодно
first-click-opening = З ділянкою
first-click-safe = Безпечний
first-click-any = Без гарантій

## Controls

help-goal = Відкрийте всі клітинки без мін. Цифра показує, скільки мін у восьми клітинках довкола. Коли всі її прапорці стоять, акорд відкриє решту.
help-undo = Скасувати поразку
help-touch = Дотики
help-touch-open = Дотик
help-touch-flag = Довгий дотик; кнопка з лопатою міняє їх місцями
help-touch-chord = Дотик до цифри
help-touch-zoom = Двома пальцями
help-touch-pan = Перетягування
help-mouse = Миша
help-keyboard = Клавіатура
help-open = Відкрити
help-flag = Прапорець
help-chord = Акорд
help-zoom = Масштаб
help-zoom-in = Наблизити
help-zoom-out = Віддалити
help-pan = Зсув
help-cursor = Курсор
help-open-or-chord = Відкрити, акорд
help-mouse-open = Ліва кнопка
help-mouse-flag = Права кнопка
help-mouse-chord = Клік по цифрі, обидві кнопки, середня або Shift+клік
help-mouse-zoom = Ctrl+колесо, на великому полі просто колесо
help-mouse-pan = Тягнути з Ctrl або середньою кнопкою
key-arrows = Стрілки
key-space = Пробіл
key-up = Вгору
key-down = Вниз
key-left = Вліво
key-right = Вправо

## Around the board

status-repeated = Знову те саме поле
status-big-board = Колесо — масштаб, Ctrl+миша — зсув
status-big-board-touch = Один палець — зсув, два — масштаб
status-win-by-flags = Позначте всі міни й лише їх
status-aided = { $status } · з допомогою
status-no-guess = { $status } · без вгадування
status-laying = Створюю поле без вгадування…
status-thinking = Думаю…
status-odds = Імовірність міни у відсотках
status-odds-estimated = Приблизна ймовірність міни у відсотках
status-autoplay = Грає комп’ютер
hint = Підказка
hint-before-start = Поки нічого не відомо: відкрийте будь-яку клітинку.
odds = Шанси
undo = Скасувати
stop = Стоп
watch-solver = Хай грає комп’ютер
tap-digs = Дотик відкриває
tap-flags = Дотик ставить прапорець
x-ray = Показати поле
coordinates = Показати координати
refused = Таке поле створити не можна
query-problem = В адресі помилка
won = Перемога!
lost = Поразка
result = { $time } · 3BV { $bbbv } · { $speed } 3BV/с
hud-mines-left = Лишилося мін: { $count }
hud-seconds = Секунд: { $count }
face-calm = Спокійне обличчя
face-tense = Напружене обличчя
face-dead = Мертве обличчя
face-cool = Обличчя в темних окулярах
config-problem = Діє остання справна конфігурація
config-unwatched = Зміни конфігурації потребуватимуть перезапуску
no-display = Графічного екрана немає, тож гра піде в терміналі.

## The clipboard and files

clipboard-empty = У буфері обміну немає тексту.
clipboard-failed = Буфер обміну недоступний: { $reason }
clipboard-copy-by-hand = Скопіюйте це:
clipboard-paste-by-hand = Вставте код гри або посилання:
file-too-large = Файл { $name } більший за { $megabytes } МБ.
file-unreadable = { $name }: { $reason }
file-withheld = браузер не зміг його прочитати
file-unsaved = Файл { $name } не збережено: { $reason }
file-nowhere = Немає теки, щоб зберегти { $name }.
file-no-dialog = Вибір файлу тут недоступний. Перетягніть файл у вікно.

## The terminal game

text-goal-reveal = Відкрийте всі клітинки без мін.
text-goal-flags = Відкрийте клітинку, потім позначте всі міни й лише їх.
text-goal-either = Відкрийте всі клітинки без мін або позначте всі міни й лише їх.
text-help = РЯД СТОВПЕЦЬ — відкрити, f РЯД СТОВПЕЦЬ — поставити чи зняти прапорець, c РЯД СТОВПЕЦЬ — акорд, h — підказка, ? — довідка, q — вихід.
text-help-cheat = x показує все поле, а r — ряд і стовпець кожної клітинки.
text-start-at = Це поле починається з { $cell }: спершу відкрийте цю клітинку.
text-round = Хід { $round }. Лишилося мін: { $mines }.
text-won = Ви перемогли за { $rounds ->
        [one] { $rounds } хід
        [few] { $rounds } ходи
       *[many] { $rounds } ходів
    }!
text-lost = Ви програли за { $rounds ->
        [one] { $rounds } хід
        [few] { $rounds } ходи
       *[many] { $rounds } ходів
    }: у клітинці { $cell } була міна.
text-quit = Гру перервано після { $rounds ->
        [one] { $rounds } ходу
        [few] { $rounds } ходів
       *[many] { $rounds } ходів
    }.
text-aided = { $ending } Гра йшла з допомогою.
text-marked-numbers = { $count ->
        [1] Виділена цифра
       *[other] Виділені цифри
    }: { $list }
text-marked-cells = { $count ->
        [1] Виділена клітинка
       *[other] Виділені клітинки
    }: { $list }
text-unreadable = Це не хід. Введіть ряд і стовпець, наприклад 1 2, або ? для довідки.
text-long-line = Цей рядок задовгий для ходу.
text-outside = Клітинка поза полем: ряди від 1 до { $rows }, стовпці від 1 до { $columns }.
text-already-open = Клітинку { $cell } вже відкрито.
text-flagged = На { $cell } стоїть прапорець. Спершу зніміть його: f { $cell }.
text-idle-chord = Акорд на { $cell } нічого не дасть: потрібна відкрита цифра з усіма прапорцями й закрита клітинка поруч.
text-needs-cheat = Для цього гру треба запустити з --cheat.
text-no-mines-yet = Міни розставляються після відкриття першої клітинки.
text-no-window = У цій збірці немає вікна, тож гра піде в терміналі.

## Other commands

solve-impossible = Неможливо: { $reason }
solve-none = немає
solve-safe-cell = ок
solve-safe = Безпечні: { $list }
solve-mines = Міни: { $list }
solve-best-safe = Найкращий хід: { $cell }, безпечний
solve-best-guess = Найкращий хід: { $cell }, імовірність міни { $risk }
solve-hint = Підказка для { $list }: { $reason }
solve-estimated = Надто складно для підрахунку: імовірності приблизні, доведено може бути не все
backup-exported = Експортовано ігор: { $games }.
records-empty = Ігор поки немає.
records-games = Ігор в історії: { $count }
records-daily = Серія ігор дня: { $days }
records-only-aided = Лише ігри з допомогою та тренування.
records-won = Перемог: { $won } із { $played } ({ $rate }%).
records-streak = Серія { $now }, найдовша { $longest }.
autoplay-seeded = { $board }, починаючи із сіда { $seed }
autoplay-result = Перемог: { $won } із { $played } на { $board }: { $rate }% (інтервал 95%: від { $low }% до { $high }%)
report-board = Поле
report-result = Підсумок
report-won = перемога
report-lost = поразка
report-unfinished = не завершена
report-estimate = Прогноз
report-efficiency = ККД
report-clicks = лівих { $left }, правих { $right }, акордів { $chords }

## Hints

marked-safe = { $cells ->
        [1] виділена клітинка безпечна
       *[other] виділені клітинки безпечні
    }
marked-mines = { $cells ->
        [1] у виділеній клітинці міна
       *[other] у виділених клітинках міни
    }
hint-zero = Поруч із виділеним 0 мін немає, тому { marked-safe }.
hint-full = За виділеними цифрами всі міни довкола цифри { $number } вже знайдено, тому { marked-safe }.
hint-no-choice = Поруч із виділеною цифрою { $number } лише { $number ->
        [one] { $number } закрита клітинка
        [few] { $number } закриті клітинки
       *[many] { $number } закритих клітинок
    }, тому { marked-mines }.
hint-no-choice-left = Виділені цифри виключають стільки клітинок, що цифра { $number } не має вибору, тому { marked-mines }.
hint-one-one-safe = Шаблон 1-1: міна однієї одиниці неодмінно торкається й іншої, тому { marked-safe }.
hint-one-two-safe = Шаблон 1-2: одна з мін двійки неодмінно торкається й одиниці, тому { marked-safe }.
hint-one-two-mine = Шаблон 1-2: двійка з одиницею мають лише одну спільну міну, тому друга — у виділеній клітинці.
hint-one-two-one-safe = Шаблон 1-2-1: міни стоять навпроти одиниць, тому { marked-safe }.
hint-one-two-one-mines = Шаблон 1-2-1: двійка має з кожною одиницею лише одну спільну міну, тому { marked-mines }.
hint-one-two-two-one-safe = Шаблон 1-2-2-1: міни стоять навпроти двійок, тому { marked-safe }.
hint-one-two-two-one-mines = Шаблон 1-2-2-1: кожна двійка має зі своєю одиницею лише одну спільну міну, тому { marked-mines }.
hint-reduced-safe = Відніміть клітинки, ясні з виділених цифр, і лишиться шаблон { $pattern }, тому { marked-safe }.
hint-reduced-mines = Відніміть клітинки, ясні з виділених цифр, і лишиться шаблон { $pattern }, тому { marked-mines }.
hint-twins-safe = Усі міни однієї виділеної цифри { $number } неодмінно торкаються й іншої, тому { marked-safe }.
hint-pair-safe = Спільних мін із виділеною цифрою { $giver } цифрі { $taker } вже досить, тому { marked-safe }.
hint-pair-mines = Виділена цифра { $giver } має з цифрою { $taker } спільних мін щонайбільше { $taker }, тому { marked-mines }.
hint-reduced-pair-safe = Відніміть клітинки, ясні з виділених цифр: { $giver } і { $taker } сходяться, лише якщо { marked-safe }.
hint-reduced-pair-mines = Відніміть клітинки, ясні з виділених цифр: { $giver } і { $taker } сходяться, лише якщо { marked-mines }.
hint-chain-safe = Усі виділені цифри правильні водночас, лише якщо { marked-safe }.
hint-chain-mines = Усі виділені цифри правильні водночас, лише якщо { marked-mines }.
hint-count-safe = Вирішує лічильник мін: { $clues ->
        [1] виділена цифра сходиться
       *[other] виділені цифри сходяться
    } з ним, лише якщо { marked-safe }.
hint-count-mines = Вирішує лічильник мін: { $clues ->
        [1] виділена цифра сходиться
       *[other] виділені цифри сходяться
    } з ним, лише якщо { marked-mines }.
hint-only-count-safe = Вирішує лічильник мін: мін немає, тому всі клітинки безпечні.
hint-only-count-mines = Вирішує лічильник мін: мін стільки ж, скільки закритих клітинок, тому в кожній міна.
tease-clues = Погляньте на { $clues ->
        [1] виділену цифру
       *[other] виділені цифри
    }. Спитайте ще раз, щоб дізнатися відповідь.
tease-count = Погляньте на { $clues ->
        [1] виділену цифру
       *[other] виділені цифри
    } та лічильник мін. Спитайте ще раз, щоб дізнатися відповідь.
tease-only-count = Погляньте на лічильник мін. Спитайте ще раз, щоб дізнатися відповідь.
tease-wrong-flag = Із { $clues ->
        [1] виділеної цифри
       *[other] виділених цифр
    } видно, що є хибний прапорець. Спитайте ще раз, який.
tease-wrong-flag-count = Із { $clues ->
        [1] виділеної цифри
       *[other] виділених цифр
    } і лічильника мін видно, що є хибний прапорець. Спитайте ще раз, який.
advice-wrong-flag = { $cells ->
        [1] Хибний прапорець
       *[other] Хибні прапорці
    }. { $reason }
advice-guess = Напевно безпечних клітинок немає. Найкраще ризикнути у виділеній: ризик { $risk }.
advice-rough-guess = Позиція завелика для повного розрахунку. Виділена клітинка — хід навмання з ризиком близько { $risk }.
advice-done = Шукати більше нічого.
verdict-mine = Цю міну можна було вирахувати.
verdict-mine-by-count = Цю міну можна було вирахувати за лічильником.
verdict-safe = Був безпечний хід.
verdict-safe-by-count = Лічильник мін давав безпечний хід.
verdict-guess = Довелося вгадувати: ваш ризик { $risk }, найкращий { $best }.
verdict-fair-guess = Довелося вгадувати, і ризик { $risk } був розумним.
verdict-unsettled = Безпечного ходу не знайдено, але позиція завелика для певності.
percent = { $value }%

## Results, records and replays

seconds = { $value } с
won-best = Перемога й новий рекорд!
won-daily = Перемога! { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } поспіль
result-finer = Кліки { $clicks } · IOE { $efficiency } · ZiNi { $zini }
luck-none = Без вгадування: чиста логіка
luck = Навмання: вимушено { $forced }, дарма { $needless } · шанс { $chance }
details = Підсумки гри
metric-skill = Майстерність
metric-time = Час
metric-estimate = Прогноз часу
metric-best = Минулий рекорд
metric-clicks = Кліки
metric-clicks-value = лів. { $left }, прав. { $right }, акорди { $chords }
metric-efficiency = ККД (IOE)
metric-openings = Прогалини
metric-islands = Острови
metric-luck = Удача
metric-forced = Вимушений ризик
metric-needless = Зайвий ризик
metric-survival = Шанс вижити
continue = Продовжити
statistics = Статистика
stats-empty = Завершених ігор поки немає.
stats-games = Ігри
stats-won = Перемоги
stats-won-value = { $won } із { $played } ({ $rate })
stats-streak = Серія перемог
stats-streak-value = зараз { $now }, рекорд { $longest }
stats-chart = Час останніх перемог ({ $count })
stats-chart-range = Від { $fastest } до { $slowest }, спершу давні
stats-best = Найкращий час
stats-history = Історія
history-won = Перемога за { $time }
history-lost = Поразка, { $time }
origin-practice = тренування
origin-aided = з допомогою
origin-known = знайоме поле
backup = Резервна копія
backup-export = Експорт
backup-import = Імпорт
backup-imported = Імпортовано ігор: { $games }. Уже було: { $known }.
cannot-save = Зберегти не вдається, але грати можна
data-damaged = Частину даних пошкоджено й відкладено
data-newer = Дані новішої версії не змінено
watch-replay = Дивитися повтор
replay-gone = Повтор цієї гри більше не зберігається.
replay-place = Повтор · хід { $made } із { $count }
moment-forced = вимушений ризик
moment-needless = зайвий ризик
moment-mistake = помилка
pause = Пауза
move-back = На хід назад
move-on = На хід уперед
scrub = Місце в повторі
take-over = Грати звідси

## Sharing

daily = Гра дня
daily-streak = { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } поспіль
status-start = Почніть із клітинки з галочкою
open = Відкрити
open-file = Відкрити файл
open-file-note = Повтор (EVF, AVF, RMV, RAWVF), поле (MBF, текст) або резервна копія. Файл можна й перетягнути у вікно.
paste-code = Вставити код
paste-code-note = Код або посилання від друга дають те саме поле й ту саму першу клітинку. Працює і Ctrl+V у головному меню.
share = Поділитися полем
copy-code = Кодом
copy-link = Посиланням
save-as = Зберегти у файл
copied = Скопійовано.
saved = Збережено: { $place }
code-refused = Це не код гри
file-unopened = Цей файл не відкривається
exchange-failed = Не вдалося

## Refusals

no-guess-board = Поле без вгадування
no-guess-board-of-logic = Поле без вгадування (логіка: { $logic })
refused-no-mines = На ньому немає мін.
refused-enclosing = { $board }. Без оточених мін на такому полі їх щонайбільше { $most }.
refused-enclosed-mine = Міна в { $cell } не має безпечного сусіда, а правила забороняють оточені міни.
refused-too-small = { $kind } потребує сторін від { $side } і не менше { $area ->
        [one] { $area } клітинки
        [few] { $area } клітинок
       *[many] { $area } клітинок
    }.
refused-too-many = { $board }. { $kind } за такого розміру вміщує щонайбільше { $most ->
        [one] { $most } міну
        [few] { $most } міни
       *[many] { $most } мін
    }.
refused-too-few = { $board }. { $kind } за такого розміру потребує не менше { $fewest ->
        [one] { $fewest } міни
        [few] { $fewest } мін
       *[many] { $fewest } мін
    }.
refused-not-found = { $board }. Для сіда { $seed } поля без вгадування не знайдено. Спробуйте інший.
code-missing = Тут немає коду гри.
code-character = У коді гри не буває символу { $character }.
code-mistyped = Код гри неповний або з помилкою.
code-newer = Цей код із новішої версії гри.

## Lessons

lesson-numbers-title = Що означає цифра
lesson-numbers-intro = Цифра — це кількість мін у восьми клітинках довкола. Знайдіть 1 з одним закритим сусідом: там її міна. Далі відкрийте всі безпечні клітинки.
lesson-numbers-praise = Чудово. Коли всі міни цифри знайдено, решта її сусідів безпечні.
lesson-flags-title = Прапорці
lesson-flags-intro = Прапорцем позначають міну, в якій упевнені. Позначте кожну правою кнопкою або довгим дотиком, далі відкрийте решту клітинок.
lesson-flags-praise = Добре. Прапорці пам’ятають міни за вас, а клітинку з прапорцем не відкриєш випадково.
lesson-chords-title = Акорди
lesson-chords-intro = Натисніть цифру, біля якої стоять усі прапорці, і решта сусідів відкриється разом. Це акорд. Пройдіть поле лише акордами й прапорцями.
lesson-chords-praise = Так грають швидко. Акорд вірить вашим прапорцям, тож ставте їх напевно.
lesson-one-one-title = Шаблон 1-1
lesson-one-one-intro = Біля краю дві одиниці. Міна першої — в одній із двох клітинок, яких торкається й друга, тож третя клітинка другої безпечна. Почніть із неї.
lesson-one-one-praise = Правильно. Шукайте 1-1 там, де стіна закритих клітинок упирається в край.
lesson-one-two-title = Шаблон 1-2
lesson-one-two-intro = Знайдіть 1 поруч із 2. Спільна міна в них лише одна, тому в клітинці за двійкою міна, а клітинка перед одиницею безпечна. Почніть із неї.
lesson-one-two-praise = Чудово. 1-2 працює вздовж будь-якої прямої стіни, в обидва боки.
lesson-one-two-one-title = Шаблон 1-2-1
lesson-one-two-one-intro = 1-2-1 уздовж стіни — це 1-2, прочитане з обох кінців. Міни стоять навпроти одиниць, а клітинка навпроти двійки безпечна. Пройдіть поле.
lesson-one-two-one-praise = Добре. В 1-2-1 міни завжди навпроти одиниць.
lesson-one-two-two-one-title = Шаблон 1-2-2-1
lesson-one-two-two-one-intro = 1-2-2-1 уздовж стіни — це два 1-2 спиною до спини. Міни стоять навпроти двійок, а клітинки навпроти одиниць безпечні. Пройдіть поле.
lesson-one-two-two-one-praise = Добре. В 1-2-2-1 міни завжди навпроти двійок.
lesson-reducing-title = Скорочення цифр
lesson-reducing-intro = Віднімайте від цифри відомі міни: 2 біля одного прапорця — це 1. Відніміть прапорці, знайдіть шаблон, що лишився, і пройдіть поле.
lesson-reducing-praise = Чудово. За великими цифрами часто ховаються вже знайомі шаблони.
lesson-counting-title = Підрахунок мін
lesson-counting-intro = Самих цифр тут замало, але мін лишилося тільки дві. З’ясуйте, де вони потрібні цифрам: усі інші клітинки безпечні.
lesson-counting-praise = Саме так. Наприкінці гри погляньте на лічильник мін, перш ніж вгадувати.
lesson-guessing-title = Як вгадувати
lesson-guessing-intro = Напевно безпечних клітинок немає, треба вгадувати. Переберіть розміщення двох останніх мін і відкрийте клітинку, де міна буває найрідше.
lesson-guessing-praise = Вдалий вибір. Навіть найкращий хід може програти, та менше ризику — більше перемог.
lesson-opened-mine = Це міна. { $reason }
lesson-flagged-safe = Тут немає міни. { $reason }
lesson-unproved = Це ще не доведено. { $reason }
lesson-unproved-flag = Міну тут не доведено: імовірність { $risk }. Позначайте лише ті, в яких упевнені.
lesson-flag-first = Міни немає, та спершу прапорці. { $reason }
lesson-chord-instead = Клітинка безпечна, але відкрийте її акордом: натисніть цифру, біля якої стоять усі прапорці.
lesson-riskier-guess = Ризик у цій клітинці { $risk }. Знайдіть ту, де він лише { $best }.

## Learning, sound and accessibility

learn = Уроки
learn-offer = Уперше в «Сапері»?
learn-offer-detail = Досить десяти коротких уроків
learn-done = Пройдено
lesson-place = { $number }. { $title }
lesson-next = Далі
lesson-list = Усі уроки
lesson-restart = Спочатку
settings-game = Гра
settings-sound = Звук
settings-accessibility = Доступність
setting-language = Мова
language-auto = Як у системі
setting-volume = Гучність
setting-muted = Без звуку
setting-reduce-motion = Менше руху
setting-ui-scale = Масштаб меню
setting-swap-buttons = Поміняти кнопки миші
setting-long-press = Довгий дотик
value-percent = { $value }%
value-ms = { $value } мс
help-keys-cursor-note = Із Shift на п’ять клітинок
help-fit = Усе поле
spoken-cell = Ряд { $row }, стовпець { $column }: { $look }
spoken-hidden = закрито
spoken-empty = порожньо
spoken-flag = прапорець
spoken-question = знак питання
spoken-mine = міна
spoken-wrong-flag = хибний прапорець
spoken-opened = Відкрито { $count ->
        [one] { $count } клітинку
        [few] { $count } клітинки
       *[many] { $count } клітинок
    }
spoken-nothing = Без змін
