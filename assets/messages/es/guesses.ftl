## Fair and strict games

setting-guesses = Apuestas
guesses-luck = Azar
guesses-fair = Justo
guesses-strict = Estricto
guesses-forgiving = Toda apuesta se perdona
guesses-fair-note = Si tienes que adivinar, tu apuesta es segura.
guesses-strict-note = Una apuesta forzada es segura, y una innecesaria pierde.
guess-saved = Esa apuesta era forzada, así que fue segura.
guesses-saved = Apuestas salvadas: { $count }
metric-saved = A salvo
meaning-saved = Apuestas que tuviste que hacer y que la regla volvió seguras. Cada una lleva un escudo en el tablero.
may-guess = ¿Puedo apostar?
may-guess-short = ¿Apuesto?
may-guess-yes = Sí, puedes adivinar: toda casilla es segura, salvo las que son mina con certeza.
may-guess-pocket = No, se puede hallar una casilla segura. Solo puedes adivinar donde ninguna otra casilla podría ayudar nunca, como en un 50/50.
may-guess-no = No, se puede hallar una casilla segura.
verdict-needless = No hacía falta adivinar. { $verdict }
verdict-chord = Las casillas de ese acorde no podían ser todas seguras.
refused-clash = Una partida justa o estricta no admite la regla «{ $rule }».
refused-too-large-to-judge = Una partida justa o estricta tiene como máximo { $cells } casillas.
text-help-fair = g pregunta si puedes adivinar.
text-needs-fair = Eso requiere una partida iniciada con --guesses fair o strict.
