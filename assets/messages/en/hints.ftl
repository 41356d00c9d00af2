## Hints. $cells counts the marked cells, and $clues the marked numbers.

marked-safe = { $cells ->
        [one] the marked cell is safe
       *[other] the marked cells are safe
    }
marked-mines = { $cells ->
        [one] the marked cell is a mine
       *[other] the marked cells are mines
    }
hint-steps-safe = A few steps show that { marked-safe }.
hint-steps-mines = A few steps show that { marked-mines }.
hint-count-safe = Counting the mines shows that { marked-safe }.
hint-count-mines = Counting the mines shows that { marked-mines }.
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
verdict-wrong-flag = { $flags ->
        [one] The flag at { $list } was wrong
       *[other] The flags at { $list } were wrong
    }. { $verdict }
why-open = That cell is already open.
why-unknown = This cell cannot be known: both layouts fit. Its chance of a mine is { $risk }.
why-unknown-rough = This cell cannot be known: both layouts fit. Its chance of a mine is about { $risk }.
why-too-big = No proof was found, but the position is too big to be sure. The chance of a mine is about { $risk }.
conflict-numbers = { $clues ->
        [one] The marked number has too few hidden cells.
       *[other] The marked numbers cannot all be right.
    }
conflict-count = { $clues ->
        [one] The marked number does not fit the mine count.
       *[other] The marked numbers do not fit the mine count.
    }
conflict-no-room = There are more mines than hidden cells.
study-any-count = With no mine count, the proofs hold for any count, and the odds assume that { $share } of cells are mines.
percent = { $value }%

## The steps of a proof. A group, a number, a giver or a taker is a letter such as [A].
## $need and $room are proof-so-many-mines, and $result is proof-safe or proof-mines.

proof-safe = { $cells ->
        [one] { $group } is safe
       *[other] the cells { $group } are safe
    }
proof-mines = { $cells ->
        [one] { $group } is a mine
       *[other] the cells { $group } are mines
    }
proof-so-many-mines = { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
proof-and = { $first } and { $last }
proof-pattern = A { $pattern } pattern: { $sentence }
proof-lift = { $flags ->
        [one] Lift the flag.
       *[other] Lift the flags.
    }
proof-zero = { $number } touches no mine, so { $result }.
proof-full = { $count ->
        [one] { $numbers } has all its mines
       *[other] { $numbers } have all their mines
    }, so { $result }.
proof-no-choice = { $number } still needs { $need } and has only that many cells left, so { $result }.
proof-no-choices = { $numbers } have only as many cells left as they need mines, so { $result }.
proof-pair-safe = { $giver } must put { $room } in { $shared }, which fills { $taker }, so { $result }.
proof-pair-mines = { $giver } needs { $need }, but { $taker } allows only { $room } in { $shared }, so { $result }.
proof-pair-full = { $giver } still needs { $need }, and { $taker } allows none in { $shared }, so { $result }.
proof-two-takers-safe = { $giver } needs every mine that { $takers } lack, with none shared by those two, so { $result }.
proof-two-takers-mines = { $giver } needs { $need }, but { $takers } allow it only { $room }, so { $result }.
proof-two-givers-safe = { $givers } together must put { $room } beside { $taker }, which fills it, so { $result }.
proof-two-givers-mines = { $givers } together need { $need }, but { $taker } allows them only { $room }, so { $result }.
proof-suppose = Suppose that { $result }.
proof-overfull = But then { $number } has too many mines, so { $result }.
proof-unfillable = But then { $number } cannot be filled, so { $result }.
proof-pair-clash = But then { $giver } needs more mines in { $shared } than { $taker } allows, so { $result }.
proof-clash = But then { $givers } would need more mines than { $takers } can allow, so { $result }.
proof-sum = { $left ->
        [one] { $left } mine is left
       *[other] { $left } mines are left
    }. { $terms }. { $ending }
proof-holds = { $group } holds { $mines }
proof-holds-at-least = { $group } holds at least { $mines }
proof-holds-at-most = { $group } holds at most { $mines }
proof-sum-safe = That is all of them, so { $result }.
proof-sum-mines = The rest need every other hidden cell, so { $result }.
proof-none-left = No mines are left, so { $result }.
proof-as-many-left = As many mines are left as hidden cells, so { $result }.
proof-too-many = But that makes more mines than the board has, so { $result }.
proof-too-few = But then too few cells are left for the other mines, so { $result }.
proof-at-once = The numbers { $numbers } can all be right only if { $result }.
proof-at-once-count = The numbers { $numbers } fit the mine count only if { $result }.
proof-cells-beside = { $cells } (beside { $numbers })

## The `solve` command

solve-impossible = Impossible: { $reason }
solve-none = none
# At most four letters: it stands in a grid.
solve-safe-cell = safe
solve-safe = Safe: { $list }
solve-mines = Mines: { $list }
solve-best-safe = Best: { $cell }, which is safe
solve-best-guess = Best: { $cell }, with a { $risk } chance of a mine
solve-hint = Hint for { $list }:
solve-conflict = Numbers in conflict: { $list }
solve-why = Why { $cell }:
solve-if-mine = With a mine at { $cell }:
solve-if-safe = With { $cell } safe:
solve-estimated = Too hard to count: the odds are estimates, and proofs may be missing
