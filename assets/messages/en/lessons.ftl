## Lessons. At most 24 characters for a title, 170 for an intro and 100 for praise.

lesson-numbers-title = What a number means
lesson-numbers-intro = A number counts the mines in the eight cells around it. Find a 1 with only one hidden neighbour: that is its mine. Then open every cell that is safe.
lesson-numbers-praise = Well done. Once a number has all its mines, its other neighbours are safe.
lesson-flags-title = Flags
lesson-flags-intro = A flag marks a mine that you are sure of. Flag each mine { $click } or a long press, then open the cells that are left.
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
lesson-hint-chord = The marked number has all its flags. Press it to open the rest of its neighbours.
with-right-click = with a right click
with-left-click = with a left click
