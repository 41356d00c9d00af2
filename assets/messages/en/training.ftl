## The names of patterns

pattern-single = One number
pattern-numbers = The { $name } pattern
pattern-pair = Two numbers
pattern-chain = Chains
pattern-count = The mine count
pattern-guess = Choosing a guess

## The same as the $step of a sentence

simplest-single = a single number
simplest-numbers = a { $name } pattern
simplest-pair = two numbers taken together
simplest-chain = a chain of numbers
simplest-count = the mine count
simplest-reduced = { $step }, once known mines are counted off

## A review

finding-title-blunder = Blunder
finding-title-wrong-flag = Wrong flag
finding-title-needless = Needless guess
finding-title-forced = Forced guess
finding-title-opening-click = Opening click
finding-title-stall = Stall
finding-place = move { $number }, cell { $cell }
finding-with-step = { $what }; the simplest step was { $step }.
finding-alone = { $what }.
findings-none = Nothing to point out: no mistake, no poor guess and no long stall.
findings-partial = This game was too long to judge every move.
findings-wasted = Clicks that did nothing: { $count }

## The $what of a finding, which has no full stop

finding-blunder = You opened a cell that was sure to be a mine
finding-bad-chord = You chorded next to a wrong flag, which was sure to open a mine
finding-wrong-flag = You flagged a cell that had no mine
finding-needless = You took a risk of { $risk } while another cell was safe
finding-needless-lost = You lost on a risk of { $risk } while another cell was safe
finding-needless-strict = You guessed while another cell was safe, which always loses a strict game
finding-forced = You had to guess, but took a risk of { $risk } when another cell had only { $best }
finding-forced-lost = You had to guess, but lost on a risk of { $risk } when another cell had only { $best }
finding-bad-luck = You had to guess, and were unlucky: a risk of { $risk } was a good choice
finding-opening-click = You were clicking for a start, and lost on a risk of { $risk }
finding-stall = You took { $time } over this move

## Puzzles

puzzle-find-safe = Open a cell that is sure to be safe.
puzzle-find-guess = No cell is sure to be safe. Open the one with the least risk.
puzzle-nudge-guess = Picture each way that the mines could lie, and count in how many of them each cell is a mine.
puzzle-safest = The least risk is { $risk }, where it is marked.
puzzle-right = Right. The simplest step here was { $step }.
puzzle-right-guess = Right. No cell had less risk than { $risk }.
missed-none = Positions that you miss in your games will come back here
missed-later = None for today; { $count } to come
missed-due = { $count } for today

## What to work on

work-too-few = Too few games to tell yet: { $games } of the { $needed } that it takes.
work-basis = From your last { $games } games, of which you lost { $lost }.
work-nothing = No pattern held you up in your last { $games } games, of which you lost { $lost }.
work-missed = Missed: { $count }
work-stalled = Stalled on: { $count }
losses-bad-luck = Bad luck
losses-needless = Needless guesses
losses-blunders = Blunders

## The daily board's calendar

day-won = Won on the day
day-won-late = Won later
day-won-helped = Won with help
day-lost = Not won
day-unplayed = Not played
day-future = Still to come
daily-next-in = Next board in { $hours } h { $minutes } min
calendar-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[other] December
} { $year }
calendar-weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[other] Sun
}

## The parts of a daily's result, for sharing

share-daily = { app-name } daily { $date }
share-daily-won = won in { $time }
share-daily-lost = got { $share } of the way
share-daily-late = played later
share-daily-again = not a first try
share-daily-streak = streak of { $days }

## The window

review = Review
review-try = Try
puzzles-missed = Your missed positions
puzzles-reviewing = Reviewing your recent games…
work-on = What to work on
puzzle-find-move = Find the move
puzzle-played = The brackets show what you played.
puzzle-run = { $count } in a row
puzzle-leave = Close the puzzle
puzzle-next = Next
puzzle-done = Done
puzzle-answer = Answer
puzzle-proof = Proof
calendar = Calendar
daily-past = The board of { $date }: a past day mends no streak
daily-copy = Copy the result
daily-days = Played: { $played } · won later: { $late }
daily-copy-short = Copy
moment-stall = a stall
moment-wasted = a wasted click
