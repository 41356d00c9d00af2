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
hint-known = Показаны мины, которые видны по одной цифре.
hint-open = Теперь откройте { $cells ->
        [1] выделенную клетку
       *[other] выделенные клетки
    }.
hint-flag = Теперь отметьте { $cells ->
        [1] флажком выделенную клетку
       *[other] флажками выделенные клетки
    }.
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
verdict-mine = По цифрам было видно, что в открытой вами клетке мина.
verdict-mine-by-count = По счётчику было видно, что в открытой вами клетке мина.
verdict-safe = Можно было открыть безопасную клетку { $cell }.
verdict-safe-by-count = По счётчику было видно, что клетка { $cell } безопасна.
verdict-guess = Пришлось угадывать. Риск в вашей клетке был { $risk }, а в клетке { $cell } лишь { $best }.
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
proof-would-be-safe = { $cells ->
        [1] клетка { $group } была бы безопасна
       *[other] клетки { $group } были бы безопасны
    }
proof-would-be-mines = { $cells ->
        [1] в клетке { $group } была бы мина
       *[other] в клетках { $group } были бы мины
    }
proof-so-many-mines = { $count ->
        [one] { $count } мину
        [few] { $count } мины
       *[many] { $count } мин
    }
proof-and = { $first } и { $last }
proof-pattern = Шаблон { $pattern }: { $sentence }
proof-reduced-pattern = За вычетом известных мин это шаблон { $pattern }: { $sentence }
proof-known = Мины, которые видны по одной цифре: { $list }
proof-lift = { $flags ->
        [1] Снимите флажок.
       *[other] Снимите флажки.
    }
proof-zero = Рядом с { $takers } мин нет, поэтому { $result }.
proof-full = У { $takers } { $supposed ->
        [1] уже были бы
       *[other] уже есть
    } все мины, поэтому { $result }.
proof-no-choice = Рядом с { $givers } { $supposed ->
        [1] нужно было бы найти ещё { $need }, а других клеток не осталось бы
       *[other] нужно найти ещё { $need }, а других клеток нет
    }, поэтому { $result }.
proof-no-choices = У { $givers } { $supposed ->
        [1] осталось бы
       *[other] осталось
    } ровно столько клеток, сколько не хватает мин, поэтому { $result }.
proof-pair-safe = { $givers } требует { $room } в { $shared }, а больше для { $takers } и не нужно, поэтому { $result }.
proof-pair-mines = { $givers } требует { $need }, а { $takers } допускает в { $shared } лишь { $room }, поэтому { $result }.
proof-pair-full = { $givers } требует ещё { $need }, а { $takers } не допускает в { $shared } ни одной, поэтому { $result }.
proof-two-takers-safe = С миной в { $group } цифры { $takers } оставили бы слишком мало мин для { $givers }, поэтому { $result }.
proof-two-takers-mines = { $givers } требует { $need }, а общие с { $takers } клетки вмещают лишь { $room }, поэтому { $result }.
proof-two-givers-safe = { $givers } вместе требуют { $room } рядом с { $takers }, а больше ей и не нужно, поэтому { $result }.
proof-two-givers-mines = { $givers } вместе требуют { $need }, а клетки рядом с { $takers } вмещают лишь { $room }, поэтому { $result }.
proof-suppose = Допустим, { $result }.
proof-suppose-also = Допустим ещё, что { $result }.
proof-supposing = Мы допустили, что { $supposed }. { $sentence }
proof-overfull = Но тогда у { $takers } было бы слишком много мин, поэтому { $result }.
proof-unfillable = Но тогда у { $givers } не хватило бы клеток для мин, поэтому { $result }.
proof-pair-clash = Но тогда { $givers } требовала бы в { $shared } больше мин, чем допускает { $takers }, поэтому { $result }.
proof-clash = Но тогда мин, нужных для { $givers }, было бы слишком много для { $takers }, поэтому { $result }.
proof-sum = Осталось найти { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }. { $terms }. { $ending }
proof-holds = { $group } содержит { $mines }
proof-holds-at-least = { $group } содержит минимум { $mines }
proof-holds-at-most = { $group } содержит максимум { $mines }
proof-sum-safe = Это все мины, поэтому { $result }.
proof-sum-mines = Остальные займут все прочие закрытые клетки, поэтому { $result }.
proof-none-left = Мин не осталось, поэтому { $result }.
proof-as-many-left = Мин осталось столько же, сколько закрытых клеток, поэтому { $result }.
proof-too-many = Но тогда мин было бы больше, чем есть на поле, поэтому { $result }.
proof-too-few = Но тогда остальным минам не хватило бы клеток, поэтому { $result }.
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
