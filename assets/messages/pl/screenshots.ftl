## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = to nie jest obraz PNG, JPEG, WebP ani BMP
picture-damaged = obraz jest uszkodzony lub niepełny
picture-too-large = obraz jest za duży: ma { $width } × { $height }, a limit to { $limit } Mpx
picture-no-board = na obrazie nie znaleziono planszy Sapera

## The scan command

scan-unsure = te pola mogły zostać źle odczytane: { $list }. Podaj, czym jest jedno pole z każdej grupy, na przykład: minesweeper scan OBRAZ --cell { $example }=H
scan-offer = liczba min na planszy tej wielkości to zwykle { $mines }. Jeśli tak jest i tutaj, potwierdź: minesweeper scan OBRAZ --mines { $mines }
scan-cut-off = plansza może sięgać poza krawędź obrazu, więc liczby przy tej krawędzi są traktowane jak zakryte pola. Jeśli plansza jest cała, dodaj --whole do polecenia scan
scan-count-of-part = plansza może sięgać poza krawędź obrazu, więc nie można użyć liczby min. Jeśli plansza jest cała, dodaj --whole do polecenia scan
scan-count-too-high = min nie może być więcej niż pól ({ $cells })

## The window

picture = Obraz
picture-open = Otwórz zrzut ekranu
picture-open-note = Z dowolnego sapera. Możesz go też wkleić. Nie opuszcza tego urządzenia.
picture-reading = Odczytuję obraz…
picture-refused = Nie można odczytać tego obrazu
picture-question = Co jest w tym polu?
picture-question-note = Odpowiedź dotyczy wszystkich podobnych pól: { $alike }. Mina liczy się jako zakryte pole. Zostało pytań: { $left }.
picture-compare = Porównaj z obrazem
picture-check = Czy cała plansza jest w ramce? Jeśli nie, przesuń jej bok.
picture-whole = Cała plansza
picture-part = Tylko część
picture-size = Odczytano { $width } × { $height }. Błędne pole popraw na planszy.
picture-cut-off = Plansza jest ucięta, więc liczby wzdłuż cięcia pominięto.
picture-edge = Tego boku nie da się przesunąć dalej.
picture-mines = Przyjmij liczbę min: { $mines }
picture-mines-note = To typowa liczba dla tego rozmiaru. Sprawdź ją w swojej grze.
side-left = Lewy
side-top = Górny
side-right = Prawy
side-bottom = Dolny
