## Fair and strict games

setting-guesses = Здогадки
guesses-luck = Удача
guesses-fair = Чесно
guesses-strict = Суворо
guesses-forgiving = Будь-яка здогадка пробачається
guesses-fair-note = Коли доводиться вгадувати, хід безпечний.
guesses-strict-note = Вимушена здогадка безпечна, зайва програє.
guess-saved = Здогадка була вимушеною, тому безпечною.
guesses-saved = Врятованих здогадок: { $count }
metric-saved = Врятовано
meaning-saved = Вимушені здогадки, які правило зробило безпечними. Кожну позначено щитом.
may-guess = Можна вгадувати?
may-guess-short = Навмання?
may-guess-yes = Так, можна вгадувати: безпечна будь-яка клітинка, крім доведених мін.
may-guess-pocket = Ні, безпечну клітинку можна знайти. Вгадувати можна лише в кишені, яку ніщо інше не розв’яже.
may-guess-no = Ні, безпечну клітинку можна знайти.
verdict-needless = Здогадка не була вимушеною. { $verdict }
verdict-chord = Клітинки цього акорду не могли бути безпечними всі разом.
refused-clash = У чесній чи суворій грі не може бути правила «{ $rule }».
refused-too-large-to-judge = У чесній чи суворій грі не більше { $cells } клітинок.
text-help-fair = g питає, чи можна вгадувати.
text-needs-fair = Для цього потрібна гра, розпочата з --guesses fair або strict.
