## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = it is not a PNG, JPEG, WebP or BMP picture
picture-damaged = the picture is damaged or cut short
picture-too-large = the picture is too large: it is { $width } × { $height }, and the limit is { $limit } megapixels
picture-no-board = no Minesweeper board was found in the picture

## The scan command

scan-unsure = these cells may be misread: { $list }. Say what one cell of each group is, as in: minesweeper scan PICTURE --cell { $example }=H
scan-offer = a board of this size usually has a mine count of { $mines }. If this one does, confirm it: minesweeper scan PICTURE --mines { $mines }
scan-cut-off = the board may go on past the picture's edge, so the numbers along that edge count as hidden cells. If the board is whole, add --whole to scan
scan-count-of-part = the board may go on past the picture's edge, so its mine count cannot be used. If the board is whole, add --whole to scan
scan-count-too-high = there cannot be more mines than cells ({ $cells })

## The window

picture = The picture
picture-open = Open a screenshot
picture-open-note = Of any Minesweeper. You can paste one too. It never leaves this device.
picture-reading = Reading the picture…
picture-refused = That picture cannot be read
picture-question = What is in this cell?
picture-question-note = Your answer holds for all cells like it: { $alike }. A mine counts as hidden. Questions left: { $left }.
picture-compare = Compare with the picture
picture-check = Is the whole board inside the frame? If not, move a side of it.
picture-whole = The whole board
picture-part = Only a part
picture-size = Read as { $width } × { $height }. Mend a wrong cell on the board.
picture-cut-off = The board is cut off, so the numbers along the cut are left out.
picture-edge = That side can go no further.
picture-mines = Use a mine count of { $mines }
picture-mines-note = That is usual for this size. Check it against your game.
side-left = Left
side-top = Top
side-right = Right
side-bottom = Bottom
