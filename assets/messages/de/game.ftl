### German. Model-written: no native speaker has checked it.

## The language

language-name = Deutsch
decimal-separator = ,

## Names

app-name = Minesweeper
level-beginner = Anfänger
level-intermediate = Fortgeschritten
level-expert = Profi
level-tournament = Turnier
level-relaxed = Entspannt
theme-dark = Dunkel
theme-light = Hell
theme-classic = Klassisch
theme-contrast = Hoher Kontrast
board-spec = { $width } × { $height } · { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }

## Menus

custom = Eigenes Brett
custom-detail = Beliebig groß
custom-title = Eigenes Brett
custom-width = Breite
custom-height = Höhe
custom-mines = Minen
custom-range = { $least } bis { $most }
custom-wrong = Nur { $least } bis { $most }
custom-one-cell = Braucht zwei Felder oder mehr
custom-density = Minen in { $percent }% der Felder
custom-unplayable = Korrigiere den markierten Wert.
erase = Löschen
play = Start
back = Zurück
paused = Pause
menu = Menü
step-down = Zurück
step-up = Weiter
resume = Fortsetzen
back-to-board = Zurück zum Brett
new-game = Neue Runde
same-board = Gleiches Brett
title-screen = Zum Start
settings = Optionen
controls = Steuerung

## Settings

on = An
off = Aus
setting-theme = Stil
setting-cell-size = Größe je Feld
setting-first-click = Erster Klick
setting-question-marks = Fragezeichen
setting-click-chords = Chord per Klick auf Zahl
house-rules = Eigene Regeln
house-rules-detail = Anders gewinnen, Minen legen und Felder öffnen
rule-next-game = Diese Änderung gilt ab dem nächsten Spiel.
setting-win = Sieg durch
setting-no-enclosed-mines = Keine Mine umringt
setting-open-neighbours = Sichere Nachbarn öffnen
setting-cheat = Cheats
setting-no-guess = Ohne Raten
setting-logic = Nötige Logik
logic-any = Beliebig
logic-single = Eine Zahl
logic-pairs = Paare
logic-hard = Schwer
win-reveal = Öffnen
win-flags = Flaggen
win-either = Egal
first-click-opening = Öffnet Fläche
first-click-safe = Sicher
first-click-any = Ohne Gewähr

## Controls

help-goal = Öffne alle Felder ohne Mine. Eine Zahl zählt die Minen in den acht Feldern ringsum. Hat sie all ihre Flaggen, öffnet ein Chord den Rest.
help-undo = Undo nach Mine
help-touch = Touch
help-touch-open = Tippen
help-touch-flag = Lange drücken; der Spaten tauscht beides
help-touch-chord = Auf Zahl tippen
help-touch-zoom = Zwei Finger
help-touch-pan = Ziehen
help-mouse = Maus
help-keyboard = Tastatur
help-open = Öffnen
help-flag = Flagge
help-chord = Chord
help-zoom = Zoom
help-zoom-in = Größer
help-zoom-out = Kleiner
help-pan = Bewegen
help-cursor = Cursor bewegen
help-open-or-chord = Öffnen / Chord
help-mouse-open = Klick links
help-mouse-flag = Klick rechts
help-mouse-chord = Klick auf Zahl, beide Tasten, mittlere Taste oder Shift+Klick
help-mouse-zoom = Strg+Rad, bei großem Brett nur das Rad
help-mouse-pan = Mit Strg oder Radtaste ziehen
key-arrows = Pfeile
key-space = Leer
key-up = Oben
key-down = Unten
key-left = Links
key-right = Rechts

## Around the board

status-repeated = Wieder das gleiche Brett
status-big-board = Rad zoomt, Strg+Ziehen bewegt
status-big-board-touch = Ziehen bewegt, zwei Finger zoomen
status-win-by-flags = Ziel: genau die Minen flaggen
status-aided = { $status } · mit Hilfe
status-laying = Brett ohne Raten entsteht…
status-thinking = Moment…
status-autoplay = Der Computer spielt
hint = Tipp
hint-before-start = Noch ist nichts bekannt: Öffne irgendein Feld.
odds = Risiko
undo = Undo
watch-solver = Dem Computer zusehen
tap-digs = Tippen öffnet
tap-flags = Tippen flaggt
x-ray = Brett zeigen
coordinates = Zeilen und Spalten
refused = Dieses Brett ist nicht möglich
query-problem = Fehler in der Adresse
download-failed = Ein Teil des Spiels wurde nicht geladen
won = Gewonnen!
lost = Verloren
hud-mines-left = Minen übrig: { $count }
hud-seconds = Sekunden: { $count }
face-calm = Ruhiges Gesicht
face-tense = Gespanntes Gesicht
face-dead = Totes Gesicht
face-cool = Cooles Gesicht
config-problem = Die letzte gültige Konfiguration bleibt aktiv
config-unwatched = Eine geänderte Konfiguration braucht einen Neustart
no-display = Es gibt keine grafische Anzeige, also wird hier im Terminal gespielt.

## The clipboard and files

clipboard-empty = In der Zwischenablage ist weder Text noch Bild.
clipboard-failed = Die Zwischenablage ist hier nicht nutzbar.
clipboard-copy-by-hand = Kopiere dies:
clipboard-paste-by-hand = Füge einen Code oder Link ein:
file-too-large = { $name } ist größer als { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = der Browser konnte die Datei nicht lesen
file-unsaved = { $name } wurde nicht gespeichert: { $reason }
file-nowhere = Es gibt keinen Ordner, um { $name } zu speichern.

## Results, records and replays

seconds = { $value } s
won-best = Sieg mit neuer Bestzeit!
won-daily = Gewonnen! { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
luck = Geraten: { $forced } nötig, { $needless } unnötig · Chance { $chance }
details = Details und Teilen
metric-time = Zeit
metric-estimate = Zeit, geschätzt
metric-best = Alte Bestzeit
metric-clicks = Klicks
metric-clicks-value = li. { $left }, re. { $right }, Chords { $chords }
metric-openings = Öffnungen
metric-islands = Inseln
metric-luck = Glück
metric-forced = Nötiges Raten
metric-needless = Unnötig geraten
continue = Fortsetzen
statistics = Statistik
stats-empty = Noch wurde kein Spiel beendet.
stats-won = Gewonnen
stats-won-value = { $won }/{ $played } ({ $rate })
stats-streak = Siege in Folge
stats-streak-longest = Rekord: { $longest }
stats-best = Beste Zeiten
stats-history = Verlauf
history-won = Sieg in { $time }
history-lost = Mine nach { $time }
origin-practice = Übung
origin-aided = mit Hilfe
origin-known = schon bekannt
backup = Backup
backup-export = Export
backup-import = Import
backup-imported = Importierte Spiele: { $games }. Schon vorhanden: { $known }.
cannot-save = Speichern geht nicht, aber das Spiel läuft weiter
cannot-save-detail = Der Speicher ist voll oder nicht beschreibbar. Schaffe Platz: Das Spiel versucht es weiter, bis du es schließt.
data-damaged = Beschädigte Daten wurden beiseite gelegt
data-damaged-detail = Alles andere ist unverändert.
data-newer = Daten einer neueren Version blieben unberührt
data-newer-detail = Aktualisiere das Spiel, um sie zu nutzen.
replay-gone = Das Replay dieses Spiels ist nicht mehr gespeichert.
replay-place = Zug { $made } von { $count }
moment-forced = nötiges Raten
moment-needless = unnötig geraten
moment-mistake = Fehler
pause = Pause
move-back = Einen Zug zurück
move-on = Einen Zug vor
scrub = Stelle im Replay
take-over = Ab hier spielen

## Sharing

daily = Daily
daily-streak = { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
status-start = Beginne beim Feld mit Haken
open-file = Datei öffnen
paste-code = Code einfügen
paste-code-note = Ein geteilter Code oder Link gibt dir dasselbe Brett und Startfeld. Strg+V auf der Startseite geht auch.
share = Dieses Brett teilen
copy-code = Als Code
copy-link = Als Link
save-as = Als Datei speichern
copied = Kopiert.
saved = Gespeichert: { $place }
code-refused = Das ist kein Code
file-unopened = Datei lässt sich nicht öffnen
exchange-failed = Das ging nicht

## Refusals. $kind is one of the first two messages.

no-guess-board = Ein Brett ohne Raten
no-guess-board-of-logic = Ein Brett ohne Raten (Logik: { $logic })
refused-no-mines = Es hat keine Minen.
refused-enclosing = { $board }. Ohne umringte Minen fasst diese Größe höchstens { $most }.
refused-enclosed-mine = Die Mine bei { $cell } hat keinen sicheren Nachbarn, und die Regeln erlauben keine umringten Minen.
refused-too-small = { $kind } braucht Seiten von mindestens { $side } und mindestens { $area } Felder.
refused-too-many = { $board }. { $kind } fasst bei dieser Größe höchstens { $most } Minen.
refused-too-few = { $board }. { $kind } braucht bei dieser Größe mindestens { $fewest } Minen.
refused-not-found = { $board }. Für Seed { $seed } fand sich kein Brett ohne Raten. Versuche einen anderen.
code-missing = Hier steht kein Spielcode.
code-character = Ein Spielcode enthält nie das Zeichen { $character }.
code-mistyped = Der Spielcode ist vertippt oder unvollständig.
code-newer = Der Spielcode stammt aus einer neueren Version des Spiels.

## Learning, sound and accessibility

learn = Lernen
learn-offer = Neu bei Minesweeper?
learn-offer-detail = Lerne mit Lektionen und Rätseln
lesson-place = { $number }. { $title }
lesson-leave = Lektion beenden
lesson-restart = Neustart
settings-game = Spiel, Steuerung
settings-game-detail = Erster Klick, Zeichen, Maus und Touch, Hilfe bei der Routine
setting-language = Sprache
language-auto = Wie System
setting-volume = Ton
setting-muted = Stumm
setting-reduce-motion = Weniger Bewegung
setting-ui-scale = Menügröße
setting-swap-buttons = Maus: Tasten tauschen
setting-long-press = Lange drücken
value-percent = { $value }%
value-ms = { $value } ms
help-keys-cursor-note = Mit Shift fünf Felder
help-fit = Ganzes Brett
spoken-cell = Zeile { $row }, Spalte { $column }: { $look }
spoken-hidden = verdeckt
spoken-empty = leer
spoken-flag = Flagge
spoken-question = Fragezeichen
spoken-mine = Mine
spoken-wrong-flag = falsche Flagge
spoken-opened = { $count ->
        [one] { $count } Feld geöffnet
       *[other] { $count } Felder geöffnet
    }
spoken-nothing = Nichts geändert
spoken-refused = Der Zug wurde nicht gespielt
value-pixels = { $value } px
hint-start-cell = Dieses Brett beginnt beim Feld mit dem Haken.
ended-elsewhere = Dieses Spiel war in einem anderen Fenster schon beendet
ended-elsewhere-detail = Beide Ausgänge stehen im Verlauf, und der erste zählt.
daily-first-try = Der erste Versuch zählt, ein Neustart gibt ihn auf
daily-done = Heute schon gespielt: Dieser Versuch zählt nicht
daily-give-up = Heute aufgeben und neu starten
daily-restart-cost = Nur dein erster Versuch zählt. Nach einem Neustart zählt heute nicht für deine Serie.
daily-help-yes = Hilfe nutzen
daily-help-cost = Mit Hilfe zählt der heutige Sieg nicht für deine Serie.
question-no = Weiter spielen
try-again = Noch einmal
replay-leave = Replay beenden
stats-lost = Verloren
stats-abandoned = Aufgegeben
history-abandoned = Aufgegeben nach { $time }
origin-daily-again = Daily, späterer Versuch
config-unused = Die Konfiguration hat einen Fehler, daher gilt die eingebaute
file-no-dialog = Hier lässt sich kein Dateidialog zeigen.
file-drop-instead = Zieh die Datei stattdessen ins Fenster.
file-command-instead = Installiere xdg-desktop-portal oder zenity, oder nenne die Datei in der Befehlszeile.
open-file-note = Ein Replay (EVF, AVF, MVF, RMV, RAWVF), ein Brett (MBF, Text), ein Screenshot oder ein Backup.
open-file-drop = Du kannst die Datei auch ins Fenster ziehen.
backup-advised = Dieser Browser kann deine Rekorde nach langer Pause löschen. Ein Backup schützt sie.
help-mouse-flag-too = Strg+Klick
more = Mehr…
more-tools = Mehr
controls-detail = Maus, Touch und Tasten
guessing-classic = Klassisch
guessing-none = Ohne Raten
title-logic = Logik
guessing-classic-note = Zufällige Bretter: Manchmal musst du raten.
guessing-none-note = Logik allein löst jedes Brett.
best-time = Rekord { $time }
share-done = { $share } gelöst
daily-new = Heute ein Brett für alle
daily-in-progress = Begonnen: mach weiter
daily-won = Heute gelöst
daily-over = Für heute vorbei
won-best-by = Sieg: Bestzeit, { $gain } schneller!
luck-none = Nie geraten
metric-efficiency = Effizienz
watch-replay-short = Replay
details-short = Details
meaning-bbbv = Die wenigsten Klicks, die dieses Brett ohne Flaggen lösen.
meaning-speed = Dein Tempo: für das Brett nötige Klicks pro Sekunde.
meaning-efficiency = Nötige zu gemachten Klicks. Gute Chords bringen über 100%.
meaning-zini = Etwa die wenigsten Klicks mit Flaggen und Chords.
meaning-shapes = Leere Flächen und Gruppen von Zahlen abseits davon.
meaning-luck = Die Chance, all deine geratenen Züge zu überleben.
meaning-forced = Kein Feld war beweisbar sicher.
meaning-needless = Ein sicheres Feld war zu finden.
status-odds = Risiko einer Mine
status-odds-estimated = Risiko einer Mine, geschätzt
odds-beyond = sonst { $risk }
odds-first-safe = Der erste Klick ist überall sicher
odds-first-any = Der erste Klick kann eine Mine treffen: überall { $risk }
help-replay-speed = Tempo ändern
backup-note = Eine Datei enthält deine Spiele, Rekorde und Optionen.
skin-tried-on = Dieser Skin ist zur Probe. Um ihn zu behalten, trag ihn in der Konfiguration als `skin` eines Stils ein.
setting-theme-note = Farben und Bilder des ganzen Spiels.
setting-language-note = „Wie System“ folgt deinem Gerät.
setting-cell-size-note = Wie groß das Brett erscheint.
setting-first-click-note = Was dein erster Klick garantiert.
setting-click-chords-note = Eine Zahl mit all ihren Flaggen öffnet den Rest ringsum.
setting-question-marks-note = Erneutes Flaggen macht aus der Flagge ein Fragezeichen.
setting-volume-note = Wie laut die Töne des Spiels sind.
setting-muted-note = Gar kein Ton.
setting-reduce-motion-note = Alles erscheint sofort, ohne Animation.
setting-ui-scale-note = Text und Knöpfe, so groß, wie das Fenster es erlaubt.
setting-swap-buttons-note = Die linke Taste flaggt, die rechte öffnet.
setting-long-press-note = Wie lange der Finger für eine Flagge ruht.
setting-win-note = Alle sicheren Felder öffnen, alle Minen flaggen oder eins von beiden.
setting-no-enclosed-mines-note = Jede Mine hat einen sicheren Nachbarn.
setting-open-neighbours-note = Leichter, daher ohne Rekorde.
setting-cheat-note = Lässt dich die Minen sehen. Das gilt als Hilfe.
why = Warum?
why-choose = Wähle das Feld, nach dem du fragst.
help-why = Nach einem Feld fragen
step-back = Schritt zurück
step-on = Schritt vor
step-place = Schritt { $step }/{ $steps }
lesson-link = Lernen
study-impossible = Keine Verteilung der Minen passt zu dieser Stellung.
study-proved = Bewiesen sicher: { $safe }. Bewiesene Minen: { $mines }.
study-guess = Kein Feld ist bewiesen sicher. Die beste Wahl hat ein Risiko von { $risk }. Bewiesene Minen: { $mines }.
analyse = Analyse
analyse-this = Analyse der Stellung
analyse-empty = Steckst du in einem Spiel fest? Wähle eine Kachel und trag die Zahlen hier ein.
analyse-beyond = Felder ohne Wert: { $risk }
analyse-setup = Stellung
analyse-leave = Analyse beenden
analyse-clear = Brett leeren
analyse-apply = Anwenden
analyse-paste = Einfügen
analyse-copy = Als Text kopieren
analyse-in-out = Als Text, Link oder Screenshot
analyse-standard = Übliche Größen, mit ihren Minen
analyse-mines-note = Insgesamt. Leer, falls unbekannt.
analyse-keys = Mit Tasten: Pfeile bewegen, eine Ziffer setzt eine Zahl, die Rücktaste verdeckt ein Feld.
text-refused = Dieser Text ist nicht lesbar
show-proof = Beweis zeigen
dismiss = Beenden

## Help with the routine

setting-click-flags = Klick auf Zahl flaggt
setting-click-flags-note = Wenn all ihre verdeckten Nachbarn Minen sein müssen. Solche Spiele haben eigene Rekorde.
setting-dim-numbers = Fertige Zahlen dimmen
setting-dim-numbers-note = Eine Zahl mit all ihren Flaggen verblasst, eine mit zu vielen wird markiert.
setting-keys-at-pointer = Tasten wirken am Zeiger
setting-keys-at-pointer-note = Öffnen, Flagge und Chord gelten dem Feld unter der Maus.
setting-hide-clock = Ohne Uhr
setting-hide-clock-note = Du siehst deine Zeit am Ende des Spiels.
setting-hide-aids = Ohne Tipp und Risiko
setting-hide-aids-note = Im Spiel gibt kein Knopf und keine Taste Hilfe.
hud-no-count = Die Zahl der Minen ist unbekannt
hud-no-clock = Die Uhr ist verborgen
