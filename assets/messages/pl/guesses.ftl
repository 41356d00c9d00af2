## Fair and strict games

setting-guesses = Zgadywanie
guesses-luck = Los
guesses-fair = Uczciwe
guesses-strict = Surowe
guesses-forgiving = Każdy strzał wybaczony
guesses-fair-note = Gdy musisz zgadywać, strzał jest bezpieczny.
guesses-strict-note = Wymuszony strzał jest bezpieczny, a zbędny przegrywa.
guess-saved = Ten strzał był wymuszony, więc bezpieczny.
guesses-saved = Ocalone strzały: { $count }
metric-saved = Ocalone
meaning-saved = Wymuszone strzały, które reguła uczyniła bezpiecznymi. Każdy ma tarczę na planszy.
may-guess = Mogę zgadywać?
may-guess-short = Strzał?
may-guess-yes = Tak, możesz zgadywać: bezpieczne jest każde pole poza pewnymi minami.
may-guess-pocket = Nie, da się znaleźć bezpieczne pole. Zgadywać wolno tylko w kieszeni, której nic innego nie rozstrzygnie.
may-guess-no = Nie, da się znaleźć bezpieczne pole.
verdict-needless = Ten strzał nie był wymuszony. { $verdict }
verdict-chord = Pola tego akordu nie mogły być wszystkie bezpieczne.
refused-clash = Gra uczciwa lub surowa nie może mieć reguły „{ $rule }”.
refused-too-large-to-judge = Gra uczciwa lub surowa ma najwyżej { $cells } pól.
text-help-fair = g pyta, czy wolno zgadywać.
text-needs-fair = To wymaga gry rozpoczętej z --guesses fair lub strict.
