## The path

path-go-on = Go on
path-board = board { $number } of { $count }
path-endless = a new board
path-task = Clear the board. It needs no guess, and a move that is not proved is refused.
path-best = Flawless
path-best-note = You proved every move, and took no hint.
path-done = Cleared
path-star-note = A star is for a board with no refused move and no hint.
path-refusals = Refused: { $count }
path-hints = Hints: { $count }
path-previous = Previous
path-another = A new board like this
path-leave = Close the board
path-none-found = No board was found this time. Try again.
path-chapter = Chapter
path-drill = Drill
path-spoken = done: { $done } of { $count }, stars: { $stars }

## Pencil marks

pencil = Pencil
pencil-marks = Pencil marks
pencil-suppose = If a mine, if safe
pencil-if = If…
pencil-tint = Tint
pencil-wipe = Wipe
pencil-wipe-all = Wipe all pencil marks
pencil-down = Put the pencil down
pencil-suppose-how = Press a cell once for "if a mine", and again for "if safe". Nothing is played.
pencil-tint-how = Press cells to tint them, and the button for another colour. Nothing is played.
