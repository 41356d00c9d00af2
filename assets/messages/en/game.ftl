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

custom = Custom
custom-detail = Any size you like
custom-title = Custom board
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-range = { $least } to { $most }
custom-wrong = Must be { $least } to { $most }
custom-one-cell = Needs a board of two cells or more
custom-density = Mines in { $percent }% of the cells
custom-unplayable = Correct the marked field to play.
erase = Erase
play = Play
back = Back
paused = Paused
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
house-rules-detail = Other ways to win, lay mines and open cells
rule-next-game = This change starts with the next game.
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
status-laying = Making a no-guess board…
status-thinking = Thinking…
status-autoplay = The solver is playing
hint = Hint
hint-before-start = Nothing is known yet: open any cell to start.
odds = Odds
undo = Undo
watch-solver = Watch the solver play
tap-digs = A tap digs
tap-flags = A tap flags
x-ray = Show the board
coordinates = Show rows and columns
refused = That board cannot be dealt
query-problem = The address has a mistake
download-failed = Part of the game could not be downloaded
won = You won!
lost = You lost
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

clipboard-empty = The clipboard holds no text and no picture.
clipboard-failed = The clipboard cannot be used here.
clipboard-copy-by-hand = Copy this:
clipboard-paste-by-hand = Paste a game code or link:
file-too-large = { $name } is larger than { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = the browser could not read it
file-unsaved = { $name } was not saved: { $reason }
file-nowhere = There is no folder to save { $name } in.

## Results, records and replays

seconds = { $value } s
won-best = You won: a new best time!
won-daily = You won! { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
luck = Guesses: { $forced } forced, { $needless } needless · survival { $chance }
details = Details and sharing
metric-time = Time
metric-estimate = Estimated time
metric-best = Best before
metric-clicks = Clicks
metric-clicks-value = left { $left }, right { $right }, chords { $chords }
metric-openings = Openings
metric-islands = Islands
metric-luck = Luck
metric-forced = Forced guesses
metric-needless = Needless guesses
continue = Continue
statistics = Statistics
stats-empty = No game has been finished yet.
stats-won = Won
stats-won-value = { $won } of { $played } ({ $rate })
stats-streak = Winning streak
stats-streak-longest = Longest: { $longest }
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
cannot-save-detail = The storage is full, or cannot be written to. Free some space: the game keeps trying until you close it.
data-damaged = Some saved data was damaged and set aside
data-damaged-detail = Everything else is as you left it.
data-newer = Data from a newer version was left alone
data-newer-detail = Update the game to use it.
replay-gone = That game's replay is no longer stored.
replay-place = Move { $made } of { $count }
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
open-file = Open a file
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

## Learning, sound and accessibility

learn = Learn
learn-offer = New to Minesweeper?
learn-offer-detail = Short lessons and puzzles teach it
lesson-place = { $number }. { $title }
lesson-leave = Close the lesson
lesson-restart = Restart
settings-game = Play and controls
settings-game-detail = First click, marks, mouse and touch, help with the routine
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
spoken-refused = That move was not played
value-pixels = { $value } px
hint-start-cell = This board starts at the ticked cell.
ended-elsewhere = This game had already ended in another window
ended-elsewhere-detail = Both endings are in the history, and the first one counts.
daily-first-try = Your first try counts, and a restart gives it up
daily-done = Today is done: this try does not count
daily-give-up = Give up today's try and restart
daily-restart-cost = Only your first try counts. After a restart, today cannot add to your streak.
daily-help-yes = Use help
daily-help-cost = With help, today's win will not count for your streak.
question-no = Keep playing
try-again = Try again
replay-leave = Close the replay
stats-lost = Lost
stats-abandoned = Abandoned
history-abandoned = Abandoned after { $time }
origin-daily-again = daily, a later try
config-unused = The config has a mistake, so the built-in one is in use
file-no-dialog = No file dialog can be shown here.
file-drop-instead = Drop the file on the window instead.
file-command-instead = Install xdg-desktop-portal or zenity, or name the file on the command line.
open-file-note = A replay (EVF, AVF, MVF, RMV, RAWVF), a board (MBF, text), a screenshot or a backup.
open-file-drop = You can also drop it on the window.
backup-advised = This browser may clear your records after a long break. A backup keeps them safe.
help-mouse-flag-too = Ctrl+click
more = More…
more-tools = More
controls-detail = Mouse, touch and keys
guessing-classic = Classic
guessing-none = No guessing
title-logic = Logic
guessing-classic-note = Random boards: sometimes you must guess.
guessing-none-note = Logic alone solves every board.
best-time = Best { $time }
share-done = { $share } done
daily-new = One board for everyone today
daily-in-progress = Begun: carry on
daily-won = Won today
daily-over = Done for today
won-best-by = You won: a new best time, by { $gain }!
luck-none = No guesses
metric-efficiency = Efficiency
watch-replay-short = Replay
details-short = Details
meaning-bbbv = The fewest clicks that clear this board without flags.
meaning-speed = Your speed: clicks that the board needed, for each second.
meaning-efficiency = Clicks needed against clicks made. Good chords take it past 100%.
meaning-zini = About the fewest clicks with flags and chords.
meaning-shapes = Blank areas, and groups of numbers apart from them.
meaning-luck = The chance of surviving all the guesses that you made.
meaning-forced = No cell could be proved safe.
meaning-needless = A safe cell was there to find.
status-odds = The chance of a mine
status-odds-estimated = The chance of a mine, estimated
odds-beyond = other cells { $risk }
odds-first-safe = The first click is safe anywhere
odds-first-any = The first click may hit a mine: { $risk } anywhere
help-replay-speed = Faster, slower
backup-note = One file holds your games, records and settings.
skin-tried-on = Trying on this skin. To keep it, name it in the config as a theme's `skin`.
setting-theme-note = The colours and pictures of the whole game.
setting-language-note = Automatic follows your system.
setting-cell-size-note = How large the board is drawn.
setting-first-click-note = What your first click is promised.
setting-click-chords-note = A number with all its flags opens the rest around it.
setting-question-marks-note = Marking a flag again makes it a question mark.
setting-volume-note = How loud the game's sounds are.
setting-muted-note = No sound at all.
setting-reduce-motion-note = Everything shows at once, with no animation.
setting-ui-scale-note = Words and buttons, as large as the window has room for.
setting-swap-buttons-note = The left button flags and the right one opens.
setting-long-press-note = How long a finger rests to set a flag.
setting-win-note = Open every safe cell, flag every mine, or either.
setting-no-enclosed-mines-note = Every mine has a safe neighbour.
setting-open-neighbours-note = Easier, so it sets no records.
setting-cheat-note = Lets you look at the mines. Such games are aided.
why = Why?
why-choose = Choose the cell to ask about.
help-why = Ask about a cell
step-back = Previous step
step-on = Next step
step-place = Step { $step } of { $steps }
lesson-link = Lesson
study-impossible = No layout of mines fits this position.
study-proved = Proved safe: { $safe }. Proved mines: { $mines }.
study-guess = No cell is proved safe. The best guess has a risk of { $risk }. Proved mines: { $mines }.
analyse = Analyse
analyse-this = Analyse this position
analyse-empty = Stuck in a game? Choose a tile and draw its numbers here.
analyse-beyond = Cells with no figure: { $risk }
analyse-setup = Position
analyse-leave = Close the analysis
analyse-clear = Clear the board
analyse-apply = Apply
analyse-paste = Paste
analyse-copy = Copy as text
analyse-in-out = As text, a link or a screenshot
analyse-standard = Standard sizes, with their mines
analyse-mines-note = In all. Empty if unknown.
analyse-keys = With keys: the arrows move, a digit sets a number, and Backspace covers a cell.
text-refused = That text cannot be read
show-proof = Show the proof
dismiss = Put away

## Help with the routine

setting-click-flags = Click a number to flag
setting-click-flags-note = When all its hidden neighbours must be mines. Such games have their own records.
setting-dim-numbers = Dim finished numbers
setting-dim-numbers-note = One that has all its flags fades, and one with too many is marked.
setting-keys-at-pointer = Keys act at the pointer
setting-keys-at-pointer-note = Open, flag and chord the cell under the mouse.
setting-hide-clock = Hide the clock
setting-hide-clock-note = You see your time when the game is over.
setting-hide-aids = Hide Hint and Odds
setting-hide-aids-note = During a game, no button or key gives help.
hud-no-count = The number of mines is unknown
hud-no-clock = The clock is hidden
