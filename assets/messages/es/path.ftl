## The path

path-go-on = Continuar
path-board = tablero { $number } de { $count }
path-endless = un tablero nuevo
path-task = Despeja el tablero. No hay que adivinar, y se rechaza toda jugada no probada.
path-best = Impecable
path-best-note = Probaste cada jugada y no pediste pistas.
path-done = Resuelto
path-star-note = La estrella es por un tablero sin jugadas rechazadas ni pistas.
path-refusals = Rechazos: { $count }
path-hints = Pistas: { $count }
path-previous = Anterior
path-another = Otro tablero así
path-leave = Cerrar el tablero
path-none-found = Esta vez no se halló un tablero. Inténtalo de nuevo.
path-chapter = Capítulo
path-drill = Repaso
path-spoken = hechos: { $done } de { $count }, estrellas: { $stars }

## Pencil marks

pencil = Lápiz
pencil-marks = Marcas a lápiz
pencil-suppose = Si es mina, si es segura
pencil-if = Si…
pencil-tint = Color
pencil-wipe = Borrar
pencil-wipe-all = Borrar todas las marcas
pencil-down = Dejar el lápiz
pencil-suppose-how = Pulsa una casilla una vez para «si es mina» y otra para «si es segura». No se juega nada.
pencil-tint-how = Pulsa casillas para pintarlas, y el botón para otro color. No se juega nada.
