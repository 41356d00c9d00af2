theme-molehill = Kretowisko

skin-not-bmp = To nie jest skórka Minesweeper X, która jest obrazem BMP.
skin-damaged = Obraz BMP jest uszkodzony lub niepełny.
skin-wrong-size = Ten obraz ma wymiary { $width } × { $height }, a skórka Minesweeper X ma 144 × 122 piksele.

paste-line = Wiersz { $line }: { $cause }
paste-nothing = Nie ma tu planszy ani pozycji.
paste-second = Tu zaczyna się druga plansza lub pozycja. Wklej tylko jedną.
paste-side = Bok ma od 1 do 255 pól, a nie { $side }.
paste-unplayable = Plansza musi mieć co najmniej jedną minę i jedno bezpieczne pole.
paste-ragged = Rząd { $row } ma szerokość { $found }, a plansza { $width }.
paste-cut-short = Pozycja kończy się po rzędzie { $found } z { $height }.
paste-one-row = Pojedynczy rząd wymaga nagłówka, np. 5x1x2. Między rzędami nie może być pustych wierszy.
paste-heading-or-row = To może być rozmiar albo pierwszy rząd. Dodaj nad wszystkimi rzędami nagłówek, np. 3x3x2.
paste-number = Po dwukropku musi stać liczba całkowita.
paste-array = Tablica musi zawierać rzędy kodów Metasweepera w sparowanych nawiasach kwadratowych.
paste-symbol = „{ $symbol }” w kolumnie { $column } nie oznacza pola. Wpisz od 0 do 8, H dla zakrytego pola i F dla flagi, a na planszy * dla miny i kropkę dla bezpiecznego pola.
paste-open-or-hidden = „{ $symbol }” w kolumnie { $column } może oznaczać pole odkryte albo zakryte. Wpisz 0 lub H.
paste-mine-or-hidden = „{ $symbol }” w kolumnie { $column } może oznaczać minę albo zakryte pole. Wpisz * lub H.
paste-mine-or-number = 1 w kolumnie { $column } może oznaczać minę albo liczbę. Minę oznacz znakiem *.
paste-wrong-number = W kolumnie { $column } stoi { $shown }, a liczba min wokół to { $actual }.
paste-mine-count = Liczba min w nagłówku to { $given }, a na planszy { $found }.
paste-link = Link jest błędny lub niepełny.
