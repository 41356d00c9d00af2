## Fair and strict games

setting-guesses = Догадки
guesses-luck = Удача
guesses-fair = Честно
guesses-strict = Строго
guesses-forgiving = Любая догадка прощается
guesses-fair-note = Когда приходится гадать, ход безопасен.
guesses-strict-note = Вынужденная догадка безопасна, лишняя проигрывает.
guess-saved = Догадка была вынужденной, поэтому безопасной.
guesses-saved = Спасённых догадок: { $count }
metric-saved = Спасено
meaning-saved = Вынужденные догадки, которые правило сделало безопасными. Каждая отмечена щитом.
may-guess = Можно гадать?
may-guess-short = Гадать?
may-guess-yes = Да, можно гадать: безопасна любая клетка, кроме доказуемых мин.
may-guess-pocket = Нет, безопасную клетку можно найти. Гадать можно лишь в кармане, который ничто другое не разрешит.
may-guess-no = Нет, безопасную клетку можно найти.
verdict-needless = Догадка не была вынужденной. { $verdict }
verdict-chord = Клетки этого аккорда не могли быть безопасны все сразу.
refused-clash = В честной или строгой игре не может быть правила «{ $rule }».
refused-too-large-to-judge = В честной или строгой игре не больше { $cells } клеток.
text-help-fair = g спрашивает, можно ли гадать.
text-needs-fair = Для этого нужна игра, начатая с --guesses fair или strict.
