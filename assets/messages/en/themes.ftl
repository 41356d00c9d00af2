theme-molehill = Molehill

skin-not-bmp = This is not a Minesweeper X skin, which is a BMP image.
skin-damaged = The BMP image is damaged or cut short.
skin-wrong-size = This image is { $width } × { $height } pixels, but a Minesweeper X skin is 144 × 122.

paste-line = Line { $line }: { $cause }
paste-nothing = There is no board or position here.
paste-second = A second board or position starts here. Paste only one.
paste-side = A side is 1 to 255 cells long, not { $side }.
paste-unplayable = A board needs at least one mine and one safe cell.
paste-ragged = Row { $row } is { $found } wide, but the board is { $width } wide.
paste-cut-short = The position ends after row { $found } of { $height }.
paste-one-row = One row alone needs a heading, such as 5x1x2. Rows have no empty lines between them.
paste-heading-or-row = This could be the size or the first row. Put a heading such as 3x3x2 above all rows.
paste-number = A whole number must follow the colon.
paste-array = An array needs rows of Metasweeper's codes in matching square brackets.
paste-symbol = “{ $symbol }” in column { $column } is not a cell. Write 0 to 8, H for hidden and F for a flag, or in a board * for a mine and a dot for a safe cell.
paste-open-or-hidden = “{ $symbol }” in column { $column } could be an open or a hidden cell. Write 0 or H.
paste-mine-or-hidden = “{ $symbol }” in column { $column } could be a mine or a hidden cell. Write * or H.
paste-mine-or-number = The 1 in column { $column } could be a mine or a number. Write * for a mine.
paste-wrong-number = Column { $column } shows { $shown }, but the mines around it number { $actual }.
paste-mine-count = The heading's mine count is { $given }, but the board's is { $found }.
paste-link = The link is mistyped or incomplete.
