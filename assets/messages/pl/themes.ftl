theme-molehill = Kretowisko

skin-not-bmp = To nie jest skórka Minesweeper X, która jest obrazem BMP.
skin-damaged = Obraz BMP jest uszkodzony lub niepełny.
skin-wrong-size = Ten obraz ma wymiary { $width } × { $height }, a skórka Minesweeper X ma 144 × 122 piksele.
