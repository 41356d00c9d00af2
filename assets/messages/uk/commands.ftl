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

backup-exported = Експортовано ігор: { $games }.
records-empty = Ігор поки немає.
records-games = Ігор в історії: { $count }
records-daily = Серія ігор дня: { $days }
records-none-count = Лише ігри з допомогою, повтори та тренування.
records-not-won = Поразок: { $lost }, покинуто: { $abandoned }.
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

## What is wrong with a file. Each follows its name and a colon.

fault-missing = такого файлу немає
fault-denied = немає прав на читання
fault-folder = це тека, а не файл
fault-device = це канал або пристрій, а не файл
fault-too-large = файл завеликий: межа — { $megabytes } МБ
fault-not-text = це не текстовий файл у UTF-8 чи UTF-16 з позначкою BOM
fault-unknown-kind = це не запис (EVF, AVF, RMV, MVF, RAWVF) і не поле (MBF або рядки з * і .)
fault-backup = це резервна копія, а не поле чи запис: імпортуйте її
fault-archive = це архів: спершу розпакуйте його, а потім відкрийте або імпортуйте файли з нього
fault-several-games = це набір із кількох ігор (EVFS): імпортуйте його та відкрийте їх з історії
fault-no-mines = на цьому полі немає мін, грати на ньому не можна
unwritten-extension = назва має закінчуватися на .evf чи .rawvf для запису або на .mbf чи .txt для поля
unwritten-no-moves = для запису потрібні ходи, а їх немає: збережіть поле як .mbf або .txt
unwritten-house-rule = інші програми не відтворять гру з такими правилами: зберегти можна лише поле
backup-foreign = це не резервна копія цієї гри
backup-newer = копію створено новішою версією гри
backup-unsaved = не вдалося зберегти ігри з копії
backup-unread = у копії бракує даних, які не вдалося прочитати
backup-left-out = копія вміщує щонайбільше { $megabytes } МБ, тому пропущено найстаріші записи: { $count }
backup-cut-short = копію обірвано, тому імпортовано лише її початок
backup-damaged = пропущено пошкоджені рядки копії: { $count }
backup-dropped = не вдалося зберегти записи або інші частини копії: { $count }
