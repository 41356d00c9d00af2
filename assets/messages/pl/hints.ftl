## Hints

marked-safe = { $cells ->
        [1] zaznaczone pole jest bezpieczne
       *[other] zaznaczone pola są bezpieczne
    }
marked-mines = { $cells ->
        [1] na zaznaczonym polu jest mina
       *[other] na zaznaczonych polach są miny
    }
hint-steps-safe = Kilka kroków dowodzi, że { marked-safe }.
hint-steps-mines = Kilka kroków dowodzi, że { marked-mines }.
hint-count-safe = Z liczenia min wynika, że { marked-safe }.
hint-count-mines = Z liczenia min wynika, że { marked-mines }.
tease-clues = Spójrz na { $clues ->
        [1] zaznaczoną liczbę
       *[other] zaznaczone liczby
    }. Zapytaj ponownie o odpowiedź.
tease-count = Spójrz na { $clues ->
        [1] zaznaczoną liczbę
       *[other] zaznaczone liczby
    } i licznik min. Zapytaj ponownie o odpowiedź.
tease-only-count = Spójrz na licznik min. Zapytaj ponownie o odpowiedź.
tease-wrong-flag = { $clues ->
        [1] Zaznaczona liczba dowodzi
       *[other] Zaznaczone liczby dowodzą
    }, że jedna z flag jest błędna. Zapytaj ponownie, która.
tease-wrong-flag-count = { $clues ->
        [1] Zaznaczona liczba
       *[other] Zaznaczone liczby
    } i licznik min dowodzą, że jedna z flag jest błędna. Zapytaj ponownie, która.
advice-guess = Żadne pole nie jest na pewno bezpieczne. Najlepszy strzał to zaznaczone pole, z ryzykiem { $risk }.
advice-rough-guess = Ta pozycja jest za duża, by ją w pełni przeliczyć. Zaznaczone pole to strzał z ryzykiem około { $risk }.
advice-done = Nie ma już czego szukać.
verdict-mine = Dało się dowieść, że tu jest mina.
verdict-mine-by-count = Z licznika min wynikało, że tu jest mina.
verdict-safe = Istniał bezpieczny ruch.
verdict-safe-by-count = Z licznika min wynikał bezpieczny ruch.
verdict-guess = Trzeba było zgadywać: twoje ryzyko { $risk }, najlepsze { $best }.
verdict-fair-guess = Trzeba było zgadywać, a ryzyko { $risk } było rozsądne.
verdict-unsettled = Nie znaleziono bezpiecznego ruchu, ale pozycja była za duża, by mieć pewność.
verdict-wrong-flag = { $flags ->
        [1] Flaga na { $list } była błędna
       *[other] Flagi na { $list } były błędne
    }. { $verdict }
why-open = To pole jest już odkryte.
why-unknown = Tego pola nie da się ustalić: pasują oba układy. Ryzyko miny to { $risk }.
why-unknown-rough = Tego pola nie da się ustalić: pasują oba układy. Ryzyko miny to około { $risk }.
why-too-big = Nie znaleziono dowodu, ale pozycja jest za duża, by mieć pewność. Ryzyko miny to około { $risk }.
conflict-numbers = { $clues ->
        [1] Zaznaczona liczba ma za mało zakrytych pól.
       *[other] Zaznaczone liczby nie mogą zgadzać się naraz.
    }
conflict-count = { $clues ->
        [1] Zaznaczona liczba nie pasuje do licznika min.
       *[other] Zaznaczone liczby nie pasują do licznika min.
    }
conflict-no-room = Min jest więcej niż zakrytych pól.
study-any-count = Bez liczby min dowody są ważne dla każdej liczby, a ryzyko zakłada miny na { $share } pól.
percent = { $value }%

## The steps of a proof

proof-safe = { $cells ->
        [1] pole { $group } jest bezpieczne
       *[other] pola { $group } są bezpieczne
    }
proof-mines = { $cells ->
        [1] na polu { $group } jest mina
       *[other] na polach { $group } są miny
    }
proof-so-many-mines = { $count ->
        [one] { $count } minę
        [few] { $count } miny
       *[many] { $count } min
    }
proof-and = { $first } i { $last }
proof-pattern = Wzór { $pattern }: { $sentence }
proof-lift = { $flags ->
        [1] Zdejmij flagę.
       *[other] Zdejmij flagi.
    }
proof-zero = { $number } nie styka się z żadną miną, więc { $result }.
proof-full = { $count ->
        [1] { $numbers } ma
       *[other] { $numbers } mają
    } już wszystkie swoje miny, więc { $result }.
proof-no-choice = { $number } musi dostać jeszcze { $need } i ma tylko tyle wolnych pól, więc { $result }.
proof-no-choices = { $numbers } mają tylko tyle wolnych pól, ile brakuje im min, więc { $result }.
proof-pair-safe = { $giver } musi mieć { $room } w { $shared }, co wypełnia { $taker }, więc { $result }.
proof-pair-mines = { $giver } musi dostać { $need }, a { $taker } dopuszcza w { $shared } tylko { $room }, więc { $result }.
proof-pair-full = { $giver } musi dostać jeszcze { $need }, a { $taker } nie dopuszcza żadnej w { $shared }, więc { $result }.
proof-two-takers-safe = { $giver } potrzebuje wszystkich min, których brakuje { $takers }, i żadna nie może być dla nich wspólna, więc { $result }.
proof-two-takers-mines = { $giver } musi dostać { $need }, a { $takers } dopuszczają tylko { $room }, więc { $result }.
proof-two-givers-safe = { $givers } muszą mieć razem { $room } obok { $taker }, co ją wypełnia, więc { $result }.
proof-two-givers-mines = { $givers } muszą dostać razem { $need }, a { $taker } dopuszcza tylko { $room }, więc { $result }.
proof-suppose = Załóżmy, że { $result }.
proof-overfull = Ale wtedy { $number } ma za dużo min, więc { $result }.
proof-unfillable = Ale wtedy { $number } nie da się wypełnić, więc { $result }.
proof-pair-clash = Ale wtedy { $giver } potrzebuje w { $shared } więcej min, niż dopuszcza { $taker }, więc { $result }.
proof-clash = Ale wtedy dla { $givers } trzeba więcej min, niż zmieści się przy { $takers }, więc { $result }.
proof-sum = { $left ->
        [one] Została { $left } mina
        [few] Zostały { $left } miny
       *[many] Zostało { $left } min
    }. { $terms }. { $ending }
proof-holds = { $group } zawiera { $mines }
proof-holds-at-least = { $group } zawiera co najmniej { $mines }
proof-holds-at-most = { $group } zawiera najwyżej { $mines }
proof-sum-safe = To już wszystkie, więc { $result }.
proof-sum-mines = Reszta musi zająć wszystkie pozostałe pola, więc { $result }.
proof-none-left = Nie została żadna mina, więc { $result }.
proof-as-many-left = Zostało tyle min, ile zakrytych pól, więc { $result }.
proof-too-many = Ale to więcej min, niż jest na planszy, więc { $result }.
proof-too-few = Ale wtedy brakuje pól na resztę min, więc { $result }.
proof-at-once = Liczby { $numbers } zgadzają się naraz tylko wtedy, gdy { $result }.
proof-at-once-count = Liczby { $numbers } pasują do licznika min tylko wtedy, gdy { $result }.
proof-cells-beside = { $cells } (obok { $numbers })

## The `solve` command

solve-impossible = Niemożliwe: { $reason }
solve-none = brak
solve-safe-cell = ok
solve-safe = Bezpieczne: { $list }
solve-mines = Miny: { $list }
solve-best-safe = Najlepszy ruch: { $cell }, bezpieczny
solve-best-guess = Najlepszy ruch: { $cell }, ryzyko miny { $risk }
solve-hint = Podpowiedź dla { $list }:
solve-conflict = Sprzeczne liczby: { $list }
solve-why = Dlaczego { $cell }:
solve-if-mine = Z miną na { $cell }:
solve-if-safe = Bez miny na { $cell }:
solve-estimated = Za trudne do policzenia: ryzyko jest szacowane i może brakować dowodów
