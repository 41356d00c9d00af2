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
filter-own = Rozegrane tutaj
filter-imported = Zaimportowane
sort-date = Data
mark-no-flags = bez flag
mark-paused = z pauzą
mark-imported = z importu

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Odrzucone pliki: { $count }.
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
