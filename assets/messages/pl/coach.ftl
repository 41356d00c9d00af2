## Where the clicks went. $moves is a list of the three kinds of move.

move-open = odkryj { $cell }
move-flag = flaga { $cell }
move-chord = akord { $cell }
move-off-board = kliknięcie poza planszą
fewest-clicks = Najmniej znalezionych kliknięć, gdy wiadomo, gdzie są miny: { $count }
clicks-unused-flags = Kliknięcia na flagi, z których nie skorzystał żaden akord: { $count }
clicks-costly-chords = Kliknięcia stracone na akordy droższe niż zwykłe klikanie: { $count }
clicks-missed-chords = Kliknięcia, które oszczędziłby akord: { $count }
clicks-worst = Najgorzej w { $time }, ruch { $number }. Zagrane ({ $count }): { $moves }
clicks-cheaper = Wystarczyłoby ({ $count }): { $moves }
clicks-leave-out = Nic z tego nie było potrzebne.
findings-only-clicks = Bez błędów, złych strzałów i długich przestojów, ale można było oszczędzić kliknięcia.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Ruch wskaźnika: { $moving }. Czekanie, gdy było widać bezpieczne pole: { $waiting }. Reszta: { $rest }.
time-slowest = { $pattern } (× { $count }): tu ubyło najwięcej czasu, średnio { $wait } wobec zwykłych { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Stawiaj flagę tylko wtedy, gdy zagrasz przy niej akord.
habit-costly-chords = Klikaj pola, gdy akord z flagami wymaga więcej kliknięć.
habit-missed-chords = Graj akord, gdy odkrywa kilka pól naraz.
habit-idle-clicks = Pozbądź się kliknięć, które nic nie robią.
habit-waiting = { $pattern }: czekasz tu { $wait }, a zwykle { $usual }. Naucz się widzieć to od razu.
habit-saving = { $advice } To oszczędzi około { $time } na grę na planszy { $board } (zbadane gry: { $games }).

## Times in the statistics

means-of-last = Średnia z ostatnich { $count } wygranych
sum-of-levels = Suma trzech poziomów
best-by-bbbv = Najlepszy czas dla każdego 3BV

## The window

coach = Kliknięcia i sekundy
coach-note = By grać szybciej: na co poszły
coach-back = Błędy i zgadywanie
coach-back-note = Wróć do wniosków
detour-key = Wybierz rodzaj kliknięć, by zobaczyć najgorszy przypadek: krzyżyki to twoje ruchy, a duże znaki to tańszy sposób.
way = Najmniej kliknięć: { $count }
way-own = Twoje kliknięcia: { $clicks }.
way-note = Prześledź ten sposób, który zna położenie min.
way-next = Dalej: { $step }
stats-times = Czasy
chart-both-kinds = Gry importowane i nowe razem
chart-imported = Kwadraty to gry importowane.
