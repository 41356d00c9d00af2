## The names of patterns

pattern-single = Eine Zahl
pattern-numbers = Das Muster { $name }
pattern-pair = Zwei Zahlen
pattern-chain = Ketten
pattern-count = Minen zählen
pattern-guess = Klug raten

## The same as the $step of a sentence

simplest-single = eine einzelne Zahl
simplest-numbers = das Muster { $name }
simplest-pair = der Vergleich zweier Zahlen
simplest-chain = eine Kette von Zahlen
simplest-count = das Zählen der Minen
simplest-reduced = { $step }, nach Abzug bekannter Minen

## A review

finding-title-blunder = Patzer
finding-title-wrong-flag = Falsche Flagge
finding-title-needless = Unnötig geraten
finding-title-forced = Nötiges Raten
finding-title-opening-click = Einstiegsklick
finding-title-stall = Zögern
finding-place = Zug { $number }, Feld { $cell }
finding-with-step = { $what }; der einfachste Schritt war { $step }.
finding-alone = { $what }.
findings-none = Nichts zu bemängeln: kein Fehler, kein schlechtes Raten, kein langes Zögern.
findings-partial = Dieses Spiel war zu lang, um jeden Zug zu bewerten.
findings-wasted = Klicks ohne Wirkung: { $count }

## The $what of a finding, which has no full stop

finding-blunder = Du hast ein Feld geöffnet, das beweisbar eine Mine war
finding-bad-chord = Dein Chord neben einer falschen Flagge musste eine Mine öffnen
finding-wrong-flag = Du hast ein Feld ohne Mine geflaggt
finding-needless = Du bist ein Risiko von { $risk } eingegangen, obwohl ein anderes Feld sicher war
finding-needless-lost = Du hast bei einem Risiko von { $risk } verloren, obwohl ein anderes Feld sicher war
finding-needless-strict = Du hast geraten, obwohl ein anderes Feld sicher war, und das verliert ein strenges Spiel immer
finding-forced = Du musstest raten, hast aber ein Risiko von { $risk } gewählt, obwohl ein anderes Feld nur { $best } hatte
finding-forced-lost = Du musstest raten, hast aber bei einem Risiko von { $risk } verloren, obwohl ein anderes Feld nur { $best } hatte
finding-bad-luck = Du musstest raten und hattest Pech: Ein Risiko von { $risk } war eine gute Wahl
finding-opening-click = Du hast einen Einstieg gesucht und bei einem Risiko von { $risk } verloren
finding-stall = Du hast für diesen Zug { $time } gebraucht

## Puzzles

puzzle-find-safe = Öffne ein Feld, das beweisbar sicher ist.
puzzle-find-guess = Kein Feld ist beweisbar sicher. Öffne das mit dem kleinsten Risiko.
puzzle-nudge-guess = Stell dir jede mögliche Lage der Minen vor und zähle für jedes Feld, wie oft es eine Mine ist.
puzzle-safest = Das kleinste Risiko beträgt { $risk }, an der Markierung.
puzzle-right = Richtig. Der einfachste Schritt war hier { $step }.
puzzle-right-guess = Richtig. Kein Feld hatte weniger Risiko als { $risk }.
missed-none = Stellungen, die du im Spiel verfehlst, kehren hier wieder
missed-later = Heute keine; später { $count }
missed-due = { $count } für heute

## What to work on

work-too-few = Noch zu wenige Spiele: { $games } von den nötigen { $needed }.
work-basis = Aus deinen letzten { $games } Spielen, von denen du { $lost } verloren hast.
work-nothing = Kein Muster bremste dich in deinen letzten { $games } Spielen, von denen du { $lost } verloren hast.
work-missed = Verfehlt: { $count }
work-stalled = Gezögert: { $count }
losses-bad-luck = Pech
losses-needless = Unnötig geraten
losses-blunders = Patzer

## The daily board's calendar

day-won = Am selben Tag gelöst
day-won-late = Später gelöst
day-won-helped = Mit Hilfe gelöst
day-lost = Nicht gelöst
day-unplayed = Ungespielt
day-future = Kommt noch
daily-next-in = Nächstes Brett in { $hours } h { $minutes } min
calendar-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[other] Dezember
} { $year }
calendar-weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[other] So
}

## The parts of a daily's result, for sharing

share-daily = { app-name } des Tages { $date }
share-daily-won = gewonnen in { $time }
share-daily-lost = { $share } geschafft
share-daily-late = später gespielt
share-daily-again = nicht der erste Versuch
share-daily-streak = { $days } in Folge

## The window

review = Review
review-try = Üben
puzzles-missed = Verfehlte Stellungen
puzzles-reviewing = Deine letzten Spiele werden geprüft…
work-on = Was üben?
puzzle-find-move = Finde den Zug
puzzle-played = Die Klammern zeigen deinen Zug.
puzzle-run = { $count } in Folge
puzzle-leave = Rätsel beenden
puzzle-next = Weiter
puzzle-done = Fertig
puzzle-answer = Lösung
puzzle-proof = Beweis
calendar = Kalender
daily-past = Brett vom { $date }: Ein vergangener Tag rettet keine Serie
daily-copy = Ergebnis kopieren
daily-days = Gespielt: { $played } · später gelöst: { $late }
daily-copy-short = Kopie
moment-stall = Zögern
moment-wasted = unnötiger Klick
