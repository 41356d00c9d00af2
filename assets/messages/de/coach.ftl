## Where the clicks went. $moves is a list of the three kinds of move.

move-open = { $cell } öffnen
move-flag = Flagge auf { $cell }
move-chord = Chord auf { $cell }
move-off-board = ein Klick neben das Brett
fewest-clicks = Kürzester gefundener Weg bei bekannten Minen, in Klicks: { $count }
clicks-unused-flags = Klicks für Flaggen, die kein Chord nutzte: { $count }
clicks-costly-chords = Durch zu teure Chords verlorene Klicks: { $count }
clicks-missed-chords = Klicks, die ein Chord gespart hätte: { $count }
clicks-worst = Am teuersten bei { $time }, Zug { $number }. Du brauchtest { $count }: { $moves }
clicks-cheaper = Es ging auch mit { $count }: { $moves }
clicks-leave-out = Nichts davon war nötig.
findings-only-clicks = Kein Fehler, kein schlechtes Raten, kein langes Zögern, aber Klicks ließen sich sparen.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Zeiger bewegt: { $moving }. Trotz sicherem Feld gewartet: { $waiting }. Der Rest: { $rest }.
time-slowest = Am meisten bremste dich: { $pattern } (× { $count }), je { $wait } statt sonst { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Setze eine Flagge nur, wenn du sie für einen Chord brauchst.
habit-costly-chords = Klicke die Felder an, wenn ein Chord samt Flaggen mehr Klicks kostet.
habit-missed-chords = Nutze einen Chord, wenn er mehrere Felder zugleich öffnet.
habit-idle-clicks = Lass Klicks weg, die nichts bewirken.
habit-waiting = { $pattern }: Dort wartest du { $wait } statt sonst { $usual }. Lerne, es sofort zu sehen.
habit-saving = { $advice } Das würde etwa { $time } pro Spiel sparen ({ $board }), geschätzt aus { $games } Spielen.

## Times in the statistics

means-of-last = Schnitt der letzten { $count } Siege
sum-of-levels = Summe der drei Stufen
best-by-bbbv = Bestzeit je 3BV

## The window

coach = Klicks und Sekunden
coach-note = Für mehr Tempo: wo sie blieben
coach-back = Fehler und Raten
coach-back-note = Zurück zum Review
detour-key = Wähle eine Art von Klick, um den teuersten Fall zu sehen: Kreuze zeigen deine Züge, große Zeichen den kürzeren Weg.
way = Wenigste Klicks: { $count }
way-own = Du brauchtest { $clicks }.
way-note = Geh diesen Weg durch. Er weiß, wo die Minen liegen.
way-next = Dann: { $step }
stats-times = Zeiten
chart-both-kinds = Importierte und neue Spiele zusammen
chart-imported = Quadrate sind importierte Spiele.
