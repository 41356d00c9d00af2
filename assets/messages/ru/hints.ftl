## Hints

marked-safe = { $cells ->
        [1] выделенная клетка безопасна
       *[other] выделенные клетки безопасны
    }
marked-mines = { $cells ->
        [1] в выделенной клетке мина
       *[other] в выделенных клетках мины
    }
hint-steps-safe = Несколько шагов показывают, что { marked-safe }.
hint-steps-mines = Несколько шагов показывают, что { marked-mines }.
hint-count-safe = Подсчёт мин показывает, что { marked-safe }.
hint-count-mines = Подсчёт мин показывает, что { marked-mines }.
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
verdict-wrong-flag = { $flags ->
        [1] Флажок на { $list } был неверным
       *[other] Флажки на { $list } были неверными
    }. { $verdict }
why-open = Эта клетка уже открыта.
why-unknown = Эту клетку не вычислить: подходят обе расстановки. Вероятность мины { $risk }.
why-unknown-rough = Эту клетку не вычислить: подходят обе расстановки. Вероятность мины около { $risk }.
why-too-big = Доказательство не найдено, но позиция слишком велика для уверенности. Вероятность мины около { $risk }.
conflict-numbers = { $clues ->
        [1] У выделенной цифры слишком мало закрытых клеток.
       *[other] Выделенные цифры не могут быть верны одновременно.
    }
conflict-count = { $clues ->
        [1] Выделенная цифра не сходится со счётчиком мин.
       *[other] Выделенные цифры не сходятся со счётчиком мин.
    }
conflict-no-room = Мин больше, чем закрытых клеток.
study-any-count = Без числа мин доказательства верны при любом числе, а вероятности предполагают мины в { $share } клеток.
percent = { $value }%

## The steps of a proof

proof-safe = { $cells ->
        [1] клетка { $group } безопасна
       *[other] клетки { $group } безопасны
    }
proof-mines = { $cells ->
        [1] в клетке { $group } мина
       *[other] в клетках { $group } мины
    }
proof-so-many-mines = { $count ->
        [one] { $count } мину
        [few] { $count } мины
       *[many] { $count } мин
    }
proof-and = { $first } и { $last }
proof-pattern = Шаблон { $pattern }: { $sentence }
proof-lift = { $flags ->
        [1] Снимите флажок.
       *[other] Снимите флажки.
    }
proof-zero = Рядом с { $number } мин нет, поэтому { $result }.
proof-full = { $numbers }: все мины уже найдены, поэтому { $result }.
proof-no-choice = { $number } требует ещё { $need }, и клеток осталось ровно столько, поэтому { $result }.
proof-no-choices = У { $numbers } осталось ровно столько клеток, сколько не хватает мин, поэтому { $result }.
proof-pair-safe = { $giver } требует { $room } в { $shared }, и для { $taker } этого хватает, поэтому { $result }.
proof-pair-mines = { $giver } требует { $need }, а { $taker } допускает в { $shared } лишь { $room }, поэтому { $result }.
proof-pair-full = { $giver } требует ещё { $need }, а { $taker } не допускает в { $shared } ни одной, поэтому { $result }.
proof-two-takers-safe = { $giver } требует все мины, которых не хватает { $takers }, причём без общих для этих двух, поэтому { $result }.
proof-two-takers-mines = { $giver } требует { $need }, а { $takers } допускают лишь { $room }, поэтому { $result }.
proof-two-givers-safe = { $givers } вместе требуют { $room } рядом с { $taker }, и ей этого хватает, поэтому { $result }.
proof-two-givers-mines = { $givers } вместе требуют { $need }, а { $taker } допускает лишь { $room }, поэтому { $result }.
proof-suppose = Допустим, { $result }.
proof-overfull = Но тогда у { $number } слишком много мин, поэтому { $result }.
proof-unfillable = Но тогда для мин { $number } не хватает клеток, поэтому { $result }.
proof-pair-clash = Но тогда { $giver } требует в { $shared } больше мин, чем допускает { $taker }, поэтому { $result }.
proof-clash = Но тогда для { $givers } нужно больше мин, чем допустимо для { $takers }, поэтому { $result }.
proof-sum = { $left ->
        [one] Осталась { $left } мина
        [few] Осталось { $left } мины
       *[many] Осталось { $left } мин
    }. { $terms }. { $ending }
proof-holds = { $group } содержит { $mines }
proof-holds-at-least = { $group } содержит минимум { $mines }
proof-holds-at-most = { $group } содержит максимум { $mines }
proof-sum-safe = Это все мины, поэтому { $result }.
proof-sum-mines = Остальным нужны все прочие клетки, поэтому { $result }.
proof-none-left = Мин не осталось, поэтому { $result }.
proof-as-many-left = Мин осталось столько же, сколько закрытых клеток, поэтому { $result }.
proof-too-many = Но это больше мин, чем есть на поле, поэтому { $result }.
proof-too-few = Но тогда остальным минам не хватает клеток, поэтому { $result }.
proof-at-once = Все цифры { $numbers } верны одновременно, только если { $result }.
proof-at-once-count = Цифры { $numbers } сходятся со счётчиком мин, только если { $result }.
proof-cells-beside = { $cells } (рядом с { $numbers })

## The `solve` command

solve-impossible = Невозможно: { $reason }
solve-none = нет
solve-safe-cell = ок
solve-safe = Безопасные: { $list }
solve-mines = Мины: { $list }
solve-best-safe = Лучший ход: { $cell }, безопасный
solve-best-guess = Лучший ход: { $cell }, вероятность мины { $risk }
solve-hint = Подсказка для { $list }:
solve-conflict = Противоречивые цифры: { $list }
solve-why = Почему { $cell }:
solve-if-mine = С миной на { $cell }:
solve-if-safe = Без мины на { $cell }:
solve-estimated = Слишком сложно для подсчёта: вероятности примерные, доказано может быть не всё
