## Records and recent form

style-any = Todas
style-no-flags = Sin banderas
record-new = Nuevo récord: { $list }
record-without-flags = { $measure } sin banderas
recent-wins = Ganadas (últimas { $count })
today-best = Mejor tiempo
today-mean-time = Tiempo medio
today-mean-speed = 3BV/s medio
today-mean-efficiency = Eficiencia media

## Charts

span-today = Hoy
span-week = 7 días
span-month = 30 días
span-year = Un año
span-all = Siempre
chart-win-rate = Tasa de victorias
chart-too-few = Faltan partidas en este periodo para un gráfico.
chart-wins = Victorias en orden, { $dates }
chart-games = Partidas en orden, { $dates }
chart-lower-is-better = Más abajo, más rápido.
chart-higher-is-better = Más arriba, mejor.
chart-points = Cada punto es la media de { $count }.
chart-line = La línea es la media de las últimas { $count }.

## The history

filter-all = Todas
sort-date = Día
mark-no-flags = sin banderas
mark-paused = con pausa
mark-imported = importada
mark-unknown-mode = modo desconocido

## Importing replays. Each fault follows a file's name and a colon.

import-refused = Archivos rechazados: { $count }.
import-mended = Replays que faltaban, repuestos: { $count }.
import-unsaved = Sin guardar: { $count }. Libera espacio y vuelve a importar los mismos archivos.
import-more = Y otros: { $count }.
fault-not-importable = no es un respaldo de Buscaminas ni un replay (EVF, AVF, RMV, MVF, RAWVF)
fault-not-started = en él no se abre ninguna casilla, así que no hay partida que importar
fault-no-replays = la carpeta no contiene ningún replay (EVF, AVF, RMV, MVF, RAWVF)

## The end of a race. $gap is a time; $own and $rival are percentages.

race-won = Le ganaste al replay por { $gap }.
race-lost = El replay te ganó por { $gap }.
race-tied = Empate con el replay.
race-outlasted = Terminaste, y el replay se quedó en el { $rival }.
race-further = Llegaste más lejos: { $own } frente al { $rival } del replay.
race-out-ahead = Caíste en el { $own }, { $gap } por delante del replay.
race-out-behind = Caíste en el { $own }, { $gap } por detrás del replay.

## The window

records = Récords
chart-of = Gráfico: { $what }
chart-over = Periodo: { $span }
history-all = Ver todas…
history-none = Ninguna partida cumple estos filtros.
history-place = { $first }–{ $last } de { $count }
history-slider = Lugar en la lista
filter-ending = Resultado: { $which }
order-newest = Más recientes
order-oldest = Más antiguas
order-largest = Mayor primero
order-smallest = Menor primero
order-best = Mejor primero
order-worst = Peor primero
import-replays = Importar replays…
import-replays-note = Tus partidas de otros programas pueden sumarse al historial, aparte de los récords logrados aquí.
import-running = Importando { $name }…
race = Carrera
race-start = Retar a este replay
race-leave = Dejar carrera
race-you = Tú
help-levels = Los tres niveles
setting-live-counters = Contadores en vivo
setting-live-counters-note = Tiempo en centésimas, clics, eficiencia y 3BV/s junto al tablero.
setting-instant-restart = Reiniciar en cuanto pierdas
setting-instant-restart-note = La partida perdida queda en el historial, con su revisión.
