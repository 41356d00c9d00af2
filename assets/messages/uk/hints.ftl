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
verdict-mine = Цю міну можна було вирахувати.
verdict-mine-by-count = Цю міну можна було вирахувати за лічильником.
verdict-safe = Був безпечний хід.
verdict-safe-by-count = Лічильник мін давав безпечний хід.
verdict-guess = Довелося вгадувати: ваш ризик { $risk }, найкращий { $best }.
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
proof-so-many-mines = { $count ->
        [one] { $count } міну
        [few] { $count } міни
       *[many] { $count } мін
    }
proof-and = { $first } і { $last }
proof-pattern = Шаблон { $pattern }: { $sentence }
proof-lift = { $flags ->
        [1] Зніміть прапорець.
       *[other] Зніміть прапорці.
    }
proof-zero = Поруч із { $number } мін немає, тому { $result }.
proof-full = { $numbers }: усі міни вже знайдено, тому { $result }.
proof-no-choice = { $number } має отримати ще { $need }, і клітинок лишилося рівно стільки, тому { $result }.
proof-no-choices = У { $numbers } лишилося рівно стільки клітинок, скільки бракує мін, тому { $result }.
proof-pair-safe = { $giver } мусить мати { $room } в { $shared }, і для { $taker } цього досить, тому { $result }.
proof-pair-mines = { $giver } має отримати { $need }, а { $taker } допускає в { $shared } лише { $room }, тому { $result }.
proof-pair-full = { $giver } має отримати ще { $need }, а { $taker } не допускає в { $shared } жодної, тому { $result }.
proof-two-takers-safe = { $giver } потребує всіх мін, яких бракує { $takers }, і то без спільних для цих двох, тому { $result }.
proof-two-takers-mines = { $giver } має отримати { $need }, а { $takers } допускають лише { $room }, тому { $result }.
proof-two-givers-safe = { $givers } разом мусять мати { $room } поруч із { $taker }, і їй цього досить, тому { $result }.
proof-two-givers-mines = { $givers } разом мають отримати { $need }, а { $taker } допускає лише { $room }, тому { $result }.
proof-suppose = Припустімо, { $result }.
proof-overfull = Але тоді в { $number } забагато мін, тому { $result }.
proof-unfillable = Але тоді для мін { $number } бракує клітинок, тому { $result }.
proof-pair-clash = Але тоді { $giver } потребує в { $shared } більше мін, ніж допускає { $taker }, тому { $result }.
proof-clash = Але тоді для { $givers } треба більше мін, ніж припустимо для { $takers }, тому { $result }.
proof-sum = { $left ->
        [one] Лишилася { $left } міна
        [few] Лишилося { $left } міни
       *[many] Лишилося { $left } мін
    }. { $terms }. { $ending }
proof-holds = { $group } містить { $mines }
proof-holds-at-least = { $group } містить щонайменше { $mines }
proof-holds-at-most = { $group } містить щонайбільше { $mines }
proof-sum-safe = Це всі міни, тому { $result }.
proof-sum-mines = Решті потрібні всі інші клітинки, тому { $result }.
proof-none-left = Мін не лишилося, тому { $result }.
proof-as-many-left = Мін лишилося стільки ж, скільки закритих клітинок, тому { $result }.
proof-too-many = Але це більше мін, ніж є на полі, тому { $result }.
proof-too-few = Але тоді решті мін бракує клітинок, тому { $result }.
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
