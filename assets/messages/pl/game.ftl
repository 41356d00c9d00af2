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
house-rules-detail = Inne sposoby wygranej, rozkładania min i odkrywania pól
rule-next-game = Ta zmiana zacznie działać od następnej gry.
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
status-laying = Tworzę planszę bez zgadywania…
status-thinking = Myślę…
status-autoplay = Gra komputer
hint = Podpowiedź
hint-before-start = Jeszcze nic nie wiadomo: odkryj dowolne pole.
odds = Ryzyko
undo = Cofnij
watch-solver = Niech gra komputer
tap-digs = Dotknięcie odkrywa
tap-flags = Dotknięcie stawia flagę
x-ray = Pokaż planszę
coordinates = Pokaż współrzędne
refused = Nie da się ułożyć takiej planszy
query-problem = W adresie jest błąd
download-failed = Nie udało się pobrać części gry
won = Wygrana!
lost = Przegrana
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

clipboard-empty = W schowku nie ma tekstu ani obrazu.
clipboard-failed = Nie można tu użyć schowka.
clipboard-copy-by-hand = Skopiuj to:
clipboard-paste-by-hand = Wklej kod gry lub link:
file-too-large = Plik { $name } ma ponad { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = przeglądarka nie mogła go odczytać
file-unsaved = Nie zapisano pliku { $name }: { $reason }
file-nowhere = Brak folderu do zapisania pliku { $name }.

## Results, records and replays

seconds = { $value } s
won-best = Wygrana i nowy rekord!
won-daily = Wygrana! { $days ->
        [1] { $days } dzień
       *[other] { $days } dni
    } z rzędu
luck = Strzały: konieczne { $forced }, zbędne { $needless } · szansa { $chance }
details = Szczegóły gry
metric-time = Czas
metric-estimate = Szacowany czas
metric-best = Poprzedni rekord
metric-clicks = Kliknięcia
metric-clicks-value = lewe { $left }, prawe { $right }, akordy { $chords }
metric-openings = Otwarcia
metric-islands = Wyspy
metric-luck = Szczęście
metric-forced = Konieczne strzały
metric-needless = Zbędne strzały
continue = Kontynuuj
statistics = Statystyki
stats-empty = Nie ukończono jeszcze żadnej gry.
stats-won = Wygrane
stats-won-value = { $won } z { $played } ({ $rate })
stats-streak = Seria wygranych
stats-streak-longest = Rekord: { $longest }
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
cannot-save-detail = Pamięć jest pełna albo nie da się w niej zapisywać. Zwolnij miejsce: gra ponawia próby, dopóki jej nie zamkniesz.
data-damaged = Część danych była uszkodzona i została odłożona
data-damaged-detail = Cała reszta jest nienaruszona.
data-newer = Dane z nowszej wersji pozostały nietknięte
data-newer-detail = Zaktualizuj grę, aby z nich korzystać.
replay-gone = Powtórki tej gry już nie ma.
replay-place = Ruch { $made } z { $count }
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
open-file = Otwórz plik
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

## Learning, sound and accessibility

learn = Nauka
learn-offer = Pierwszy raz w Saperze?
learn-offer-detail = Naucz się z lekcji i łamigłówek
lesson-place = { $number }. { $title }
lesson-leave = Zamknij lekcję
lesson-restart = Od nowa
settings-game = Gra i sterowanie
settings-game-detail = Pierwsze kliknięcie, znaki, mysz i dotyk, pomoc w rutynie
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
spoken-refused = Ten ruch nie został wykonany
value-pixels = { $value } px
hint-start-cell = Ta plansza zaczyna się od pola z haczykiem.
ended-elsewhere = Ta gra zakończyła się już w innym oknie
ended-elsewhere-detail = Oba wyniki są w historii, a liczy się pierwszy.
daily-first-try = Liczy się pierwsza próba, a restart ją kończy
daily-done = Dzisiejsza gra już za tobą: ta próba się nie liczy
daily-give-up = Poddaj dzisiejszą próbę i zacznij od nowa
daily-restart-cost = Liczy się tylko pierwsza próba. Po restarcie dzisiejszy dzień nie przedłuży serii.
daily-help-yes = Użyj pomocy
daily-help-cost = Z pomocą dzisiejsza wygrana nie zaliczy się do serii.
question-no = Graj dalej
try-again = Jeszcze raz
replay-leave = Zamknij powtórkę
stats-lost = Przegrane
stats-abandoned = Porzucone
history-abandoned = Porzucona po { $time }
origin-daily-again = gra dnia, kolejna próba
config-unused = W konfiguracji jest błąd, więc używana jest wbudowana
file-no-dialog = Nie można tu pokazać okna wyboru pliku.
file-drop-instead = Upuść plik na okno.
file-command-instead = Zainstaluj xdg-desktop-portal lub zenity albo podaj plik w wierszu poleceń.
open-file-note = Powtórka (EVF, AVF, MVF, RMV, RAWVF), plansza (MBF, tekst), zrzut ekranu lub kopia zapasowa.
open-file-drop = Plik można też upuścić na okno.
backup-advised = Ta przeglądarka może usunąć twoje wyniki po dłuższej przerwie. Kopia zapasowa je zachowa.
help-mouse-flag-too = Ctrl+klik
more = Więcej…
more-tools = Więcej
controls-detail = Mysz, dotyk i klawisze
guessing-classic = Klasyczna
guessing-none = Bez zgadywania
title-logic = Logika
guessing-classic-note = Losowe plansze: czasem trzeba zgadywać.
guessing-none-note = Każdą planszę rozwiąże sama logika.
best-time = Rekord { $time }
share-done = ukończono { $share }
daily-new = Dziś jedna plansza dla wszystkich
daily-in-progress = Rozpoczęta: graj dalej
daily-won = Dziś wygrana
daily-over = Na dziś to wszystko
won-best-by = Wygrana i rekord lepszy o { $gain }!
luck-none = Zbędne
metric-efficiency = Wydajność
watch-replay-short = Powtórka
details-short = Szczegóły
meaning-bbbv = Najmniej kliknięć, którymi da się odkryć planszę bez flag.
meaning-speed = Twoje tempo: potrzebne kliknięcia na sekundę.
meaning-efficiency = Kliknięcia potrzebne wobec wykonanych. Dobre akordy dają ponad 100%.
meaning-zini = Mniej więcej najmniej kliknięć z flagami i akordami.
meaning-shapes = Puste obszary i grupy liczb poza nimi.
meaning-luck = Szansa przetrwania wszystkich twoich strzałów.
meaning-forced = Żadne pole nie było na pewno bezpieczne.
meaning-needless = Dało się znaleźć bezpieczne pole.
status-odds = Szansa na minę
status-odds-estimated = Szacowana szansa na minę
odds-beyond = inne pola { $risk }
odds-first-safe = Pierwsze kliknięcie jest wszędzie bezpieczne
odds-first-any = Pierwsze kliknięcie może trafić minę: wszędzie { $risk }
help-replay-speed = Szybciej, wolniej
backup-note = Jeden plik mieści twoje gry, rekordy i ustawienia.
skin-tried-on = Przymierzasz tę skórkę. Aby ją zachować, podaj ją w konfiguracji jako `skin` motywu.
setting-theme-note = Kolory i obrazki całej gry.
setting-language-note = Automatyczny odpowiada językowi systemu.
setting-cell-size-note = Jak duża jest plansza.
setting-first-click-note = Co gwarantuje pierwsze kliknięcie.
setting-click-chords-note = Liczba z kompletem flag odkrywa resztę sąsiadów.
setting-question-marks-note = Ponowne oznaczenie zmienia flagę w znak zapytania.
setting-volume-note = Głośność dźwięków gry.
setting-muted-note = Żadnych dźwięków.
setting-reduce-motion-note = Wszystko pojawia się od razu, bez animacji.
setting-ui-scale-note = Napisy i przyciski, na ile pozwala okno.
setting-swap-buttons-note = Lewy przycisk stawia flagę, a prawy odkrywa.
setting-long-press-note = Jak długo trzymać palec, by postawić flagę.
setting-win-note = Odkryj bezpieczne pola, oflaguj miny albo jedno z dwóch.
setting-no-enclosed-mines-note = Każda mina ma bezpiecznego sąsiada.
setting-open-neighbours-note = Łatwiej, więc bez rekordów.
setting-cheat-note = Pozwala podejrzeć miny. To gra z pomocą.
why = Czemu?
why-choose = Wybierz pole, o które pytasz.
help-why = Zapytaj o pole
step-back = Poprzedni krok
step-on = Następny krok
step-place = Krok { $step } z { $steps }
lesson-link = Lekcja
study-impossible = Żaden układ min nie pasuje do tej pozycji.
study-proved = Na pewno bezpieczne: { $safe }. Pewne miny: { $mines }.
study-guess = Żadne pole nie jest pewne. Najlepszy strzał ma ryzyko { $risk }. Pewne miny: { $mines }.
analyse = Analiza
analyse-this = Analizuj tę pozycję
analyse-empty = Nie wiesz, co dalej w grze? Wybierz kafelek i narysuj tu jej liczby.
analyse-beyond = Pola bez liczby: { $risk }
analyse-setup = Pozycja
analyse-leave = Zamknij analizę
analyse-clear = Wyczyść planszę
analyse-apply = Zastosuj
analyse-paste = Wklej
analyse-copy = Kopiuj jako tekst
analyse-in-out = Jako tekst, link lub zrzut ekranu
analyse-standard = Standardowe rozmiary i liczby min
analyse-mines-note = Łącznie. Puste, gdy nie wiadomo.
analyse-keys = Klawiszami: strzałki przesuwają, cyfra wstawia liczbę, a Backspace zakrywa pole.
text-refused = Tego tekstu nie da się odczytać
show-proof = Pokaż dowód
dismiss = Zamknij

## Help with the routine

setting-click-flags = Klik w liczbę stawia flagi
setting-click-flags-note = Gdy wszystkie zakryte pola obok muszą być minami. Takie gry mają własne rekordy.
setting-dim-numbers = Przygaś gotowe liczby
setting-dim-numbers-note = Liczba z kompletem flag blednie, a z nadmiarem jest oznaczana.
setting-keys-at-pointer = Klawisze działają pod kursorem
setting-keys-at-pointer-note = Odkrywanie, flaga i akord na polu pod myszą.
setting-hide-clock = Ukryj zegar
setting-hide-clock-note = Czas zobaczysz po końcu gry.
setting-hide-aids = Ukryj podpowiedź i szanse
setting-hide-aids-note = W trakcie gry żaden przycisk ani klawisz nie pomaga.
hud-no-count = Liczba min jest nieznana
hud-no-clock = Zegar jest ukryty
