## The terminal game

text-goal-reveal = Öffne alle Felder ohne Mine.
text-goal-flags = Öffne zum Start ein Feld und flagge dann genau die Minen.
text-goal-either = Öffne alle Felder ohne Mine oder flagge genau die Minen.
text-help = ZEILE SPALTE öffnet, f ZEILE SPALTE setzt oder entfernt eine Flagge, c ZEILE SPALTE chordet, h gibt einen Tipp, ? hilft, q beendet.
text-help-cheat = x zeigt das ganze Brett, r Zeile und Spalte jedes Feldes.
text-start-at = Dieses Brett beginnt bei { $cell }: Öffne zuerst dieses Feld.
text-round = Runde { $round }. Minen übrig: { $mines }.
text-won = Du hast in { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } gewonnen!
text-lost = Du hast nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } verloren: { $cell } war eine Mine.
text-quit = Spiel nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } verlassen.
text-aided = { $ending } Es wurde mit Hilfe gespielt.
text-marked-numbers = { $count ->
        [one] Markierte Zahl: { $list }
       *[other] Markierte Zahlen: { $list }
    }
text-marked-cells = { $count ->
        [one] Markiertes Feld: { $list }
       *[other] Markierte Felder: { $list }
    }
text-unreadable = Das ist kein Zug. Gib Zeile und Spalte ein, etwa 1 2, oder ? für Hilfe.
text-long-line = Diese Eingabe ist zu lang für einen Zug.
text-outside = Dieses Feld liegt außerhalb: Es gibt die Zeilen 1 bis { $rows } und die Spalten 1 bis { $columns }.
text-already-open = { $cell } ist schon offen.
text-flagged = { $cell } hat eine Flagge. Entferne sie erst mit f { $cell }.
text-idle-chord = Kein Chord bei { $cell }: Dazu braucht es eine offene Zahl mit all ihren Flaggen und ein Feld zum Öffnen.
text-needs-cheat = Dazu muss das Spiel mit --cheat gestartet sein.
text-no-mines-yet = Die Minen werden beim Öffnen des ersten Feldes gelegt.
text-no-window = Diese Version hat kein Fenster, also wird hier im Terminal gespielt.

## Other commands

backup-exported = Exportierte Spiele: { $games }.
records-empty = Noch keine Spiele.
records-games = Spiele im Verlauf: { $count }
records-daily = Tage in Folge: { $days }
records-none-count = Nur Spiele mit Hilfe, Wiederholungen und Übungen.
records-not-won = Verloren: { $lost }, aufgegeben: { $abandoned }.
records-won = { $won } von { $played } gewonnen ({ $rate }%).
records-streak = Serie: { $now }, längste: { $longest }.
autoplay-seeded = { $board }, ab Seed { $seed }
autoplay-result = { $won } von { $played } gewonnen auf { $board }: { $rate }% (95%-Intervall { $low }% bis { $high }%)
report-board = Brett
report-result = Ergebnis
report-won = gewonnen
report-lost = verloren
report-unfinished = nicht beendet
report-estimate = Geschätzt
report-efficiency = Effizienz
report-clicks = links { $left }, rechts { $right }, Chords { $chords }

## What is wrong with a file. Each follows its name and a colon.

fault-missing = diese Datei gibt es nicht
fault-denied = die Berechtigung zum Lesen fehlt
fault-folder = das ist ein Ordner, keine Datei
fault-device = das ist eine Pipe oder ein Gerät, keine Datei
fault-too-large = die Datei ist zu groß: Die Grenze liegt bei { $megabytes } MB
fault-not-text = das ist keine Textdatei in UTF-8 oder in UTF-16 mit Byte Order Mark
fault-unknown-kind = das ist weder ein Replay (EVF, AVF, RMV, MVF, RAWVF) noch ein Brett (MBF oder Zeilen aus * und .)
fault-backup = das ist ein Backup, kein Brett oder Replay: Importiere es stattdessen
fault-archive = das ist ein Archiv: Entpacke es erst und öffne oder importiere dann die Dateien darin
fault-several-games = das sind mehrere Spiele (EVFS): Importiere sie und öffne sie aus dem Verlauf
fault-no-mines = das Brett hat keine Minen und ist daher nicht spielbar
unwritten-extension = der Name muss für ein Replay auf .evf oder .rawvf enden, für ein Brett auf .mbf oder .txt
unwritten-no-moves = ein Replay braucht Züge, und es gibt keine: Speichere das Brett als .mbf oder .txt
unwritten-house-rule = andere Programme können ein Spiel mit diesen Regeln nicht abspielen: Nur sein Brett lässt sich speichern
backup-foreign = das ist kein Backup von Minesweeper
backup-newer = es stammt aus einer neueren Version des Spiels
backup-unsaved = die Spiele darin ließen sich nicht speichern
backup-unread = im Backup fehlen Daten, die nicht lesbar waren
backup-left-out = ein Backup fasst höchstens { $megabytes } MB, daher fehlen die ältesten Replays: { $count }
backup-cut-short = das Backup bricht ab, daher wurde nur sein Anfang importiert
backup-damaged = beschädigte Zeilen des Backups wurden übersprungen: { $count }
backup-dropped = Replays oder andere Teile des Backups ließen sich nicht speichern: { $count }
