## Records and recent form

style-any = Alle Spiele
style-no-flags = Ohne Flaggen
record-new = Neuer Rekord: { $list }
record-without-flags = { $measure } ohne Flaggen
recent-wins = Siege in den letzten { $count }
today-best = Bestzeit
today-mean-time = Ø Zeit
today-mean-speed = Ø 3BV/s
today-mean-efficiency = Ø Effizienz

## Charts

span-today = Heute
span-week = 7 Tage
span-month = 30 Tage
span-year = 1 Jahr
span-all = Gesamt
chart-win-rate = Siegquote
chart-too-few = Zu wenige Spiele in diesem Zeitraum für eine Grafik.
chart-wins = Siege der Reihe nach, { $dates }
chart-games = Spiele der Reihe nach, { $dates }
chart-lower-is-better = Tiefer ist schneller.
chart-higher-is-better = Höher ist besser.
chart-points = Jeder Punkt ist der Schnitt aus { $count }.
chart-line = Die Linie ist der Schnitt der letzten { $count }.

## The history

filter-all = Alle
sort-date = Tag
mark-no-flags = ohne Flaggen
mark-paused = mit Pause
mark-imported = Import
mark-unknown-mode = Modus unbekannt

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Abgelehnte Dateien: { $count }.
import-mended = Fehlende Replays ergänzt: { $count }.
import-unsaved = Nicht gespeichert: { $count }. Schaffe Platz und importiere dieselben Dateien erneut.
import-more = Und weitere: { $count }.
fault-not-importable = das ist weder ein Backup von Minesweeper noch ein Replay (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = darin wird kein Feld geöffnet, also gibt es kein Spiel zu importieren
fault-no-replays = der Ordner enthält kein Replay (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = Du warst { $gap } schneller als das Replay.
race-lost = Das Replay war { $gap } schneller.
race-tied = Gleichauf mit dem Replay.
race-outlasted = Du bist im Ziel, das Replay endete bei { $rival }.
race-further = Du kamst weiter: { $own }, das Replay nur { $rival }.
race-out-ahead = Aus bei { $own }, { $gap } vor dem Replay.
race-out-behind = Aus bei { $own }, { $gap } hinter dem Replay.

## The window

records = Rekorde
chart-of = Grafik: { $what }
chart-over = Zeit: { $span }
history-all = Alle Spiele…
history-none = Kein Spiel passt zu diesen Filtern.
history-place = { $first }–{ $last } / { $count }
history-slider = Ort in der Liste
filter-ending = Ergebnis: { $which }
order-newest = Neueste zuerst
order-oldest = Älteste zuerst
order-largest = Größte zuerst
order-smallest = Kleinste zuerst
order-best = Beste zuerst
order-worst = Beste zuletzt
import-replays = Replays einlesen…
import-replays-note = Deine Spiele aus anderen Programmen können in den Verlauf, getrennt von den hier erzielten Rekorden.
import-running = Importiere { $name }…
race = Rennen
race-start = Gegen dieses Replay
race-leave = Rennen beenden
race-you = Du
help-levels = Die drei Stufen
setting-live-counters = Laufende Zähler
setting-live-counters-note = Zeit in Hundertsteln, Klicks, Effizienz und 3BV/s neben dem Brett.
setting-instant-restart = Nach Mine sofort neu starten
setting-instant-restart-note = Das verlorene Spiel bleibt samt Review im Verlauf.
