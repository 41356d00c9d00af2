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

backup-exported = Games exported: { $games }.
records-empty = No games yet.
records-games = Games in the history: { $count }
records-daily = Daily streak: { $days }
records-none-count = Only aided games, repeats and practice.
records-not-won = Lost { $lost }, abandoned { $abandoned }.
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

## What is wrong with a file. Each follows its name and a colon.

fault-missing = there is no such file
fault-denied = permission to read it is denied
fault-folder = it is a folder, not a file
fault-device = it is a pipe or a device, not a file
fault-too-large = the file is too large: the limit is { $megabytes } MB
fault-not-text = it is not a text file in UTF-8 or UTF-16 with a byte order mark
fault-unknown-kind = it is not a replay (EVF, AVF, RMV, MVF, RAWVF) or a board (MBF, or rows of * and .)
fault-backup = it is a backup, not a board or a replay: import it instead
fault-archive = it is an archive: unpack it first, and then open or import the files in it
fault-several-games = it is a set of several games (EVFS): import it, and open them from the history
fault-no-mines = its board has no mines, so it cannot be played
unwritten-extension = the name must end in .evf or .rawvf for a replay, or .mbf or .txt for a board
unwritten-no-moves = a replay needs moves, and there are none: write the board as .mbf or .txt
unwritten-house-rule = other programs cannot replay a game with these rules: only its board can be written
backup-foreign = it is not a Minesweeper backup
backup-newer = it was made by a newer version of the game
backup-unsaved = its games could not be saved
backup-unread = the backup lacks data that could not be read
backup-left-out = a backup holds at most { $megabytes } MB, so the oldest replays were left out: { $count }
backup-cut-short = the backup is cut short, so only its start was imported
backup-damaged = damaged lines of the backup were skipped: { $count }
backup-dropped = replays or other parts of the backup could not be saved: { $count }
