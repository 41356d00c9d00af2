## The path

path-go-on = Weiter
path-board = Brett { $number } von { $count }
path-endless = ein neues Brett
path-task = Löse das Brett. Raten ist nicht nötig, und ein unbewiesener Zug wird abgelehnt.
path-best = Fehlerfrei
path-best-note = Du hast jeden Zug bewiesen und keinen Tipp genutzt.
path-done = Gelöst
path-star-note = Einen Stern gibt es für ein Brett ohne abgelehnten Zug und ohne Tipp.
path-refusals = Abgelehnt: { $count }
path-hints = Tipps: { $count }
path-previous = Voriges
path-another = Noch so ein Brett
path-leave = Brett schließen
path-none-found = Diesmal fand sich kein Brett. Versuch es noch einmal.
path-chapter = Kapitel
path-drill = Übung
path-spoken = gelöst: { $done } von { $count }, Sterne: { $stars }

## Pencil marks

pencil = Stift
pencil-marks = Notizen
pencil-suppose = Wenn Mine, wenn sicher
pencil-if = Wenn…
pencil-tint = Farbe
pencil-wipe = Löschen
pencil-wipe-all = Alle Notizen löschen
pencil-down = Stift weglegen
pencil-suppose-how = Drücke ein Feld einmal für „wenn Mine“, noch einmal für „wenn sicher“. Nichts wird gespielt.
pencil-tint-how = Drücke Felder, um sie zu färben, und den Knopf für eine andere Farbe. Nichts wird gespielt.
