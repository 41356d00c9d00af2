## Hints

marked-safe = { $cells ->
        [1] zaznaczone pole jest bezpieczne
       *[other] zaznaczone pola są bezpieczne
    }
marked-mines = { $cells ->
        [1] na zaznaczonym polu jest mina
       *[other] na zaznaczonych polach są miny
    }
hint-zero = Zaznaczone 0 nie styka się z żadną miną, więc { marked-safe }.
hint-full = Zaznaczone liczby wskazują już wszystkie miny wokół liczby { $number }, więc { marked-safe }.
hint-no-choice = Zaznaczona liczba { $number } styka się tylko z { $number ->
        [1] jednym zakrytym polem
       *[other] { $number } zakrytymi polami
    }, więc { marked-mines }.
hint-no-choice-left = Zaznaczone liczby wykluczają tyle pól, że liczba { $number } nie ma już wyboru, więc { marked-mines }.
hint-one-one-safe = Wzór 1-1: mina jednej jedynki musi stykać się też z drugą, więc { marked-safe }.
hint-one-two-safe = Wzór 1-2: jedna mina dwójki musi stykać się też z jedynką, więc { marked-safe }.
hint-one-two-mine = Wzór 1-2: dwójka może dzielić z jedynką tylko jedną minę, więc druga jest na zaznaczonym polu.
hint-one-two-one-safe = Wzór 1-2-1: miny leżą przy obu jedynkach, więc { marked-safe }.
hint-one-two-one-mines = Wzór 1-2-1: dwójka może dzielić z każdą jedynką tylko jedną minę, więc { marked-mines }.
hint-one-two-two-one-safe = Wzór 1-2-2-1: miny leżą przy obu dwójkach, więc { marked-safe }.
hint-one-two-two-one-mines = Wzór 1-2-2-1: każda dwójka może dzielić ze swoją jedynką tylko jedną minę, więc { marked-mines }.
hint-reduced-safe = Odlicz pola ustalone przez zaznaczone liczby, a zostanie wzór { $pattern }, więc { marked-safe }.
hint-reduced-mines = Odlicz pola ustalone przez zaznaczone liczby, a zostanie wzór { $pattern }, więc { marked-mines }.
hint-twins-safe = Wszystkie miny jednej zaznaczonej liczby { $number } muszą stykać się też z drugą, więc { marked-safe }.
hint-pair-safe = Zaznaczona liczba { $giver } musi dzielić z liczbą { $taker } tyle min, że ją zapełni, więc { marked-safe }.
hint-pair-mines = Zaznaczona liczba { $giver } może dzielić z liczbą { $taker } najwyżej { $taker } ze swoich min, więc { marked-mines }.
hint-reduced-pair-safe = Odlicz pola ustalone przez zaznaczone liczby: { $giver } i { $taker } zgadzają się tylko wtedy, gdy { marked-safe }.
hint-reduced-pair-mines = Odlicz pola ustalone przez zaznaczone liczby: { $giver } i { $taker } zgadzają się tylko wtedy, gdy { marked-mines }.
hint-chain-safe = Wszystkie zaznaczone liczby zgadzają się naraz tylko wtedy, gdy { marked-safe }.
hint-chain-mines = Wszystkie zaznaczone liczby zgadzają się naraz tylko wtedy, gdy { marked-mines }.
hint-count-safe = Rozstrzyga licznik min: { $clues ->
        [1] zaznaczona liczba pasuje
       *[other] zaznaczone liczby pasują
    } do niego tylko wtedy, gdy { marked-safe }.
hint-count-mines = Rozstrzyga licznik min: { $clues ->
        [1] zaznaczona liczba pasuje
       *[other] zaznaczone liczby pasują
    } do niego tylko wtedy, gdy { marked-mines }.
hint-only-count-safe = Rozstrzyga licznik min: min nie ma, więc każde pole jest bezpieczne.
hint-only-count-mines = Rozstrzyga licznik min: min jest tyle, ile zakrytych pól, więc na każdym jest mina.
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
advice-wrong-flag = { $cells ->
        [1] Błędna flaga
       *[other] Błędne flagi
    }. { $reason }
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
percent = { $value }%

## The `solve` command

solve-impossible = Niemożliwe: { $reason }
solve-none = brak
solve-safe-cell = ok
solve-safe = Bezpieczne: { $list }
solve-mines = Miny: { $list }
solve-best-safe = Najlepszy ruch: { $cell }, bezpieczny
solve-best-guess = Najlepszy ruch: { $cell }, ryzyko miny { $risk }
solve-hint = Podpowiedź dla { $list }: { $reason }
solve-estimated = Za trudne do policzenia: ryzyko jest szacowane i może brakować dowodów
