## Records and recent form

style-any = Wszystkie gry
style-no-flags = Bez flag
record-new = Nowy rekord: { $list }
record-without-flags = { $measure } bez flag
recent-wins = Wygrane z ostatnich { $count }
today-best = Najlepszy czas
today-mean-time = Średni czas
today-mean-speed = Średnie 3BV/s
today-mean-efficiency = Średnia wydajność

## Charts

span-today = Dzisiaj
span-week = 7 dni
span-month = 30 dni
span-year = Rok
span-all = Od początku
chart-win-rate = Odsetek wygranych
chart-too-few = Za mało gier w tym okresie na wykres.
chart-wins = Kolejne wygrane, { $dates }
chart-games = Kolejne gry, { $dates }
chart-lower-is-better = Niżej znaczy szybciej.
chart-higher-is-better = Wyżej znaczy lepiej.
chart-points = Każdy punkt to średnia z { $count }.
chart-line = Linia to średnia z ostatnich { $count }.

## The history

filter-all = Wszystkie
sort-date = Data
mark-no-flags = bez flag
mark-paused = z pauzą
mark-imported = z importu
mark-unknown-mode = nieznany tryb

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Odrzucone pliki: { $count }.
import-mended = Przywrócone brakujące powtórki: { $count }.
import-unsaved = Niezapisane: { $count }. Zwolnij miejsce i zaimportuj te same pliki ponownie.
import-more = I inne: { $count }.
fault-not-importable = to nie kopia zapasowa gry ani powtórka (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = nie odkryto w nim żadnego pola, więc nie ma gry do zaimportowania
fault-no-replays = w folderze nie ma powtórek (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = Wygrywasz z powtórką o { $gap }.
race-lost = Powtórka była szybsza o { $gap }.
race-tied = Remis z powtórką.
race-outlasted = Plansza ukończona, a powtórka stanęła na { $rival }.
race-further = Jesteś dalej: { $own } wobec { $rival } w powtórce.
race-out-ahead = Koniec na { $own }, { $gap } przed powtórką.
race-out-behind = Koniec na { $own }, { $gap } za powtórką.

## The window

records = Rekordy
chart-of = Wykres: { $what }
chart-over = Okres: { $span }
history-all = Wszystkie gry…
history-none = Żadna gra nie pasuje do filtrów.
history-place = { $first }–{ $last } z { $count }
history-slider = Miejsce na liście
filter-ending = Wynik: { $which }
order-newest = Od najnowszych
order-oldest = Od najstarszych
order-largest = Od największych
order-smallest = Od najmniejszych
order-best = Od najlepszych
order-worst = Od najgorszych
import-replays = Importuj powtórki…
import-replays-note = Twoje gry z innych programów mogą trafić do historii, osobno od tutejszych rekordów.
import-running = Importuję { $name }…
race = Wyścig
race-start = Ścigaj się z powtórką
race-leave = Opuść wyścig
race-you = Ty
help-levels = Trzy poziomy
setting-live-counters = Liczniki na żywo
setting-live-counters-note = Czas w setnych, kliknięcia, wydajność i 3BV/s obok planszy.
setting-instant-restart = Nowa gra od razu po przegranej
setting-instant-restart-note = Przegrana gra i jej przegląd zostają w historii.
