## Fair and strict games

setting-guesses = Guesses
guesses-luck = Luck
guesses-fair = Fair
guesses-strict = Strict
guesses-forgiving = Every guess forgiven
guesses-fair-note = When you must guess, your guess is safe.
guesses-strict-note = A forced guess is safe, and a needless one loses.
guess-saved = That guess was forced, so it was safe.
guesses-saved = Guesses saved: { $count }
metric-saved = Saved
meaning-saved = Guesses that you were forced to make, and that the rule made safe. Each has a shield on the board.
may-guess = May I guess?
may-guess-short = Guess?
may-guess-yes = Yes, you may guess: any cell is safe, unless it is sure to be a mine.
may-guess-pocket = No, a safe cell can be found. You may guess only where no other cell could ever help, as in a 50/50.
may-guess-no = No, a safe cell can be found.
verdict-needless = You did not have to guess. { $verdict }
verdict-chord = The cells of that chord could not all be safe.
refused-clash = A fair or strict game cannot have the house rule “{ $rule }”.
refused-too-large-to-judge = A fair or strict game has at most { $cells } cells.
text-help-fair = g asks whether you may guess.
text-needs-fair = That needs a game started with --guesses fair or strict.
