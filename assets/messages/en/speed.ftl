## Records and recent form

style-any = All games
style-no-flags = No flags
record-new = New record: { $list }
record-without-flags = { $measure } without flags
recent-wins = Wins in the last { $count }
today-best = Best time
today-mean-time = Mean time
today-mean-speed = Mean 3BV/s
today-mean-efficiency = Mean efficiency

## Charts

span-today = Today
span-week = 7 days
span-month = 30 days
span-year = A year
span-all = All time
chart-win-rate = Win rate
chart-too-few = Too few games in this span for a chart.
chart-wins = Wins in order, { $dates }
chart-games = Games in order, { $dates }
chart-lower-is-better = Lower is faster.
chart-higher-is-better = Higher is better.
chart-points = Each dot is the mean of { $count }.
chart-line = The line is the mean of the last { $count }.

## The history

filter-all = All
sort-date = Date
mark-no-flags = no flags
mark-paused = paused
mark-imported = imported
mark-unknown-mode = unknown mode

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Files refused: { $count }.
import-mended = Missing replays put back: { $count }.
import-unsaved = Not saved: { $count }. Make room, and import the same files again.
import-more = And others: { $count }.
fault-not-importable = it is not a Minesweeper backup or a replay (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = no cell is opened in it, so there is no game to import
fault-no-replays = the folder holds no replay (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = You beat the replay by { $gap }.
race-lost = The replay was faster by { $gap }.
race-tied = A dead heat with the replay.
race-outlasted = You finished, and the replay stopped at { $rival }.
race-further = You got further: { $own } against the replay's { $rival }.
race-out-ahead = Out at { $own }, { $gap } ahead of the replay.
race-out-behind = Out at { $own }, { $gap } behind the replay.

## The window

records = Records
chart-of = Chart: { $what }
chart-over = Span: { $span }
history-all = All games…
history-none = No game fits these filters.
history-place = { $first }–{ $last } of { $count }
history-slider = Place in the list
filter-ending = Result: { $which }
order-newest = Newest first
order-oldest = Oldest first
order-largest = Largest first
order-smallest = Smallest first
order-best = Best first
order-worst = Worst first
import-replays = Import replays…
import-replays-note = Your games from other programs can join the history, apart from the records set here.
import-running = Importing { $name }…
race = Race
race-start = Race this replay
race-leave = Leave the race
race-you = You
help-levels = The three levels
setting-live-counters = Live counters
setting-live-counters-note = Time in hundredths, clicks, efficiency and 3BV/s beside the board.
setting-instant-restart = Restart at once after a loss
setting-instant-restart-note = The lost game is still in the history, with its review.
