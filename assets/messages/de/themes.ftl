theme-molehill = Maulwurf

skin-not-bmp = Das ist kein Skin für Minesweeper X, denn der ist ein BMP-Bild.
skin-damaged = Das BMP-Bild ist beschädigt oder unvollständig.
skin-wrong-size = Dieses Bild hat { $width } × { $height } Pixel, ein Skin für Minesweeper X aber 144 × 122.

paste-line = Zeile { $line }: { $cause }
paste-nothing = Hier steht weder ein Brett noch eine Stellung.
paste-second = Hier beginnt ein zweites Brett oder eine zweite Stellung. Füge nur eins ein.
paste-side = Eine Seite ist 1 bis 255 Felder lang, nicht { $side }.
paste-unplayable = Ein Brett braucht mindestens eine Mine und ein sicheres Feld.
paste-ragged = Reihe { $row } hat die Breite { $found }, das Brett aber { $width }.
paste-cut-short = Die Stellung endet nach Reihe { $found } von { $height }.
paste-one-row = Eine einzelne Reihe braucht eine Kopfzeile wie 5x1x2. Zwischen Reihen stehen keine Leerzeilen.
paste-heading-or-row = Das kann die Größe oder die erste Reihe sein. Setze eine Kopfzeile wie 3x3x2 über alle Reihen.
paste-number = Auf den Doppelpunkt muss eine ganze Zahl folgen.
paste-array = Ein Array braucht Reihen mit Codes von Metasweeper in paarigen eckigen Klammern.
paste-symbol = „{ $symbol }“ in Spalte { $column } ist kein Feld. Schreibe 0 bis 8, H für verdeckt und F für eine Flagge, oder in einem Brett * für eine Mine und einen Punkt für ein sicheres Feld.
paste-open-or-hidden = „{ $symbol }“ in Spalte { $column } kann ein offenes oder ein verdecktes Feld sein. Schreibe 0 oder H.
paste-mine-or-hidden = „{ $symbol }“ in Spalte { $column } kann eine Mine oder ein verdecktes Feld sein. Schreibe * oder H.
paste-mine-or-number = Die 1 in Spalte { $column } kann eine Mine oder eine Zahl sein. Schreibe * für eine Mine.
paste-wrong-number = Spalte { $column } zeigt { $shown }, aber die Zahl der Minen ringsum ist { $actual }.
paste-mine-count = Die Minenzahl der Kopfzeile ist { $given }, die des Bretts aber { $found }.
paste-link = Der Link ist vertippt oder unvollständig.
