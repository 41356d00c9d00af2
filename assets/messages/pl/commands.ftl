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

backup-exported = Wyeksportowane gry: { $games }.
records-empty = Nie ma jeszcze gier.
records-games = Gry w historii: { $count }
records-daily = Seria gier dnia: { $days }
records-none-count = Tylko gry z pomocą, powtórzone plansze i treningi.
records-not-won = Przegrane: { $lost }, porzucone: { $abandoned }.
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

## What is wrong with a file. Each follows its name and a colon.

fault-missing = nie ma takiego pliku
fault-denied = brak uprawnień do odczytu
fault-folder = to folder, a nie plik
fault-device = to potok lub urządzenie, a nie plik
fault-too-large = plik jest za duży: limit to { $megabytes } MB
fault-not-text = to nie jest plik tekstowy w UTF-8 ani UTF-16 ze znacznikiem BOM
fault-unknown-kind = to nie powtórka (EVF, AVF, RMV, MVF, RAWVF) ani plansza (MBF lub wiersze z * i .)
fault-backup = to kopia zapasowa, a nie plansza ani powtórka: zaimportuj ją
fault-archive = to archiwum: najpierw je rozpakuj, a potem otwórz lub zaimportuj jego pliki
fault-several-games = to zestaw kilku gier (EVFS): zaimportuj go i otwórz je z historii
fault-no-mines = na tej planszy nie ma min, więc nie da się na niej grać
unwritten-extension = nazwa musi kończyć się na .evf lub .rawvf dla powtórki albo .mbf lub .txt dla planszy
unwritten-no-moves = powtórka wymaga ruchów, a tu ich nie ma: zapisz planszę jako .mbf lub .txt
unwritten-house-rule = inne programy nie odtworzą gry z tymi zasadami: można zapisać tylko planszę
backup-foreign = to nie jest kopia zapasowa tej gry
backup-newer = kopię utworzyła nowsza wersja gry
backup-unsaved = nie udało się zapisać gier z kopii
backup-unread = w kopii brakuje danych, których nie udało się odczytać
backup-left-out = kopia mieści najwyżej { $megabytes } MB, więc pominięto najstarsze powtórki: { $count }
backup-cut-short = kopia jest urwana, więc zaimportowano tylko jej początek
backup-damaged = pominięto uszkodzone wiersze kopii: { $count }
backup-dropped = nie udało się zapisać powtórek lub innych części kopii: { $count }
