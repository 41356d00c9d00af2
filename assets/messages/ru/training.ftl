## The names of patterns

pattern-single = Одна цифра
pattern-numbers = Шаблон { $name }
pattern-pair = Две цифры
pattern-chain = Цепочки
pattern-count = Счётчик мин
pattern-guess = Выбор хода наугад

## The same as the $step of a sentence

simplest-single = одна цифра
simplest-numbers = шаблон { $name }
simplest-pair = две цифры вместе
simplest-chain = цепочка цифр
simplest-count = счётчик мин
simplest-reduced = { $step } за вычетом известных мин

## A review

finding-title-blunder = Грубая ошибка
finding-title-wrong-flag = Неверный флажок
finding-title-needless = Лишний риск
finding-title-forced = Вынужденный риск
finding-title-opening-click = Поиск начала
finding-title-stall = Заминка
finding-place = ход { $number }, клетка { $cell }
finding-with-step = { $what }; самый простой шаг — { $step }.
finding-alone = { $what }.
findings-none = Замечаний нет: ни ошибок, ни лишнего риска, ни долгих заминок.
findings-partial = Игра слишком длинная, чтобы оценить каждый ход.
findings-wasted = Кликов впустую: { $count }

## The $what of a finding, which has no full stop

finding-blunder = Вы открыли клетку, где заведомо была мина
finding-bad-chord = Аккорд при неверном флажке не мог не открыть мину
finding-wrong-flag = Вы поставили флажок на клетку без мины
finding-needless = Вы пошли на риск { $risk }, хотя была безопасная клетка
finding-needless-lost = Вы проиграли при риске { $risk }, хотя была безопасная клетка
finding-needless-strict = Вы угадывали, хотя была безопасная клетка, а в строгой игре это всегда проигрыш
finding-forced = Пришлось угадывать, но вы выбрали риск { $risk } вместо { $best }
finding-forced-lost = Пришлось угадывать, но вы проиграли, выбрав риск { $risk } вместо { $best }
finding-bad-luck = Пришлось угадывать, и при разумном риске { $risk } вам не повезло
finding-opening-click = Вы искали начало наугад и проиграли при риске { $risk }
finding-stall = Этот ход занял { $time }

## Puzzles

puzzle-find-safe = Откройте заведомо безопасную клетку.
puzzle-find-guess = Заведомо безопасных клеток нет. Откройте ту, где риск меньше всего.
puzzle-nudge-guess = Представьте все возможные расстановки мин и посчитайте, в скольких из них каждая клетка — мина.
puzzle-safest = Наименьший риск — { $risk }, там, где выделено.
puzzle-right = Верно. Самый простой шаг здесь — { $step }.
puzzle-right-guess = Верно. Риска меньше { $risk } не было нигде.
missed-none = Сюда вернутся позиции, упущенные в ваших играх
missed-later = На сегодня ничего; на потом: { $count }
missed-due = На сегодня: { $count }

## What to work on

work-too-few = Игр пока слишком мало: { $games } из нужных { $needed }.
work-basis = Последних игр: { $games }, из них проиграно: { $lost }.
work-nothing = Ни один шаблон вас не затруднил. Последних игр: { $games }, из них проиграно: { $lost }.
work-missed = Упущено: { $count }
work-stalled = Заминок: { $count }
losses-bad-luck = Невезение
losses-needless = Лишний риск
losses-blunders = Грубые ошибки

## The daily board's calendar

day-won = Победа в тот же день
day-won-late = Победа позже
day-won-helped = Победа с подсказками
day-lost = Без победы
day-unplayed = Не сыграно
day-future = Ещё впереди
daily-next-in = Следующее поле через { $hours } ч { $minutes } мин
calendar-month = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[other] Декабрь
} { $year }
calendar-weekday = { $day ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[other] Вс
}

## The parts of a daily's result, for sharing

share-daily = { app-name }, игра дня { $date }
share-daily-won = победа за { $time }
share-daily-lost = пройдено { $share }
share-daily-late = сыграно позже
share-daily-again = не первая попытка
share-daily-streak = серия: { $days }

## The window

review = Разбор
review-try = Решить
puzzles-missed = Ваши упущенные позиции
puzzles-reviewing = Разбираем ваши последние игры…
work-on = Над чем работать
puzzle-find-move = Найдите ход
puzzle-played = Уголками отмечен ваш ход в игре.
puzzle-run = { $count } подряд
puzzle-leave = Закрыть задачу
puzzle-next = Дальше
puzzle-done = Готово
puzzle-answer = Ответ
puzzle-proof = Почему
calendar = Календарь
daily-past = Поле за { $date }: прошедший день не восстанавливает серию
daily-copy = Скопировать результат
daily-days = Сыграно: { $played } · выиграно позже: { $late }
daily-copy-short = Копия
moment-stall = заминка
moment-wasted = лишний щелчок
