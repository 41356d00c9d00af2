## The language

language-name = English
decimal-separator = .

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
setting-first-click = First click
setting-question-marks = Question marks
setting-click-chords = Click a number to chord
house-rules = House rules
house-rules-note = A game that has started keeps its rules.
setting-win = Win by
setting-no-enclosed-mines = No enclosed mines
setting-open-neighbours = Open safe neighbours too
setting-cheat = Cheat keys
setting-no-guess = No-guess boards
setting-logic = Logic needed
logic-any = Any
logic-single = One number
logic-pairs = Pairs
logic-hard = Hard
win-reveal = Opening
win-flags = Flagging
win-either = Either
first-click-opening = Opens an area
first-click-safe = Safe
first-click-any = No promise

## Controls

help-goal = Open every cell that hides no mine. A number counts the mines in the eight cells around it. Once it has all its flags, chord it to open the rest.
help-undo = Undo a loss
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
help-zoom-in = Zoom in
help-zoom-out = Zoom out
help-pan = Pan
help-cursor = Move the cursor
help-open-or-chord = Open or chord
help-mouse-open = Left click
help-mouse-flag = Right click
help-mouse-chord = Click a number, both buttons, middle click or Shift+click
help-mouse-zoom = Ctrl+wheel, or the wheel on a big board
help-mouse-pan = Ctrl+drag or middle drag
key-arrows = Arrows
key-space = Space
key-up = Up
key-down = Down
key-left = Left
key-right = Right

## Around the board

status-repeated = The same board again
status-big-board = Wheel to zoom, Ctrl+drag to pan
status-big-board-touch = Drag to pan, pinch to zoom
status-win-by-flags = Flag exactly the mines to win
status-aided = { $status } · aided
status-no-guess = { $status } · no guess
status-laying = Making a no-guess board…
status-thinking = Thinking…
status-odds = The chance of a mine, in percent
status-odds-estimated = The chance of a mine, estimated, in percent
status-autoplay = The solver is playing
hint = Hint
hint-before-start = Nothing is known yet: open any cell to start.
odds = Odds
undo = Undo
stop = Stop
watch-solver = Watch the solver play
tap-digs = A tap digs
tap-flags = A tap flags
x-ray = Show the board
coordinates = Show rows and columns
refused = That board cannot be dealt
query-problem = The address has a mistake
won = You won!
lost = You lost
result = { $time } · 3BV { $bbbv } · { $speed } 3BV/s
hud-mines-left = Mines left: { $count }
hud-seconds = Seconds: { $count }
face-calm = Calm face
face-tense = Tense face
face-dead = Dead face
face-cool = Cool face
config-problem = The last good config stays in use
config-unwatched = Edits to the config will need a restart
no-display = There is no display, so the game is played here in the terminal.

## The clipboard and files

clipboard-empty = The clipboard holds no text.
clipboard-failed = The clipboard cannot be used: { $reason }
clipboard-copy-by-hand = Copy this:
clipboard-paste-by-hand = Paste a game code or link:
file-too-large = { $name } is larger than { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = the browser could not read it
file-unsaved = { $name } was not saved: { $reason }
file-nowhere = There is no folder to save { $name } in.
file-no-dialog = No file dialog can be shown here. Drop the file on the window instead.

## The terminal game

text-goal-reveal = Open every cell that hides no mine.
text-goal-flags = Open a cell to start, then flag exactly the mines.
text-goal-either = Open every cell that hides no mine, or flag exactly the mines.
text-help = ROW COL opens, f ROW COL flags or unflags, c ROW COL chords, h hints, ? helps, q quits.
text-help-cheat = x shows the whole board, and r each cell's row and column.
text-start-at = This board starts at { $cell }: open that cell first.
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
text-marked-numbers = { $count ->
        [one] Marked number: { $list }
       *[other] Marked numbers: { $list }
    }
text-marked-cells = { $count ->
        [one] Marked cell: { $list }
       *[other] Marked cells: { $list }
    }
text-unreadable = That is not a move. Type a row and a column, such as 1 2, or ? for help.
text-long-line = That line is too long to be a move.
text-outside = That cell is out of range: rows are 1 to { $rows } and columns 1 to { $columns }.
text-already-open = { $cell } is already open.
text-flagged = { $cell } has a flag. Lift it with f { $cell } first.
text-idle-chord = Nothing to chord at { $cell }: it takes an open number with all its flags and a cell left to open.
text-needs-cheat = That needs a game started with --cheat.
text-no-mines-yet = The mines are laid when the first cell is opened.
text-no-window = This build has no window, so the game is played here in the terminal.

## Other commands

solve-impossible = Impossible: { $reason }
solve-none = none
# At most four letters: it stands in a grid.
solve-safe-cell = safe
solve-safe = Safe: { $list }
solve-mines = Mines: { $list }
solve-best-safe = Best: { $cell }, which is safe
solve-best-guess = Best: { $cell }, with a { $risk } chance of a mine
solve-hint = Hint for { $list }: { $reason }
solve-estimated = Too hard to count: the odds are estimates, and proofs may be missing
backup-exported = Games exported: { $games }.
records-empty = No games yet.
records-games = Games in the history: { $count }
records-daily = Daily streak: { $days }
records-only-aided = Only aided games and practice.
records-won = Won { $won } of { $played } ({ $rate }%).
records-streak = Streak { $now }, longest { $longest }.
autoplay-seeded = { $board }, from seed { $seed }
autoplay-result = Won { $won } of { $played } on { $board }: { $rate }% (95% interval { $low }% to { $high }%)
report-board = Board
report-result = Result
report-won = won
report-lost = lost
report-unfinished = unfinished
report-estimate = Estimated
report-efficiency = Efficiency
report-clicks = { $left } left, { $right } right, { $chords } chords

## Hints. $cells counts the marked cells, and $clues the marked numbers.

marked-safe = { $cells ->
        [one] the marked cell is safe
       *[other] the marked cells are safe
    }
marked-mines = { $cells ->
        [one] the marked cell is a mine
       *[other] the marked cells are mines
    }
hint-zero = The marked 0 touches no mine, so { marked-safe }.
hint-full = { $number ->
        [one] The marked numbers prove a mine next to the { $number }, which is all it takes, so { marked-safe }.
       *[other] The marked numbers prove { $number } mines next to the { $number }, which is all it takes, so { marked-safe }.
    }
hint-no-choice = { $number ->
        [one] The marked { $number } touches only one hidden cell, so that cell is a mine.
       *[other] The marked { $number } touches only { $number } hidden cells, so { marked-mines }.
    }
hint-no-choice-left = The marked numbers prove so many cells safe that the { $number } has no choice left, so { marked-mines }.
hint-one-one-safe = A 1-1 pattern: the mine of one 1 must touch the other 1 too, so { marked-safe }.
hint-one-two-safe = A 1-2 pattern: one mine of the 2 must touch the 1 too, so { marked-safe }.
hint-one-two-mine = A 1-2 pattern: the 2 can share only one mine with the 1, so the marked cell is its other mine.
hint-one-two-one-safe = A 1-2-1 pattern: the mines lie beside the two 1s, so { marked-safe }.
hint-one-two-one-mines = A 1-2-1 pattern: the 2 can share only one mine with each 1, so { marked-mines }.
hint-one-two-two-one-safe = A 1-2-2-1 pattern: the mines lie beside the two 2s, so { marked-safe }.
hint-one-two-two-one-mines = A 1-2-2-1 pattern: each 2 can share only one mine with its 1, so { marked-mines }.
hint-reduced-safe = Count off the cells that the marked numbers settle and a { $pattern } pattern is left, so { marked-safe }.
hint-reduced-mines = Count off the cells that the marked numbers settle and a { $pattern } pattern is left, so { marked-mines }.
hint-twins-safe = The mines of one marked { $number } must all touch the other { $number } too, so { marked-safe }.
hint-pair-safe = The marked { $giver } must share enough mines with the { $taker } to fill it, so { marked-safe }.
hint-pair-mines = The marked { $giver } can share no more than { $taker } of its mines with the { $taker }, so { marked-mines }.
hint-reduced-pair-safe = Count off the cells that the marked numbers settle, and the { $giver } and the { $taker } agree only if { marked-safe }.
hint-reduced-pair-mines = Count off the cells that the marked numbers settle, and the { $giver } and the { $taker } agree only if { marked-mines }.
hint-chain-safe = Taken together, the marked numbers can all be right only if { marked-safe }.
hint-chain-mines = Taken together, the marked numbers can all be right only if { marked-mines }.
hint-count-safe = { $clues ->
        [one] The mine count settles it: the marked number fits the total only if { marked-safe }.
       *[other] The mine count settles it: the marked numbers fit the total only if { marked-safe }.
    }
hint-count-mines = { $clues ->
        [one] The mine count settles it: the marked number fits the total only if { marked-mines }.
       *[other] The mine count settles it: the marked numbers fit the total only if { marked-mines }.
    }
hint-only-count-safe = The mine count settles it: there are no mines, so every cell is safe.
hint-only-count-mines = The mine count settles it: there are as many mines as hidden cells, so each one is a mine.
tease-clues = { $clues ->
        [one] Look at the marked number. Ask again for the answer.
       *[other] Look at the marked numbers. Ask again for the answer.
    }
tease-count = { $clues ->
        [one] Look at the marked number and the mine count. Ask again for the answer.
       *[other] Look at the marked numbers and the mine count. Ask again for the answer.
    }
tease-only-count = Look at the mine count. Ask again for the answer.
tease-wrong-flag = { $clues ->
        [one] The marked number proves a flag wrong. Ask again to see which.
       *[other] The marked numbers prove a flag wrong. Ask again to see which.
    }
tease-wrong-flag-count = { $clues ->
        [one] The marked number and the mine count prove a flag wrong. Ask again to see which.
       *[other] The marked numbers and the mine count prove a flag wrong. Ask again to see which.
    }
advice-wrong-flag = { $cells ->
        [one] Wrong flag. { $reason }
       *[other] Wrong flags. { $reason }
    }
advice-guess = No cell can be proved safe. The marked cell is the best guess, with a risk of { $risk }.
advice-rough-guess = This position is too big to work out in full. The marked cell is a guess, with a risk of about { $risk }.
advice-done = Nothing is left to find.
verdict-mine = This cell was provably a mine.
verdict-mine-by-count = This cell was provably a mine, given the mine count.
verdict-safe = A safe move existed.
verdict-safe-by-count = A safe move existed, given the mine count.
verdict-guess = You had to guess: yours was { $risk }, the best was { $best }.
verdict-fair-guess = You had to guess, and yours was a fair one at { $risk }.
verdict-unsettled = No safe move was found, but the position was too big to be sure.
percent = { $value }%

## Results, records and replays

seconds = { $value } s
won-best = You won: a new best time!
won-daily = You won! { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
result-finer = Clicks { $clicks } · IOE { $efficiency } · ZiNi { $zini }
luck-none = No guesses: all skill
luck = Guesses: { $forced } forced, { $needless } needless · survival { $chance }
details = Details and sharing
metric-skill = Skill
metric-time = Time
metric-estimate = Estimated time
metric-best = Best before
metric-clicks = Clicks
metric-clicks-value = left { $left }, right { $right }, chords { $chords }
metric-efficiency = Efficiency (IOE)
metric-openings = Openings
metric-islands = Islands
metric-luck = Luck
metric-forced = Forced guesses
metric-needless = Needless guesses
metric-survival = Chance to survive
continue = Continue
statistics = Statistics
stats-empty = No game has been finished yet.
stats-games = Games
stats-won = Won
stats-won-value = { $won } of { $played } ({ $rate })
stats-streak = Winning streak
stats-streak-value = { $now } now, { $longest } at best
stats-chart = Times of the last wins ({ $count })
stats-chart-range = From { $fastest } to { $slowest }, oldest first
stats-best = Best times
stats-history = History
history-won = Won in { $time }
history-lost = Lost after { $time }
origin-practice = practice
origin-aided = aided
origin-known = known board
backup = Backup
backup-export = Export
backup-import = Import
backup-imported = Games imported: { $games }. Already here: { $known }.
cannot-save = The game cannot save, but play goes on
data-damaged = Some saved data was damaged and set aside
data-newer = Data from a newer version was left alone
watch-replay = Watch the replay
replay-gone = That game's replay is no longer stored.
replay-place = Replay · move { $made } of { $count }
moment-forced = a forced guess
moment-needless = a needless guess
moment-mistake = a mistake
pause = Pause
move-back = One move back
move-on = One move on
scrub = Position in the replay
take-over = Play from here

## Sharing

daily = Daily
daily-streak = { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
status-start = Start at the ticked cell
open = Open
open-file = Open a file
open-file-note = A replay (EVF, AVF, RMV, RAWVF), a board (MBF, text) or a backup. You can also drop it on the window.
paste-code = Paste a code
paste-code-note = A friend's code or link gives you the same board and first cell. Ctrl+V on the title screen works too.
share = Share this board
copy-code = Copy code
copy-link = Copy link
save-as = Save as a file
copied = Copied.
saved = Saved: { $place }
code-refused = That is not a game code
file-unopened = That file cannot be opened
exchange-failed = That did not work

## Refusals. $kind is one of the first two messages.

no-guess-board = A no-guess board
no-guess-board-of-logic = A no-guess board (logic: { $logic })
refused-no-mines = It has no mines.
refused-enclosing = { $board }. With no enclosed mines, this size takes at most { $most }.
refused-enclosed-mine = The mine at { $cell } has no safe neighbour, and the rules allow no enclosed mines.
refused-too-small = { $kind } needs sides of at least { $side } and at least { $area } cells.
refused-too-many = { $board }. { $kind } of this size takes at most { $most } mines.
refused-too-few = { $board }. { $kind } of this size needs at least { $fewest } mines.
refused-not-found = { $board }. No no-guess board was found for seed { $seed }. Try another.
code-missing = There is no game code here.
code-character = A game code never has the character { $character }.
code-mistyped = The game code is mistyped or incomplete.
code-newer = The game code is from a newer version of the game.

## Lessons. At most 24 characters for a title, 170 for an intro and 100 for praise.

lesson-numbers-title = What a number means
lesson-numbers-intro = A number counts the mines in the eight cells around it. Find a 1 with only one hidden neighbour: that is its mine. Then open every cell that is safe.
lesson-numbers-praise = Well done. Once a number has all its mines, its other neighbours are safe.
lesson-flags-title = Flags
lesson-flags-intro = A flag marks a mine that you are sure of. Flag each mine with a right click or a long press, then open the cells that are left.
lesson-flags-praise = Good. Flags remember the mines for you, and a flagged cell cannot be opened by accident.
lesson-chords-title = Chords
lesson-chords-intro = Press a number that has all its flags, and its other neighbours open at once. That is a chord. Clear this board with chords and flags alone.
lesson-chords-praise = That is the fast way to play. A chord trusts your flags, so be sure of them.
lesson-one-one-title = The 1-1 pattern
lesson-one-one-intro = Look at the two 1s by the edge. The first has its mine in two cells that the second touches too, so the second's third cell is safe. Start there.
lesson-one-one-praise = Well spotted. Look for a 1-1 wherever a wall of hidden cells meets an edge.
lesson-one-two-title = The 1-2 pattern
lesson-one-two-intro = Find a 1 beside a 2. They can share only one mine, so the cell past the 2 is a mine, and the cell before the 1 is safe. Start there.
lesson-one-two-praise = Nicely done. A 1-2 works along any straight wall, in either direction.
lesson-one-two-one-title = The 1-2-1 pattern
lesson-one-two-one-intro = A 1-2-1 along a wall is a 1-2 read from both ends. The mines are beside the 1s, and the cell beside the 2 is safe. Clear the board.
lesson-one-two-one-praise = Good. In a 1-2-1 the mines are always beside the 1s.
lesson-one-two-two-one-title = The 1-2-2-1 pattern
lesson-one-two-two-one-intro = A 1-2-2-1 along a wall is two 1-2s back to back. The mines are beside the 2s, and the cells beside the 1s are safe. Clear the board.
lesson-one-two-two-one-praise = Good. In a 1-2-2-1 the mines are always beside the 2s.
lesson-reducing-title = Reducing a number
lesson-reducing-intro = Subtract known mines from a number: a 2 that touches one flag acts as a 1. Count off the flags, find the pattern that is left and clear the board.
lesson-reducing-praise = Well done. Big numbers often hide the small patterns that you already know.
lesson-counting-title = Counting mines
lesson-counting-intro = The numbers alone cannot settle this, but only two mines are left. Work out where the numbers need those two: every other cell is safe.
lesson-counting-praise = Exactly. Near the end of a game, check the mine count before you guess.
lesson-guessing-title = Choosing a guess
lesson-guessing-intro = No cell can be proved safe, so you must guess. Picture each way that the last two mines could lie, and open the cell that is a mine in the fewest.
lesson-guessing-praise = Well chosen. Even the best guess can lose, but good odds win more games.

# Why a move was taken back. $reason is a hint's sentence; $risk and $best are percentages.
lesson-opened-mine = That is a mine. { $reason }
lesson-flagged-safe = That cell is safe. { $reason }
lesson-unproved = That is not proved yet. { $reason }
lesson-unproved-flag = Nothing proves a mine there: the chance is { $risk }. Flag only the mines that you are sure of.
lesson-flag-first = That cell is safe, but flag the mines first. { $reason }
lesson-chord-instead = That cell is safe, but open it with a chord: press a number that has all its flags.
lesson-riskier-guess = That cell has a risk of { $risk }. Look for one with a risk of only { $best }.

## Learning, sound and accessibility

learn = Learn
learn-offer = New to Minesweeper?
learn-offer-detail = Ten short lessons teach it all
learn-done = Done
lesson-place = { $number }. { $title }
lesson-next = Next lesson
lesson-list = All lessons
lesson-restart = Restart
settings-game = Game
settings-sound = Sound
settings-accessibility = Accessibility
setting-language = Language
language-auto = Automatic
setting-volume = Volume
setting-muted = Mute
setting-reduce-motion = Reduce motion
setting-ui-scale = Interface size
setting-swap-buttons = Swap mouse buttons
setting-long-press = Long press
value-percent = { $value }%
value-ms = { $value } ms
help-keys-cursor-note = With Shift, five cells
help-fit = Fit the board
spoken-cell = Row { $row }, column { $column }: { $look }
spoken-hidden = hidden
spoken-empty = empty
spoken-flag = flag
spoken-question = question mark
spoken-mine = mine
spoken-wrong-flag = wrong flag
spoken-opened = { $count ->
        [one] { $count } cell opened
       *[other] { $count } cells opened
    }
spoken-nothing = Nothing changed
