## Fair and strict games

setting-guesses = Raten
guesses-luck = Glück
guesses-fair = Fair
guesses-strict = Streng
guesses-forgiving = Jedes Raten verziehen
guesses-fair-note = Wenn du raten musst, ist deine Wahl sicher.
guesses-strict-note = Nötiges Raten ist sicher, unnötiges verliert.
guess-saved = Du musstest raten, also war der Zug sicher.
guesses-saved = Gerettete Züge: { $count }
metric-saved = Rettung
meaning-saved = Züge, bei denen du raten musstest und die die Regel sicher machte. Jeder hat einen Schild auf dem Brett.
may-guess = Darf ich raten?
may-guess-short = Raten?
may-guess-yes = Ja, du darfst raten: Jedes Feld ist sicher, außer es ist beweisbar eine Mine.
may-guess-pocket = Nein, ein sicheres Feld ist zu finden. Raten darfst du nur, wo nie ein anderes Feld helfen könnte, etwa bei einem 50/50.
may-guess-no = Nein, ein sicheres Feld ist zu finden.
verdict-needless = Du musstest nicht raten. { $verdict }
verdict-chord = Die Felder dieses Chords konnten nicht alle sicher sein.
refused-clash = Ein faires oder strenges Spiel erlaubt die Regel „{ $rule }“ nicht.
refused-too-large-to-judge = Ein faires oder strenges Spiel hat höchstens { $cells } Felder.
text-help-fair = g fragt, ob du raten darfst.
text-needs-fair = Dazu muss das Spiel mit --guesses fair oder strict gestartet sein.
