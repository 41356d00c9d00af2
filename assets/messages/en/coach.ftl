## Where the clicks went. $moves is a list of the three kinds of move.

move-open = open { $cell }
move-flag = flag { $cell }
move-chord = chord { $cell }
move-off-board = a click off the board
fewest-clicks = Fewest clicks found, knowing where the mines are: { $count }
clicks-unused-flags = Clicks on flags that no chord used: { $count }
clicks-costly-chords = Clicks lost to chords that cost more than clicking: { $count }
clicks-missed-chords = Clicks that a chord would have saved: { $count }
clicks-worst = Worst at { $time }, move { $number }. You played { $count }: { $moves }
clicks-cheaper = { $count } would have done: { $moves }
clicks-leave-out = None of that was needed.
findings-only-clicks = No mistake, no poor guess and no long stall, but there were clicks to save.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Moving the pointer: { $moving }. Waiting with a safe cell in sight: { $waiting }. The rest: { $rest }.
time-slowest = { $pattern } (× { $count }) held you up most: { $wait } each time, against your usual { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Flag a mine only when you will chord by it.
habit-costly-chords = Click the cells when a chord and its flags would take more clicks.
habit-missed-chords = Chord when that opens several cells at once.
habit-idle-clicks = Cut out the clicks that do nothing.
habit-waiting = { $pattern }: you wait { $wait } there, against your usual { $usual }. Learn to see it at once.
habit-saving = { $advice } That would save about { $time } a game on { $board }, going by { $games } games.

## Times in the statistics

means-of-last = Mean of the last { $count } wins
sum-of-levels = Sum of the three levels
best-by-bbbv = Best time for each 3BV

## The window

coach = Clicks and seconds
coach-note = For a faster game: where they went
coach-back = Mistakes and guesses
coach-back-note = Back to the findings
detour-key = Choose a kind of click to see its worst case: crosses show what you played, and large marks the cheaper line.
way = Fewest clicks: { $count }
way-own = You made { $clicks }.
way-note = Step through this way, which knows where the mines are.
way-next = Next: { $step }
stats-times = Times
chart-both-kinds = Imported and new games together
chart-imported = Squares are imported games.
