### Polish. Model-written: no native speaker has checked it.

## The language

language-name = Polski
decimal-separator = ,

## Names

app-name = Saper
level-beginner = Początkujący
level-intermediate = Średni
level-expert = Ekspert
level-tournament = Turniejowy
level-relaxed = Spokojny
theme-dark = Ciemny
theme-light = Jasny
theme-classic = Klasyczny
theme-contrast = Kontrastowy
board-spec = { $width } × { $height } · { $mines ->
        [one] { $mines } mina
        [few] { $mines } miny
       *[many] { $mines } min
    }

## Menus

tagline = Czytaj liczby. Oznaczaj miny.
custom = Własny
custom-detail = Dowolny rozmiar
custom-title = Własna plansza
custom-width = Szerokość
custom-height = Wysokość
custom-mines = Miny
custom-range = od { $least } do { $most }
custom-wrong = Tylko od { $least } do { $most }
custom-one-cell = Potrzeba co najmniej dwóch pól
custom-density = Miny zajmują { $percent }% pól
custom-unplayable = Popraw zaznaczoną wartość.
erase = Usuń
play = Graj
back = Wstecz
paused = Pauza
paused-detail = { $board } · { $seconds } s
menu = Menu
step-down = Poprzedni
step-up = Następny
resume = Wznów
back-to-board = Wróć do planszy
new-game = Nowa gra
same-board = Ta sama plansza
title-screen = Menu główne
settings = Ustawienia
controls = Sterowanie

## Settings

on = Wł.
off = Wył.
setting-theme = Motyw
setting-cell-size = Rozmiar pola
setting-first-click = Pierwszy ruch
setting-question-marks = Znaki zapytania
setting-click-chords = Akord kliknięciem liczby
house-rules = Własne zasady
house-rules-note = Rozpoczęta gra zachowuje swoje zasady.
setting-win = Wygrana
setting-no-enclosed-mines = Bez otoczonych min
setting-open-neighbours = Odkrywaj też sąsiednie
setting-cheat = Klawisze podglądu
setting-no-guess = Bez zgadywania
setting-logic = Logika
logic-any = Dowolna
logic-single = Jedna liczba
logic-pairs = Pary
logic-hard = Trudna
win-reveal = Odkrycie
win-flags = Flagi
win-either = Dowolnie
first-click-opening = Odkrywa obszar
first-click-safe = Bezpieczny
first-click-any = Bez gwarancji

## Controls

help-goal = Odkryj wszystkie pola bez min. Liczba mówi, ile min jest na ośmiu polach wokół niej. Gdy ma już wszystkie flagi, akord odkryje resztę.
help-undo = Cofnij przegraną
help-touch = Dotyk
help-touch-open = Dotknięcie
help-touch-flag = Przytrzymanie; przycisk łopaty zamienia oba gesty
help-touch-chord = Dotknij liczby
help-touch-zoom = Dwa palce
help-touch-pan = Przeciąganie
help-mouse = Mysz
help-keyboard = Klawiatura
help-open = Odkryj
help-flag = Flaga
help-chord = Akord
help-zoom = Powiększ
help-zoom-in = Powiększ
help-zoom-out = Pomniejsz
help-pan = Przesuń
help-cursor = Ruch kursora
help-open-or-chord = Odkryj lub akord
help-mouse-open = Lewy przycisk
help-mouse-flag = Prawy przycisk
help-mouse-chord = Klik na liczbie, oba przyciski, środkowy lub Shift+klik
help-mouse-zoom = Ctrl+kółko, na dużej planszy samo kółko
help-mouse-pan = Przeciągaj z Ctrl lub środkowym
key-arrows = Strzałki
key-space = Spacja
key-up = W górę
key-down = W dół
key-left = W lewo
key-right = W prawo

## Around the board

status-repeated = Znów ta sama plansza
status-big-board = Kółko powiększa, Ctrl+mysz przesuwa
status-big-board-touch = Palec przesuwa, dwa powiększają
status-win-by-flags = Oflaguj same miny, aby wygrać
status-aided = { $status } · z pomocą
status-no-guess = { $status } · bez zgadywania
status-laying = Tworzę planszę bez zgadywania…
status-thinking = Myślę…
status-odds = Ryzyko miny w procentach
status-odds-estimated = Szacowane ryzyko miny w procentach
status-autoplay = Gra komputer
hint = Podpowiedź
hint-before-start = Jeszcze nic nie wiadomo: odkryj dowolne pole.
odds = Ryzyko
undo = Cofnij
stop = Stop
watch-solver = Niech gra komputer
tap-digs = Dotknięcie odkrywa
tap-flags = Dotknięcie stawia flagę
x-ray = Pokaż planszę
coordinates = Pokaż współrzędne
refused = Nie da się ułożyć takiej planszy
query-problem = W adresie jest błąd
won = Wygrana!
lost = Przegrana
result = { $time } · 3BV { $bbbv } · { $speed } 3BV/s
hud-mines-left = Pozostałe miny: { $count }
hud-seconds = Sekundy: { $count }
face-calm = Spokojna buźka
face-tense = Spięta buźka
face-dead = Martwa buźka
face-cool = Buźka w okularach
config-problem = Działa ostatnia poprawna konfiguracja
config-unwatched = Zmiany konfiguracji wymagają restartu
no-display = Nie ma ekranu graficznego, więc gra toczy się w terminalu.

## The clipboard and files

clipboard-empty = W schowku nie ma tekstu.
clipboard-failed = Nie można użyć schowka: { $reason }
clipboard-copy-by-hand = Skopiuj to:
clipboard-paste-by-hand = Wklej kod gry lub link:
file-too-large = Plik { $name } ma ponad { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = przeglądarka nie mogła go odczytać
file-unsaved = Nie zapisano pliku { $name }: { $reason }
file-nowhere = Brak folderu do zapisania pliku { $name }.
file-no-dialog = Nie można tu otworzyć wyboru pliku. Upuść plik na okno gry.

## The terminal game

text-goal-reveal = Odkryj wszystkie pola bez min.
text-goal-flags = Odkryj pole na start, potem oflaguj wszystkie miny i tylko je.
text-goal-either = Odkryj wszystkie pola bez min albo oflaguj wszystkie miny i tylko je.
text-help = WIERSZ KOL odkrywa, f WIERSZ KOL stawia lub zdejmuje flagę, c WIERSZ KOL to akord, h podpowiedź, ? pomoc, q wyjście.
text-help-cheat = x pokazuje całą planszę, a r wiersz i kolumnę każdego pola.
text-start-at = Ta plansza zaczyna się od { $cell }: odkryj najpierw to pole.
text-round = Ruch { $round }. Pozostałe miny: { $mines }.
text-won = Wygrana w { $rounds ->
        [1] { $rounds } ruchu
       *[other] { $rounds } ruchach
    }!
text-lost = Przegrana po { $rounds ->
        [1] { $rounds } ruchu
       *[other] { $rounds } ruchach
    }: na polu { $cell } była mina.
text-quit = Gra przerwana po { $rounds ->
        [1] { $rounds } ruchu
       *[other] { $rounds } ruchach
    }.
text-aided = { $ending } Gra była z pomocą.
text-marked-numbers = { $count ->
        [1] Zaznaczona liczba
       *[other] Zaznaczone liczby
    }: { $list }
text-marked-cells = { $count ->
        [1] Zaznaczone pole
       *[other] Zaznaczone pola
    }: { $list }
text-unreadable = To nie jest ruch. Wpisz wiersz i kolumnę, np. 1 2, albo ?, by zobaczyć pomoc.
text-long-line = Ten wiersz jest za długi na ruch.
text-outside = To pole jest poza planszą: wiersze są od 1 do { $rows }, a kolumny od 1 do { $columns }.
text-already-open = Pole { $cell } jest już odkryte.
text-flagged = Na polu { $cell } stoi flaga. Najpierw zdejmij ją: f { $cell }.
text-idle-chord = Akord na { $cell } nic nie da: potrzeba odkrytej liczby ze wszystkimi flagami i pola do odkrycia.
text-needs-cheat = To wymaga gry uruchomionej z --cheat.
text-no-mines-yet = Miny są rozstawiane po odkryciu pierwszego pola.
text-no-window = Ta wersja nie ma okna, więc gra toczy się w terminalu.

## Other commands

solve-impossible = Niemożliwe: { $reason }
solve-none = brak
solve-safe-cell = ok
solve-safe = Bezpieczne: { $list }
solve-mines = Miny: { $list }
solve-best-safe = Najlepszy ruch: { $cell }, bezpieczny
solve-best-guess = Najlepszy ruch: { $cell }, ryzyko miny { $risk }
solve-hint = Podpowiedź dla { $list }: { $reason }
solve-estimated = Za trudne do policzenia: ryzyko jest szacowane i może brakować dowodów
backup-exported = Wyeksportowane gry: { $games }.
records-empty = Nie ma jeszcze gier.
records-games = Gry w historii: { $count }
records-daily = Seria gier dnia: { $days }
records-only-aided = Tylko gry z pomocą i treningi.
records-won = Wygrane: { $won } z { $played } ({ $rate }%).
records-streak = Seria { $now }, najdłuższa { $longest }.
autoplay-seeded = { $board }, od ziarna { $seed }
autoplay-result = Wygrane: { $won } z { $played } na { $board }: { $rate }% (przedział 95%: od { $low }% do { $high }%)
report-board = Plansza
report-result = Wynik
report-won = wygrana
report-lost = przegrana
report-unfinished = niedokończona
report-estimate = Prognoza
report-efficiency = Wydajność
report-clicks = lewe { $left }, prawe { $right }, akordy { $chords }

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

## Results, records and replays

seconds = { $value } s
won-best = Wygrana i nowy rekord!
won-daily = Wygrana! { $days ->
        [1] { $days } dzień
       *[other] { $days } dni
    } z rzędu
result-finer = Kliknięcia { $clicks } · IOE { $efficiency } · ZiNi { $zini }
luck-none = Bez zgadywania: czysta logika
luck = Strzały: konieczne { $forced }, zbędne { $needless } · szansa { $chance }
details = Szczegóły gry
metric-skill = Umiejętności
metric-time = Czas
metric-estimate = Szacowany czas
metric-best = Poprzedni rekord
metric-clicks = Kliknięcia
metric-clicks-value = lewe { $left }, prawe { $right }, akordy { $chords }
metric-efficiency = Wydajność (IOE)
metric-openings = Otwarcia
metric-islands = Wyspy
metric-luck = Szczęście
metric-forced = Konieczne strzały
metric-needless = Zbędne strzały
metric-survival = Szansa przeżycia
continue = Kontynuuj
statistics = Statystyki
stats-empty = Nie ukończono jeszcze żadnej gry.
stats-games = Gry
stats-won = Wygrane
stats-won-value = { $won } z { $played } ({ $rate })
stats-streak = Seria wygranych
stats-streak-value = teraz { $now }, rekord { $longest }
stats-chart = Czasy ostatnich wygranych ({ $count })
stats-chart-range = Od { $fastest } do { $slowest }, od najstarszej
stats-best = Najlepsze czasy
stats-history = Historia
history-won = Wygrana w { $time }
history-lost = Przegrana po { $time }
origin-practice = trening
origin-aided = z pomocą
origin-known = znana plansza
backup = Kopia zapasowa
backup-export = Eksportuj
backup-import = Importuj
backup-imported = Zaimportowane gry: { $games }. Już obecne: { $known }.
cannot-save = Zapis nie działa, ale można grać dalej
data-damaged = Część danych była uszkodzona i została odłożona
data-newer = Dane z nowszej wersji pozostały nietknięte
watch-replay = Obejrzyj powtórkę
replay-gone = Powtórki tej gry już nie ma.
replay-place = Powtórka · ruch { $made } z { $count }
moment-forced = konieczny strzał
moment-needless = zbędny strzał
moment-mistake = błąd
pause = Pauza
move-back = Ruch wstecz
move-on = Ruch naprzód
scrub = Miejsce w powtórce
take-over = Graj od tego miejsca

## Sharing

daily = Gra dnia
daily-streak = { $days ->
        [1] { $days } dzień
       *[other] { $days } dni
    } z rzędu
status-start = Zacznij od pola z haczykiem
open = Otwórz
open-file = Otwórz plik
open-file-note = Powtórka (EVF, AVF, RMV, RAWVF), plansza (MBF, tekst) lub kopia zapasowa. Plik można też upuścić na okno.
paste-code = Wklej kod
paste-code-note = Kod lub link od znajomego da ci tę samą planszę i pierwsze pole. Działa też Ctrl+V w menu głównym.
share = Udostępnij planszę
copy-code = Kopiuj kod
copy-link = Kopiuj link
save-as = Zapisz jako plik
copied = Skopiowano.
saved = Zapisano: { $place }
code-refused = To nie jest kod gry
file-unopened = Nie można otworzyć tego pliku
exchange-failed = Nie udało się

## Refusals

no-guess-board = Plansza bez zgadywania
no-guess-board-of-logic = Plansza bez zgadywania (logika: { $logic })
refused-no-mines = Nie ma na niej min.
refused-enclosing = { $board }. Bez otoczonych min ten rozmiar mieści ich najwyżej { $most }.
refused-enclosed-mine = Mina na polu { $cell } nie ma bezpiecznego sąsiada, a zasady nie dopuszczają otoczonych min.
refused-too-small = { $kind } musi mieć boki co najmniej { $side } i co najmniej { $area ->
        [one] { $area } pole
        [few] { $area } pola
       *[many] { $area } pól
    }.
refused-too-many = { $board }. { $kind } w tym rozmiarze mieści najwyżej { $most ->
        [one] { $most } minę
        [few] { $most } miny
       *[many] { $most } min
    }.
refused-too-few = { $board }. { $kind } w tym rozmiarze musi mieć co najmniej { $fewest ->
        [one] { $fewest } minę
        [few] { $fewest } miny
       *[many] { $fewest } min
    }.
refused-not-found = { $board }. Nie znaleziono planszy bez zgadywania dla ziarna { $seed }. Spróbuj innego.
code-missing = Nie ma tu kodu gry.
code-character = Kod gry nie może zawierać znaku { $character }.
code-mistyped = Kod gry jest błędny lub niepełny.
code-newer = Ten kod pochodzi z nowszej wersji gry.

## Lessons

lesson-numbers-title = Co znaczy liczba
lesson-numbers-intro = Liczba mówi, ile min jest na ośmiu polach wokół niej. Znajdź 1 z jednym zakrytym sąsiadem: to jej mina. Potem odkryj wszystkie bezpieczne pola.
lesson-numbers-praise = Brawo. Gdy liczba ma już wszystkie miny, reszta jej sąsiadów jest bezpieczna.
lesson-flags-title = Flagi
lesson-flags-intro = Flaga oznacza pewną minę. Oflaguj każdą minę prawym przyciskiem lub przytrzymaniem, a potem odkryj pozostałe pola.
lesson-flags-praise = Dobrze. Flagi pamiętają miny za ciebie, a pola z flagą nie odkryjesz przypadkiem.
lesson-chords-title = Akordy
lesson-chords-intro = Naciśnij liczbę, która ma wszystkie flagi, a reszta jej sąsiadów odkryje się naraz. To akord. Oczyść planszę samymi akordami i flagami.
lesson-chords-praise = Tak gra się szybko. Akord ufa twoim flagom, więc stawiaj tylko pewne.
lesson-one-one-title = Wzór 1-1
lesson-one-one-intro = Spójrz na dwie jedynki przy brzegu. Mina pierwszej leży na jednym z dwóch pól wspólnych z drugą, więc trzecie pole drugiej jest bezpieczne. Zacznij tam.
lesson-one-one-praise = Dobre oko. Szukaj 1-1 tam, gdzie ściana zakrytych pól dochodzi do brzegu.
lesson-one-two-title = Wzór 1-2
lesson-one-two-intro = Znajdź 1 obok 2. Mogą dzielić tylko jedną minę, więc na polu za dwójką jest mina, a pole przed jedynką jest bezpieczne. Zacznij tam.
lesson-one-two-praise = Świetnie. 1-2 działa wzdłuż każdej prostej ściany, w obie strony.
lesson-one-two-one-title = Wzór 1-2-1
lesson-one-two-one-intro = 1-2-1 wzdłuż ściany to 1-2 czytane z obu końców. Miny leżą przy jedynkach, a pole przy dwójce jest bezpieczne. Oczyść planszę.
lesson-one-two-one-praise = Dobrze. W 1-2-1 miny zawsze leżą przy jedynkach.
lesson-one-two-two-one-title = Wzór 1-2-2-1
lesson-one-two-two-one-intro = 1-2-2-1 wzdłuż ściany to dwa 1-2 plecami do siebie. Miny leżą przy dwójkach, a pola przy jedynkach są bezpieczne. Oczyść planszę.
lesson-one-two-two-one-praise = Dobrze. W 1-2-2-1 miny zawsze leżą przy dwójkach.
lesson-reducing-title = Redukcja liczby
lesson-reducing-intro = Odejmij od liczby znane miny: 2 przy jednej fladze działa jak 1. Odlicz flagi, znajdź wzór, który zostanie, i oczyść planszę.
lesson-reducing-praise = Brawo. Duże liczby często kryją proste wzory, które już znasz.
lesson-counting-title = Liczenie min
lesson-counting-intro = Same liczby tu nie wystarczą, ale zostały tylko dwie miny. Ustal, gdzie liczby ich potrzebują: każde inne pole jest bezpieczne.
lesson-counting-praise = Właśnie tak. Pod koniec gry sprawdź licznik min, zanim zaczniesz zgadywać.
lesson-guessing-title = Jak zgadywać
lesson-guessing-intro = Żadne pole nie jest pewne, trzeba zgadywać. Wyobraź sobie każdy układ dwóch ostatnich min i odkryj pole, na którym mina wypada najrzadziej.
lesson-guessing-praise = Dobry wybór. Nawet najlepszy strzał może chybić, ale mniejsze ryzyko to więcej wygranych.
lesson-opened-mine = To mina. { $reason }
lesson-flagged-safe = Tu nie ma miny. { $reason }
lesson-unproved = To jeszcze niepewne. { $reason }
lesson-unproved-flag = Nic nie dowodzi, że jest tam mina: szansa to { $risk }. Flaguj tylko pewne miny.
lesson-flag-first = Tu nie ma miny, ale najpierw flagi. { $reason }
lesson-chord-instead = To pole jest bezpieczne, ale odkryj je akordem: naciśnij liczbę, która ma wszystkie flagi.
lesson-riskier-guess = Ryzyko na tym polu to { $risk }. Poszukaj takiego, gdzie wynosi tylko { $best }.

## Learning, sound and accessibility

learn = Nauka
learn-offer = Pierwszy raz w Saperze?
learn-offer-detail = Wystarczy dziesięć krótkich lekcji
learn-done = Gotowe
lesson-place = { $number }. { $title }
lesson-next = Dalej
lesson-list = Lista lekcji
lesson-restart = Od nowa
settings-game = Gra
settings-sound = Dźwięk
settings-accessibility = Dostępność
setting-language = Język
language-auto = Systemowy
setting-volume = Głośność
setting-muted = Wycisz
setting-reduce-motion = Ogranicz ruch
setting-ui-scale = Skala menu
setting-swap-buttons = Zamień przyciski myszy
setting-long-press = Przytrzymanie
value-percent = { $value }%
value-ms = { $value } ms
help-keys-cursor-note = Z Shiftem o pięć pól
help-fit = Cała plansza
spoken-cell = Wiersz { $row }, kolumna { $column }: { $look }
spoken-hidden = zakryte
spoken-empty = puste
spoken-flag = flaga
spoken-question = znak zapytania
spoken-mine = mina
spoken-wrong-flag = błędna flaga
spoken-opened = Odkryto { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[many] { $count } pól
    }
spoken-nothing = Bez zmian
