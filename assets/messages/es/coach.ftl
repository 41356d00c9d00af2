## Where the clicks went. $moves is a list of the three kinds of move.

move-open = abrir { $cell }
move-flag = bandera en { $cell }
move-chord = acorde en { $cell }
move-off-board = un clic fuera del tablero
fewest-clicks = Mínimo de clics hallado, sabiendo dónde están las minas: { $count }
clicks-unused-flags = Clics en banderas que ningún acorde usó: { $count }
clicks-costly-chords = Clics perdidos en acordes más caros que hacer clic: { $count }
clicks-missed-chords = Clics que un acorde habría ahorrado: { $count }
clicks-worst = Lo peor, a los { $time }, jugada { $number }. Hiciste { $count }: { $moves }
clicks-cheaper = Bastaba con { $count }: { $moves }
clicks-leave-out = Nada de eso hacía falta.
findings-only-clicks = Sin errores, malas apuestas ni atascos largos, pero había clics que ahorrar.

## Where the seconds went

time-part = { $time } ({ $share })
time-split = Moviendo el puntero: { $moving }. Esperando con una casilla segura a la vista: { $waiting }. El resto: { $rest }.
time-slowest = Lo que más te frenó: { $pattern } (× { $count }), con { $wait } cada vez, cuando sueles tardar { $usual }.

## Habits. Each but the last is an $advice.

habit-unused-flags = Pon una bandera solo si vas a usarla en un acorde.
habit-costly-chords = Haz clic en las casillas si un acorde y sus banderas cuestan más clics.
habit-missed-chords = Haz un acorde cuando abra varias casillas a la vez.
habit-idle-clicks = Evita los clics que no hacen nada.
habit-waiting = { $pattern }: ahí tardas { $wait }, cuando sueles tardar { $usual }. Aprende a verlo al instante.
habit-saving = { $advice } Ahorrarías cerca de { $time } por partida en { $board }, según { $games } partidas.

## Times in the statistics

means-of-last = Media: últimas { $count } victorias
sum-of-levels = Suma de los 3 niveles
best-by-bbbv = Mejor tiempo por 3BV

## The window

coach = Clics y segundos
coach-note = Para ir más rápido: en qué se fueron
coach-back = Errores y apuestas
coach-back-note = Volver a la revisión
detour-key = Elige un tipo de clic para ver su peor caso: las cruces son lo que jugaste, y las marcas grandes, la vía más corta.
way = Mínimo de clics: { $count }
way-own = Tú hiciste { $clicks }.
way-note = Sigue paso a paso esta vía, que sabe dónde están las minas.
way-next = Sigue: { $step }
stats-times = Tiempo
chart-both-kinds = Partidas importadas y nuevas juntas
chart-imported = Los cuadrados son partidas importadas.
