## The names of patterns

pattern-single = Одна цифра
pattern-numbers = Шаблон { $name }
pattern-pair = Дві цифри
pattern-chain = Ланцюжки
pattern-count = Лічильник мін
pattern-guess = Вибір ходу навмання

## The same as the $step of a sentence

simplest-single = одна цифра
simplest-numbers = шаблон { $name }
simplest-pair = дві цифри разом
simplest-chain = ланцюжок цифр
simplest-count = лічильник мін
simplest-reduced = { $step }, якщо відняти відомі міни

## A review

finding-title-blunder = Груба помилка
finding-title-wrong-flag = Хибний прапорець
finding-title-needless = Зайвий ризик
finding-title-forced = Вимушений ризик
finding-title-opening-click = Пошук початку
finding-title-stall = Затримка
finding-place = хід { $number }, клітинка { $cell }
finding-with-step = { $what }; найпростіший крок — { $step }.
finding-alone = { $what }.
findings-none = Зауважень немає: ні помилок, ні зайвого ризику, ні довгих затримок.
findings-partial = Гра задовга, щоб оцінити кожен хід.
findings-wasted = Марних кліків: { $count }

## The $what of a finding, which has no full stop

finding-blunder = Ви відкрили клітинку, де напевно була міна
finding-bad-chord = Акорд при хибному прапорці не міг не відкрити міну
finding-wrong-flag = Ви поставили прапорець на клітинку без міни
finding-needless = Ви пішли на ризик { $risk }, хоча була безпечна клітинка
finding-needless-lost = Ви програли за ризику { $risk }, хоча була безпечна клітинка
finding-needless-strict = Ви вгадували, хоча була безпечна клітинка, а в суворій грі це завжди програш
finding-forced = Довелося вгадувати, але ви обрали ризик { $risk } замість { $best }
finding-forced-lost = Довелося вгадувати, але ви програли, обравши ризик { $risk } замість { $best }
finding-bad-luck = Довелося вгадувати, і за розумного ризику { $risk } вам не пощастило
finding-opening-click = Ви шукали початок навмання і програли за ризику { $risk }
finding-stall = Цей хід забрав { $time }

## Puzzles

puzzle-find-safe = Відкрийте напевно безпечну клітинку.
puzzle-find-guess = Напевно безпечних клітинок немає. Відкрийте ту, де ризик найменший.
puzzle-nudge-guess = Уявіть усі можливі розташування мін і порахуйте, у скількох із них кожна клітинка — міна.
puzzle-safest = Найменший ризик — { $risk }, там, де виділено.
puzzle-right = Правильно. Найпростіший крок тут — { $step }.
puzzle-right-guess = Правильно. Ризику, меншого за { $risk }, не було ніде.
missed-none = Сюди повернуться позиції, проґавлені у ваших іграх
missed-later = На сьогодні нічого; на потім: { $count }
missed-due = На сьогодні: { $count }

## What to work on

work-too-few = Ігор поки замало: { $games } із потрібних { $needed }.
work-basis = Останніх ігор: { $games }, із них програно: { $lost }.
work-nothing = Жоден шаблон не завдав вам клопоту. Останніх ігор: { $games }, із них програно: { $lost }.
work-missed = Проґавлено: { $count }
work-stalled = Затримок: { $count }
losses-bad-luck = Невезіння
losses-needless = Зайвий ризик
losses-blunders = Грубі помилки

## The daily board's calendar

day-won = Перемога того ж дня
day-won-late = Перемога пізніше
day-won-helped = Перемога з підказками
day-lost = Без перемоги
day-unplayed = Не зіграно
day-future = Ще попереду
daily-next-in = Наступне поле за { $hours } год { $minutes } хв
calendar-month = { $month ->
    [1] Січень
    [2] Лютий
    [3] Березень
    [4] Квітень
    [5] Травень
    [6] Червень
    [7] Липень
    [8] Серпень
    [9] Вересень
    [10] Жовтень
    [11] Листопад
   *[other] Грудень
} { $year }
calendar-weekday = { $day ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[other] Нд
}

## The parts of a daily's result, for sharing

share-daily = { app-name }, гра дня { $date }
share-daily-won = перемога за { $time }
share-daily-lost = пройдено { $share }
share-daily-late = зіграно пізніше
share-daily-again = не перша спроба
share-daily-streak = серія: { $days }

## The window

review = Розбір
review-try = Знайти
puzzles-missed = Ваші пропущені позиції
puzzles-reviewing = Розбираємо ваші останні ігри…
work-on = Над чим працювати
puzzle-find-move = Знайдіть хід
puzzle-played = Кутиками позначено ваш хід у грі.
puzzle-run = { $count } поспіль
puzzle-leave = Закрити задачу
puzzle-next = Далі
puzzle-done = Готово
puzzle-answer = Відповідь
puzzle-proof = Чому
calendar = Календар
daily-past = Поле за { $date }: минулий день не відновлює серію
daily-copy = Скопіювати результат
daily-days = Зіграно: { $played } · виграно пізніше: { $late }
daily-copy-short = Копія
moment-stall = заминка
moment-wasted = зайве клацання
