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
hint-known = Mines that one number gives away are shown.
hint-open = { $cells ->
        [one] Now open the marked cell.
       *[other] Now open the marked cells.
    }
hint-flag = { $cells ->
        [one] Now flag the marked cell.
       *[other] Now flag the marked cells.
    }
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
advice-guess = No cell is sure to be safe. The marked cell is the best guess, with a risk of { $risk }.
advice-rough-guess = This position is too big to work out in full. The marked cell is a guess, with a risk of about { $risk }.
advice-done = Nothing is left to find.
verdict-mine = The numbers showed that the cell you opened was a mine.
verdict-mine-by-count = The mine count showed that the cell you opened was a mine.
verdict-safe = There was a safe cell to open, at { $cell }.
verdict-safe-by-count = The mine count showed a safe cell, at { $cell }.
verdict-guess = You had to guess. Your cell had a risk of { $risk }, but the one at { $cell } only { $best }.
verdict-fair-guess = You had to guess, and a risk of { $risk } was a good choice.
verdict-unsettled = No safe move was found, but the position was too big to be sure.
verdict-wrong-flag = { $flags ->
        [one] The flag at { $list } was wrong
       *[other] The flags at { $list } were wrong
    }. { $verdict }
why-open = That cell is already open.
why-unknown = This cell could go either way: both layouts fit. Its chance of a mine is { $risk }.
why-unknown-rough = This cell could go either way: both layouts fit. Its chance of a mine is about { $risk }.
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
## Givers are numbers that need mines, and takers are numbers that limit them. $need and $room are
## proof-so-many-mines. $result is proof-safe or proof-mines, or in a supposition their "would" forms.

proof-safe = { $cells ->
        [one] { $group } is safe
       *[other] the cells { $group } are safe
    }
proof-mines = { $cells ->
        [one] { $group } is a mine
       *[other] the cells { $group } are mines
    }
proof-would-be-safe = { $cells ->
        [one] { $group } would be safe
       *[other] the cells { $group } would be safe
    }
proof-would-be-mines = { $cells ->
        [one] { $group } would be a mine
       *[other] the cells { $group } would be mines
    }
proof-so-many-mines = { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
proof-and = { $first } and { $last }
proof-pattern = A { $pattern } pattern: { $sentence }
proof-reduced-pattern = A { $pattern } pattern, minus the known mines: { $sentence }
proof-known = Mines that one number gives away: { $list }
proof-lift = { $flags ->
        [one] Lift the flag.
       *[other] Lift the flags.
    }
proof-zero = { $takers } touches no mine, so { $result }.
proof-full = { $takers } { $supposed ->
        [1] would have
       *[other] { $count ->
            [one] has
           *[other] have
        }
    } all { $count ->
        [one] its
       *[other] their
    } mines, so { $result }.
proof-no-choice = { $givers } { $supposed ->
        [1] would still need { $need } and have
       *[other] still needs { $need } and has
    } no other cells left, so { $result }.
proof-no-choices = { $givers } { $supposed ->
        [1] would have
       *[other] have
    } just enough cells left for their mines, so { $result }.
proof-pair-safe = { $givers } must have { $room } in { $shared }, which is all that { $takers } needs, so { $result }.
proof-pair-mines = { $givers } needs { $need }, but { $takers } allows only { $room } in { $shared }, so { $result }.
proof-pair-full = { $givers } still needs { $need }, but { $takers } allows no more in { $shared }, so { $result }.
proof-two-takers-safe = With a mine in { $group }, { $takers } would leave { $givers } short of mines, so { $result }.
proof-two-takers-mines = { $givers } needs { $need }, but the cells it shares with { $takers } can hold only { $room }, so { $result }.
proof-two-givers-safe = { $givers } together must have { $room } next to { $takers }, which is all that it needs, so { $result }.
proof-two-givers-mines = { $givers } together need { $need }, but only { $room } can be next to { $takers }, so { $result }.
proof-suppose = Suppose that { $result }.
proof-suppose-also = Suppose also that { $result }.
proof-supposing = Still supposing that { $supposed }. { $sentence }
proof-overfull = But then { $takers } would have too many mines, so { $result }.
proof-unfillable = But then { $givers } would have too few cells left for its mines, so { $result }.
proof-pair-clash = But then { $givers } would need more mines in { $shared } than { $takers } allows, so { $result }.
proof-clash = But then enough mines for { $givers } would be too many for { $takers }, so { $result }.
proof-sum = { $left ->
        [one] { $left } mine is
       *[other] { $left } mines are
    } still to be found. { $terms }. { $ending }
proof-holds = { $group } holds { $mines ->
        [0] none
       *[other] { $mines }
    }
proof-holds-at-least = { $group } holds at least { $mines }
proof-holds-at-most = { $group } holds at most { $mines }
proof-sum-safe = That is all of them, so { $result }.
proof-sum-mines = The rest only just fit in the other hidden cells, so { $result }.
proof-none-left = All the mines are accounted for, so { $result }.
proof-as-many-left = There are just enough hidden cells for the mines still to be found, so { $result }.
proof-too-many = But that would make more mines than the board has, so { $result }.
proof-too-few = But then too few cells would be left for the other mines, so { $result }.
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
