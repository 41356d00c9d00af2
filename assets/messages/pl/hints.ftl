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
hint-known = Pokazano miny, które wynikają z jednej liczby.
hint-open = Teraz odkryj { $cells ->
        [1] zaznaczone pole
       *[other] zaznaczone pola
    }.
hint-flag = Teraz oflaguj { $cells ->
        [1] zaznaczone pole
       *[other] zaznaczone pola
    }.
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
verdict-mine = Z liczb wynikało, że na odkrytym polu jest mina.
verdict-mine-by-count = Z licznika min wynikało, że na odkrytym polu jest mina.
verdict-safe = Można było odkryć bezpieczne pole { $cell }.
verdict-safe-by-count = Z licznika min wynikało, że pole { $cell } jest bezpieczne.
verdict-guess = Trzeba było zgadywać. Twoje pole miało ryzyko { $risk }, a pole { $cell } tylko { $best }.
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
proof-would-be-safe = { $cells ->
        [1] pole { $group } byłoby bezpieczne
       *[other] pola { $group } byłyby bezpieczne
    }
proof-would-be-mines = { $cells ->
        [1] na polu { $group } byłaby mina
       *[other] na polach { $group } byłyby miny
    }
proof-so-many-mines = { $count ->
        [one] { $count } minę
        [few] { $count } miny
       *[many] { $count } min
    }
proof-and = { $first } i { $last }
proof-pattern = Wzór { $pattern }: { $sentence }
proof-reduced-pattern = Po odjęciu znanych min to wzór { $pattern }: { $sentence }
proof-known = Miny, które wynikają z jednej liczby: { $list }
proof-lift = { $flags ->
        [1] Zdejmij flagę.
       *[other] Zdejmij flagi.
    }
proof-zero = { $takers } nie styka się z żadną miną, więc { $result }.
proof-full = { $supposed ->
        [1] Wtedy { $takers }
       *[other] { $takers }
    } { $count ->
        [1] ma
       *[other] mają
    } już wszystkie swoje miny, więc { $result }.
proof-no-choice = { $supposed ->
        [1] Wtedy { $givers }
       *[other] { $givers }
    } musi mieć jeszcze { $need } i nie ma innych wolnych pól, więc { $result }.
proof-no-choices = { $supposed ->
        [1] Wtedy { $givers }
       *[other] { $givers }
    } mają tylko tyle wolnych pól, ile brakuje im min, więc { $result }.
proof-pair-safe = { $givers } musi mieć { $room } w { $shared }, a { $takers } więcej nie potrzebuje, więc { $result }.
proof-pair-mines = { $givers } musi mieć { $need }, a { $takers } dopuszcza w { $shared } tylko { $room }, więc { $result }.
proof-pair-full = { $givers } musi mieć jeszcze { $need }, a { $takers } nie dopuszcza już żadnej w { $shared }, więc { $result }.
proof-two-takers-safe = Przy minie w { $group } liczby { $takers } zostawiłyby za mało min dla { $givers }, więc { $result }.
proof-two-takers-mines = { $givers } musi mieć { $need }, a pola wspólne z { $takers } pomieszczą tylko { $room }, więc { $result }.
proof-two-givers-safe = { $givers } muszą mieć razem { $room } obok { $takers }, a ta liczba więcej nie potrzebuje, więc { $result }.
proof-two-givers-mines = { $givers } muszą mieć razem { $need }, a pola obok { $takers } pomieszczą tylko { $room }, więc { $result }.
proof-suppose = Załóżmy, że { $result }.
proof-suppose-also = Załóżmy też, że { $result }.
proof-supposing = Nadal zakładamy, że { $supposed }. { $sentence }
proof-overfull = Ale wtedy przy { $takers } byłoby za dużo min, więc { $result }.
proof-unfillable = Ale wtedy przy { $givers } zabrakłoby pól na miny, więc { $result }.
proof-pair-clash = Ale wtedy { $givers } potrzebowałaby w { $shared } więcej min, niż dopuszcza { $takers }, więc { $result }.
proof-clash = Ale wtedy dla { $givers } trzeba by więcej min, niż zmieści się przy { $takers }, więc { $result }.
proof-sum = Do znalezienia { $left ->
        [one] została { $left } mina
        [few] zostały { $left } miny
       *[many] zostało { $left } min
    }. { $terms }. { $ending }
proof-holds = { $group } zawiera { $mines }
proof-holds-at-least = { $group } zawiera co najmniej { $mines }
proof-holds-at-most = { $group } zawiera najwyżej { $mines }
proof-sum-safe = To już wszystkie, więc { $result }.
proof-sum-mines = Reszta musi zająć wszystkie pozostałe pola, więc { $result }.
proof-none-left = Nie została żadna mina, więc { $result }.
proof-as-many-left = Zostało tyle min, ile zakrytych pól, więc { $result }.
proof-too-many = Ale to byłoby więcej min, niż jest na planszy, więc { $result }.
proof-too-few = Ale wtedy zabrakłoby pól na resztę min, więc { $result }.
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
