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
house-rules-detail = Інші способи перемагати, ставити міни й відкривати клітинки
rule-next-game = Ця зміна почне діяти з наступної гри.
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
status-laying = Створюю поле без вгадування…
status-thinking = Думаю…
status-autoplay = Грає комп’ютер
hint = Підказка
hint-before-start = Поки нічого не відомо: відкрийте будь-яку клітинку.
odds = Шанси
undo = Скасувати
watch-solver = Хай грає комп’ютер
tap-digs = Дотик відкриває
tap-flags = Дотик ставить прапорець
x-ray = Показати поле
coordinates = Показати координати
refused = Таке поле створити не можна
query-problem = В адресі помилка
download-failed = Не вдалося завантажити частину гри
won = Перемога!
lost = Поразка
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

clipboard-empty = У буфері обміну немає ні тексту, ні зображення.
clipboard-failed = Буфер обміну тут недоступний.
clipboard-copy-by-hand = Скопіюйте це:
clipboard-paste-by-hand = Вставте код гри або посилання:
file-too-large = Файл { $name } більший за { $megabytes } МБ.
file-unreadable = { $name }: { $reason }
file-withheld = браузер не зміг його прочитати
file-unsaved = Файл { $name } не збережено: { $reason }
file-nowhere = Немає теки, щоб зберегти { $name }.

## Results, records and replays

seconds = { $value } с
won-best = Перемога й новий рекорд!
won-daily = Перемога! { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } поспіль
luck = Навмання: вимушено { $forced }, дарма { $needless } · шанс { $chance }
details = Підсумки гри
metric-time = Час
metric-estimate = Прогноз часу
metric-best = Минулий рекорд
metric-clicks = Кліки
metric-clicks-value = лів. { $left }, прав. { $right }, акорди { $chords }
metric-openings = Прогалини
metric-islands = Острови
metric-luck = Удача
metric-forced = Вимушений ризик
metric-needless = Зайвий ризик
continue = Продовжити
statistics = Статистика
stats-empty = Завершених ігор поки немає.
stats-won = Перемоги
stats-won-value = { $won } із { $played } ({ $rate })
stats-streak = Серія перемог
stats-streak-longest = Рекорд: { $longest }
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
cannot-save-detail = Сховище заповнене або недоступне для запису. Звільніть місце: гра повторює спроби, доки відкрита.
data-damaged = Частину даних пошкоджено й відкладено
data-damaged-detail = Усе інше гаразд.
data-newer = Дані новішої версії не змінено
data-newer-detail = Оновіть гру, щоб ними користуватися.
replay-gone = Повтор цієї гри більше не зберігається.
replay-place = Хід { $made } з { $count }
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
open-file = Відкрити файл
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

## Learning, sound and accessibility

learn = Уроки
learn-offer = Уперше в «Сапері»?
learn-offer-detail = Короткі уроки й задачі
lesson-place = { $number }. { $title }
lesson-leave = Закрити урок
lesson-restart = Спочатку
settings-game = Гра та керування
settings-game-detail = Перший клік, позначки, миша й дотики, допомога з рутиною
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
spoken-refused = Цей хід не зроблено
value-pixels = { $value } пікс.
hint-start-cell = Це поле починається з клітинки з галочкою.
ended-elsewhere = Ця гра вже закінчилася в іншому вікні
ended-elsewhere-detail = Обидва результати є в історії, а зараховано перший.
daily-first-try = Зараховується перша спроба, перезапуск її завершить
daily-done = Сьогоднішню гру зіграно: ця спроба не зараховується
daily-give-up = Здати сьогоднішню спробу й почати знову
daily-restart-cost = Зараховується лише перша спроба. Після перезапуску цей день не подовжить серію.
daily-help-yes = Взяти підказку
daily-help-cost = З підказкою сьогоднішня перемога не ввійде до серії.
question-no = Грати далі
try-again = Ще раз
replay-leave = Закрити повтор
stats-lost = Поразки
stats-abandoned = Покинуто
history-abandoned = Покинута, { $time }
origin-daily-again = гра дня, повторна спроба
config-unused = У конфігурації помилка, тому використовується вбудована
file-no-dialog = Тут не можна показати вікно вибору файлу.
file-drop-instead = Перетягніть файл у вікно.
file-command-instead = Установіть xdg-desktop-portal чи zenity або вкажіть файл у командному рядку.
open-file-note = Запис (EVF, AVF, MVF, RMV, RAWVF), поле (MBF, текст), знімок екрана або резервна копія.
open-file-drop = Файл можна й перетягнути у вікно.
backup-advised = Після довгої перерви браузер може видалити ваші результати. Резервна копія збереже їх.
help-mouse-flag-too = Ctrl+клацання
more = Ще…
more-tools = Ще
controls-detail = Миша, дотики й клавіші
guessing-classic = Класика
guessing-none = Без вгадування
title-logic = Логіка
guessing-classic-note = Випадкові поля: іноді доведеться вгадувати.
guessing-none-note = Будь-яке поле розв’язує сама логіка.
best-time = Рекорд { $time }
share-done = пройдено { $share }
daily-new = Сьогодні одне поле для всіх
daily-in-progress = Розпочато: продовжуйте
daily-won = Сьогодні перемога
daily-over = На сьогодні все
won-best-by = Перемога! Рекорд кращий на { $gain }
luck-none = Не потрібна
metric-efficiency = Ощадність
watch-replay-short = Повтор
details-short = Підсумки
meaning-bbbv = Найменша кількість клацань, щоб відкрити поле без прапорців.
meaning-speed = Ваша швидкість: потрібні клацання за секунду.
meaning-efficiency = Потрібні клацання проти зроблених. З вдалими акордами понад 100%.
meaning-zini = Приблизно найменша кількість клацань із прапорцями й акордами.
meaning-shapes = Порожні ділянки та групи чисел поза ними.
meaning-luck = Шанс уціліти після всіх ваших вгадувань.
meaning-forced = Жодна клітинка не була напевно безпечною.
meaning-needless = Безпечну клітинку можна було знайти.
status-odds = Імовірність міни
status-odds-estimated = Приблизна ймовірність міни
odds-beyond = в інших { $risk }
odds-first-safe = Перший хід безпечний у будь-якій клітинці
odds-first-any = Перший хід може влучити в міну: усюди { $risk }
help-replay-speed = Швидше, повільніше
backup-note = В одному файлі ваші ігри, рекорди й параметри.
skin-tried-on = Це примірка оформлення. Щоб залишити його, вкажіть файл у полі `skin` теми в конфігурації.
setting-theme-note = Кольори й малюнки всієї гри.
setting-language-note = Автоматично означає як у системі.
setting-cell-size-note = Наскільки великим малюється поле.
setting-first-click-note = Що гарантує перший хід.
setting-click-chords-note = Число з усіма прапорцями відкриває решту сусідів.
setting-question-marks-note = Повторна позначка змінює прапорець на знак питання.
setting-volume-note = Наскільки гучні звуки гри.
setting-muted-note = Зовсім без звуку.
setting-reduce-motion-note = Усе з’являється одразу, без анімації.
setting-ui-scale-note = Написи й кнопки, наскільки дозволяє вікно.
setting-swap-buttons-note = Ліва кнопка ставить прапорець, права відкриває.
setting-long-press-note = Скільки тримати палець, щоб поставити прапорець.
setting-win-note = Відкрити безпечні клітинки, позначити міни або будь-що з двох.
setting-no-enclosed-mines-note = Кожна міна має безпечного сусіда.
setting-open-neighbours-note = Так простіше, тому без рекордів.
setting-cheat-note = Можна підглянути міни. Це гра з допомогою.
why = Чому?
why-choose = Виберіть клітинку, про яку хочете запитати.
help-why = Запитати про клітинку
step-back = Попередній крок
step-on = Наступний крок
step-place = Крок { $step } з { $steps }
lesson-link = Урок
study-impossible = Жодне розташування мін не підходить до цієї позиції.
study-proved = Напевно безпечно: { $safe }. Напевно мін: { $mines }.
study-guess = Напевно безпечних клітинок немає. Ризик найкращого ходу { $risk }. Напевно мін: { $mines }.
analyse = Аналіз
analyse-this = Розібрати цю позицію
analyse-empty = Застрягли у грі? Виберіть плитку й намалюйте тут числа.
analyse-beyond = Клітинки без числа: { $risk }
analyse-setup = Позиція
analyse-leave = Закрити аналіз
analyse-clear = Очистити поле
analyse-apply = Застосувати
analyse-paste = Вставити
analyse-copy = Копіювати текстом
analyse-in-out = Текстом, посиланням або знімком екрана
analyse-standard = Стандартні розміри й кількість мін
analyse-mines-note = Усього. Порожньо, якщо невідомо.
analyse-keys = З клавіатури: стрілки рухають, цифра ставить число, Backspace закриває клітинку.
text-refused = Цей текст не вдалося прочитати
show-proof = Доведення
dismiss = Прибрати

## Help with the routine

setting-click-flags = Клік по числу ставить прапорці
setting-click-flags-note = Коли всі закриті сусіди — міни. Такі ігри мають власні рекорди.
setting-dim-numbers = Гасити готові числа
setting-dim-numbers-note = Число з усіма прапорцями тьмяніє, а із зайвими — позначається.
setting-keys-at-pointer = Клавіші діють під вказівником
setting-keys-at-pointer-note = Відкриття, прапорець і акорд на клітинці під мишею.
setting-hide-clock = Сховати годинник
setting-hide-clock-note = Час видно після кінця гри.
setting-hide-aids = Сховати підказку й шанси
setting-hide-aids-note = Під час гри ні кнопки, ні клавіші не допомагають.
hud-no-count = Кількість мін невідома
hud-no-clock = Годинник приховано
