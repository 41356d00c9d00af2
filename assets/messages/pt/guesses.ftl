## Fair and strict games

setting-guesses = Chutes
guesses-luck = Sorte
guesses-fair = Justo
guesses-strict = Rigoroso
guesses-forgiving = Todo chute perdoado
guesses-fair-note = Quando é preciso chutar, o chute é seguro.
guesses-strict-note = Um chute forçado é seguro, e um desnecessário perde.
guess-saved = Esse chute foi forçado, por isso foi seguro.
guesses-saved = Chutes salvos: { $count }
metric-saved = Salvos
meaning-saved = Chutes forçados que a regra tornou seguros. Cada um tem um escudo no tabuleiro.
may-guess = Posso arriscar?
may-guess-short = Arriscar?
may-guess-yes = Sim, pode arriscar: é segura qualquer casa que não seja provadamente uma mina.
may-guess-pocket = Não, há uma casa segura a descobrir. Só pode arriscar dentro de uma bolsa que nada mais resolve.
may-guess-no = Não, há uma casa segura a descobrir.
verdict-needless = Esse chute não foi forçado. { $verdict }
verdict-chord = As casas desse acorde não podiam ser todas seguras.
refused-clash = Um jogo justo ou rigoroso não pode ter a regra “{ $rule }”.
refused-too-large-to-judge = Um jogo justo ou rigoroso tem no máximo { $cells } casas.
text-help-fair = g pergunta se pode arriscar.
text-needs-fair = Isso exige um jogo iniciado com --guesses fair ou strict.
