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

## The `solve` command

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
