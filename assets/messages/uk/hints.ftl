## Hints

marked-safe = { $cells ->
        [1] виділена клітинка безпечна
       *[other] виділені клітинки безпечні
    }
marked-mines = { $cells ->
        [1] у виділеній клітинці міна
       *[other] у виділених клітинках міни
    }
hint-steps-safe = Кілька кроків показують, що { marked-safe }.
hint-steps-mines = Кілька кроків показують, що { marked-mines }.
hint-count-safe = Підрахунок мін показує, що { marked-safe }.
hint-count-mines = Підрахунок мін показує, що { marked-mines }.
hint-known = Показано міни, які видно з однієї цифри.
hint-open = Тепер відкрийте { $cells ->
        [1] виділену клітинку
       *[other] виділені клітинки
    }.
hint-flag = Тепер позначте { $cells ->
        [1] прапорцем виділену клітинку
       *[other] прапорцями виділені клітинки
    }.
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
advice-guess = Напевно безпечних клітинок немає. Найкраще ризикнути у виділеній: ризик { $risk }.
advice-rough-guess = Позиція завелика для повного розрахунку. Виділена клітинка — хід навмання з ризиком близько { $risk }.
advice-done = Шукати більше нічого.
verdict-mine = Із цифр було видно, що у відкритій вами клітинці міна.
verdict-mine-by-count = Із лічильника було видно, що у відкритій вами клітинці міна.
verdict-safe = Можна було відкрити безпечну клітинку { $cell }.
verdict-safe-by-count = Із лічильника було видно, що клітинка { $cell } безпечна.
verdict-guess = Довелося вгадувати. Ризик у вашій клітинці був { $risk }, а в клітинці { $cell } лише { $best }.
verdict-fair-guess = Довелося вгадувати, і ризик { $risk } був розумним.
verdict-unsettled = Безпечного ходу не знайдено, але позиція завелика для певності.
verdict-wrong-flag = { $flags ->
        [1] Прапорець на { $list } був хибним
       *[other] Прапорці на { $list } були хибними
    }. { $verdict }
why-open = Цю клітинку вже відкрито.
why-unknown = Цю клітинку не вирахувати: підходять обидва розташування. Імовірність міни { $risk }.
why-unknown-rough = Цю клітинку не вирахувати: підходять обидва розташування. Імовірність міни близько { $risk }.
why-too-big = Доведення не знайдено, але позиція завелика для певності. Імовірність міни близько { $risk }.
conflict-numbers = { $clues ->
        [1] У виділеної цифри замало закритих клітинок.
       *[other] Виділені цифри не можуть бути правильними водночас.
    }
conflict-count = { $clues ->
        [1] Виділена цифра не сходиться з лічильником мін.
       *[other] Виділені цифри не сходяться з лічильником мін.
    }
conflict-no-room = Мін більше, ніж закритих клітинок.
study-any-count = Без кількості мін доведення чинні за будь-якої кількості, а ймовірності припускають міни в { $share } клітинок.
percent = { $value }%

## The steps of a proof

proof-safe = { $cells ->
        [1] клітинка { $group } безпечна
       *[other] клітинки { $group } безпечні
    }
proof-mines = { $cells ->
        [1] у клітинці { $group } міна
       *[other] у клітинках { $group } міни
    }
proof-would-be-safe = { $cells ->
        [1] клітинка { $group } була б безпечна
       *[other] клітинки { $group } були б безпечні
    }
proof-would-be-mines = { $cells ->
        [1] у клітинці { $group } була б міна
       *[other] у клітинках { $group } були б міни
    }
proof-so-many-mines = { $count ->
        [one] { $count } міну
        [few] { $count } міни
       *[many] { $count } мін
    }
proof-and = { $first } і { $last }
proof-pattern = Шаблон { $pattern }: { $sentence }
proof-reduced-pattern = Якщо відняти відомі міни, це шаблон { $pattern }: { $sentence }
proof-known = Міни, які видно з однієї цифри: { $list }
proof-lift = { $flags ->
        [1] Зніміть прапорець.
       *[other] Зніміть прапорці.
    }
proof-zero = Поруч із { $takers } мін немає, тому { $result }.
proof-full = У { $takers } { $supposed ->
        [1] уже були б
       *[other] уже є
    } всі міни, тому { $result }.
proof-no-choice = Поруч із { $givers } { $supposed ->
        [1] треба було б знайти ще { $need }, а інших клітинок не лишилося б
       *[other] треба знайти ще { $need }, а інших клітинок немає
    }, тому { $result }.
proof-no-choices = У { $givers } { $supposed ->
        [1] лишилося б
       *[other] лишилося
    } рівно стільки клітинок, скільки бракує мін, тому { $result }.
proof-pair-safe = { $givers } мусить мати { $room } в { $shared }, а більше для { $takers } і не треба, тому { $result }.
proof-pair-mines = { $givers } мусить мати { $need }, а { $takers } допускає в { $shared } лише { $room }, тому { $result }.
proof-pair-full = { $givers } мусить мати ще { $need }, а { $takers } не допускає в { $shared } жодної, тому { $result }.
proof-two-takers-safe = З міною в { $group } цифри { $takers } лишили б замало мін для { $givers }, тому { $result }.
proof-two-takers-mines = { $givers } мусить мати { $need }, а спільні з { $takers } клітинки вміщують лише { $room }, тому { $result }.
proof-two-givers-safe = { $givers } разом мусять мати { $room } поруч із { $takers }, а більше їй і не треба, тому { $result }.
proof-two-givers-mines = { $givers } разом мусять мати { $need }, а клітинки поруч із { $takers } вміщують лише { $room }, тому { $result }.
proof-suppose = Припустімо, { $result }.
proof-suppose-also = Припустімо ще, що { $result }.
proof-supposing = Ми припустили, що { $supposed }. { $sentence }
proof-overfull = Але тоді в { $takers } було б забагато мін, тому { $result }.
proof-unfillable = Але тоді в { $givers } забракло б клітинок для мін, тому { $result }.
proof-pair-clash = Але тоді { $givers } потребувала б у { $shared } більше мін, ніж допускає { $takers }, тому { $result }.
proof-clash = Але тоді мін, потрібних для { $givers }, було б забагато для { $takers }, тому { $result }.
proof-sum = Лишилося знайти { $left ->
        [one] { $left } міну
        [few] { $left } міни
       *[many] { $left } мін
    }. { $terms }. { $ending }
proof-holds = { $group } містить { $mines }
proof-holds-at-least = { $group } містить щонайменше { $mines }
proof-holds-at-most = { $group } містить щонайбільше { $mines }
proof-sum-safe = Це всі міни, тому { $result }.
proof-sum-mines = Решта займе всі інші закриті клітинки, тому { $result }.
proof-none-left = Мін не лишилося, тому { $result }.
proof-as-many-left = Мін лишилося стільки ж, скільки закритих клітинок, тому { $result }.
proof-too-many = Але тоді мін було б більше, ніж є на полі, тому { $result }.
proof-too-few = Але тоді решті мін забракло б клітинок, тому { $result }.
proof-at-once = Усі цифри { $numbers } правильні водночас, лише якщо { $result }.
proof-at-once-count = Цифри { $numbers } сходяться з лічильником мін, лише якщо { $result }.
proof-cells-beside = { $cells } (поруч із { $numbers })

## The `solve` command

solve-impossible = Неможливо: { $reason }
solve-none = немає
solve-safe-cell = ок
solve-safe = Безпечні: { $list }
solve-mines = Міни: { $list }
solve-best-safe = Найкращий хід: { $cell }, безпечний
solve-best-guess = Найкращий хід: { $cell }, імовірність міни { $risk }
solve-hint = Підказка для { $list }:
solve-conflict = Суперечливі цифри: { $list }
solve-why = Чому { $cell }:
solve-if-mine = З міною на { $cell }:
solve-if-safe = Без міни на { $cell }:
solve-estimated = Надто складно для підрахунку: імовірності приблизні, доведено може бути не все
