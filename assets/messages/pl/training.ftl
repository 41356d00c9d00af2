## The names of patterns

pattern-single = Jedna liczba
pattern-numbers = Wzór { $name }
pattern-pair = Dwie liczby
pattern-chain = Łańcuchy
pattern-count = Licznik min
pattern-guess = Wybór strzału

## The same as the $step of a sentence

simplest-single = jedna liczba
simplest-numbers = wzór { $name }
simplest-pair = dwie liczby wzięte razem
simplest-chain = łańcuch liczb
simplest-count = licznik min
simplest-reduced = { $step } po odjęciu znanych min

## A review

finding-title-blunder = Gruby błąd
finding-title-wrong-flag = Błędna flaga
finding-title-needless = Zbędny strzał
finding-title-forced = Wymuszony strzał
finding-title-opening-click = Szukanie otwarcia
finding-title-stall = Przestój
finding-place = ruch { $number }, pole { $cell }
finding-with-step = { $what }; najprostszy krok to { $step }.
finding-alone = { $what }.
findings-none = Nie ma czego wytknąć: żadnego błędu, złego strzału ani długiego przestoju.
findings-partial = Ta gra była za długa, by ocenić każdy ruch.
findings-wasted = Kliknięcia bez skutku: { $count }

## The $what of a finding, which has no full stop

finding-blunder = Odkryto pole, które na pewno było miną
finding-bad-chord = Akord przy błędnej fladze musiał odkryć minę
finding-wrong-flag = Flaga stanęła na polu bez miny
finding-needless = Podjęto ryzyko { $risk }, choć inne pole było bezpieczne
finding-needless-lost = Przegrana przy ryzyku { $risk }, choć inne pole było bezpieczne
finding-needless-strict = Strzał, choć inne pole było bezpieczne, a to w surowej grze zawsze przegrywa
finding-forced = Trzeba było zgadywać, ale ryzyko wyniosło { $risk }, a mogło { $best }
finding-forced-lost = Trzeba było zgadywać, ale przegrana padła przy ryzyku { $risk }, a mogło ono wynieść { $best }
finding-bad-luck = Trzeba było zgadywać, i zabrakło szczęścia przy rozsądnym ryzyku { $risk }
finding-opening-click = Przegrana przy szukaniu otwarcia, z ryzykiem { $risk }
finding-stall = Ten ruch zajął { $time }

## Puzzles

puzzle-find-safe = Odkryj pole, które na pewno jest bezpieczne.
puzzle-find-guess = Żadne pole nie jest pewne. Odkryj to o najmniejszym ryzyku.
puzzle-nudge-guess = Wyobraź sobie każdy możliwy układ min i policz, w ilu z nich każde pole jest miną.
puzzle-safest = Najmniejsze ryzyko to { $risk }, w zaznaczonym miejscu.
puzzle-right = Dobrze. Najprostszy krok to tutaj { $step }.
puzzle-right-guess = Dobrze. Żadne pole nie miało ryzyka mniejszego niż { $risk }.
missed-none = Tu wrócą pozycje przeoczone w twoich grach
missed-later = Na dziś nic; na później: { $count }
missed-due = Na dziś: { $count }

## What to work on

work-too-few = Za mało gier, by coś powiedzieć: { $games } z potrzebnych { $needed }.
work-basis = Ostatnie gry: { $games }, w tym przegrane: { $lost }.
work-nothing = Żaden wzór nie sprawił ci kłopotu. Ostatnie gry: { $games }, w tym przegrane: { $lost }.
work-missed = Przeoczenia: { $count }
work-stalled = Przestoje: { $count }
losses-bad-luck = Pech
losses-needless = Zbędne strzały
losses-blunders = Grube błędy

## The daily board's calendar

day-won = Wygrana tego dnia
day-won-late = Wygrana później
day-won-helped = Wygrana z pomocą
day-lost = Bez wygranej
day-unplayed = Nierozegrana
day-future = Jeszcze przed nami
daily-next-in = Następna plansza za { $hours } godz. { $minutes } min
calendar-month = { $month ->
    [1] Styczeń
    [2] Luty
    [3] Marzec
    [4] Kwiecień
    [5] Maj
    [6] Czerwiec
    [7] Lipiec
    [8] Sierpień
    [9] Wrzesień
    [10] Październik
    [11] Listopad
   *[other] Grudzień
} { $year }
calendar-weekday = { $day ->
    [1] Pn
    [2] Wt
    [3] Śr
    [4] Cz
    [5] Pt
    [6] So
   *[other] Nd
}

## The parts of a daily's result, for sharing

share-daily = { app-name }, gra dnia { $date }
share-daily-won = wygrana w { $time }
share-daily-lost = ukończono { $share }
share-daily-late = rozegrana później
share-daily-again = kolejna próba
share-daily-streak = seria: { $days }

## The window

review = Przegląd
review-try = Spróbuj
puzzles-missed = Twoje przeoczone pozycje
puzzles-reviewing = Przeglądam twoje ostatnie gry…
work-on = Nad czym pracować
puzzle-find-move = Znajdź ruch
puzzle-played = Narożniki pokazują twój ruch z gry.
puzzle-run = { $count } z rzędu
puzzle-leave = Zamknij zadanie
puzzle-next = Dalej
puzzle-done = Gotowe
puzzle-answer = Odpowiedź
puzzle-proof = Dowód
calendar = Kalendarz
daily-past = Plansza z { $date }: miniony dzień nie naprawia serii
daily-copy = Kopiuj wynik
daily-days = Rozegrane: { $played } · wygrane później: { $late }
daily-copy-short = Kopiuj
moment-stall = przestój
moment-wasted = zbędne kliknięcie
