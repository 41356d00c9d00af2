## Names

app-name = Minesweeper
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-tournament = Tournament
level-relaxed = Relaxed
theme-dark = Dark
theme-light = Light
theme-classic = Classic
theme-contrast = High contrast
board-spec = { $width } × { $height } · { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }

## Menus

tagline = Read the numbers. Flag the mines.
custom = Custom
custom-detail = Any size you like
custom-title = Custom board
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-range = { $least } to { $most }
custom-wrong = Must be { $least } to { $most }
custom-one-cell = Needs a board of two cells or more
custom-density = Mines under { $percent }% of the cells
custom-unplayable = Correct the marked field to play.
erase = Erase
play = Play
back = Back
paused = Paused
paused-detail = { $board } · { $seconds } s
menu = Menu
step-down = Previous
step-up = Next
resume = Resume
back-to-board = Back to the board
new-game = New game
same-board = Same board again
title-screen = Title screen
settings = Settings
controls = Controls

## Settings

on = On
off = Off
setting-theme = Theme
setting-cell-size = Cell size
setting-animation = Animation
setting-first-click = First click
setting-question-marks = Question marks
setting-click-chords = Click a number to chord
house-rules = House rules
house-rules-note = A game that has started keeps its rules.
setting-win = Win by
setting-no-enclosed-mines = No enclosed mines
setting-open-neighbours = Open safe neighbours too
setting-cheat = Cheat keys
win-reveal = Opening
win-flags = Flagging
win-either = Either
first-click-opening = Opens an area
first-click-safe = Safe
first-click-any = No promise

## Controls

help-goal = Open every cell that hides no mine. A number counts the mines in the eight cells around it. Once it has all its flags, chord it to open the rest.
help-touch = Touch
help-touch-open = Tap
help-touch-flag = Long press, or swap the two with the spade button
help-touch-chord = Tap a number
help-touch-zoom = Pinch
help-touch-pan = Drag
help-mouse = Mouse
help-keyboard = Keyboard
help-open = Open
help-flag = Flag
help-chord = Chord
help-zoom = Zoom
help-pan = Pan
help-cursor = Move the cursor
help-open-or-chord = Open or chord
help-mouse-open = Left click
help-mouse-flag = Right click
help-mouse-chord = Click a number, both buttons, middle click or Shift+click
help-mouse-zoom = Ctrl+wheel, or the wheel on a big board
help-mouse-pan = Ctrl+drag or middle drag
help-keys-cursor = Arrows or WASD; with Shift, five cells
help-keys-zoom = + and −; 0 fits the board
help-keys-open = Space or Enter

## Around the board

status-repeated = The same board again
status-big-board = Wheel to zoom, Ctrl+drag to pan
status-big-board-touch = Drag to pan, pinch to zoom
status-win-by-flags = Flag exactly the mines to win
status-aided = { $status } · aided
tap-digs = A tap digs
tap-flags = A tap flags
x-ray = Show the board
coordinates = Show rows and columns
refused = That board cannot be dealt
query-problem = The address has a mistake
won = You won!
lost = You lost
result = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s
hud-mines-left = Mines left: { $count }
hud-seconds = Seconds: { $count }
face-calm = Calm face
face-tense = Tense face
face-dead = Dead face
face-cool = Cool face
config-problem = The last good config stays in use
config-unwatched = Edits to the config will need a restart
no-display = There is no display, so the game is played here in the terminal.

## The terminal game

text-goal-reveal = Open every cell that hides no mine.
text-goal-flags = Open a cell to start, then flag exactly the mines.
text-goal-either = Open every cell that hides no mine, or flag exactly the mines.
text-help = ROW COL opens, f ROW COL flags or unflags, c ROW COL chords, ? helps, q quits.
text-help-cheat = x shows the whole board, and r each cell's row and column.
text-round = Round { $round }. Mines left: { $mines }.
text-won = You won in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }!
text-lost = You lost after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }: { $cell } was a mine.
text-quit = Game left after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
text-aided = { $ending } The game was aided.
text-unreadable = That is not a move. Type a row and a column, such as 1 2, or ? for help.
text-long-line = That line is too long to be a move.
text-outside = That cell is out of range: rows are 1 to { $rows } and columns 1 to { $columns }.
text-already-open = { $cell } is already open.
text-flagged = { $cell } has a flag. Lift it with f { $cell } first.
text-idle-chord = Nothing to chord at { $cell }: it takes an open number with all its flags and a cell left to open.
text-needs-cheat = That needs a game started with --cheat.
text-no-mines-yet = The mines are laid when the first cell is opened.
text-no-window = This build has no window, so the game is played here in the terminal.
