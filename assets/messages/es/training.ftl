## The names of patterns

pattern-single = Un número
pattern-numbers = El patrón { $name }
pattern-pair = Dos números
pattern-chain = Cadenas
pattern-count = El total de minas
pattern-guess = Saber adivinar

## The same as the $step of a sentence

simplest-single = un solo número
simplest-numbers = un patrón { $name }
simplest-pair = comparar dos números
simplest-chain = una cadena de números
simplest-count = el total de minas
simplest-reduced = { $step }, tras restar las minas conocidas

## A review

finding-title-blunder = Error grave
finding-title-wrong-flag = Bandera errónea
finding-title-needless = Apuesta de más
finding-title-forced = Apuesta forzada
finding-title-opening-click = Clic de inicio
finding-title-stall = Atasco
finding-place = jugada { $number }, casilla { $cell }
finding-with-step = { $what }; el paso más simple era { $step }.
finding-alone = { $what }.
findings-none = Nada que señalar: sin errores, malas apuestas ni atascos largos.
findings-partial = La partida fue demasiado larga para juzgar cada jugada.
findings-wasted = Clics que no hicieron nada: { $count }

## The $what of a finding, which has no full stop

finding-blunder = Abriste una casilla que era mina con certeza
finding-bad-chord = Hiciste un acorde junto a una bandera errónea, que sin duda abría una mina
finding-wrong-flag = Pusiste bandera en una casilla sin mina
finding-needless = Corriste un riesgo del { $risk } cuando otra casilla era segura
finding-needless-lost = Perdiste con un riesgo del { $risk } cuando otra casilla era segura
finding-needless-strict = Adivinaste cuando otra casilla era segura, y eso siempre pierde una partida estricta
finding-forced = Había que adivinar, pero corriste un riesgo del { $risk } cuando otra casilla solo tenía el { $best }
finding-forced-lost = Había que adivinar, pero perdiste con un riesgo del { $risk } cuando otra casilla solo tenía el { $best }
finding-bad-luck = Había que adivinar y tuviste mala suerte: un riesgo del { $risk } fue una buena elección
finding-opening-click = Buscabas por dónde empezar y perdiste con un riesgo del { $risk }
finding-stall = Tardaste { $time } en esta jugada

## Puzzles

puzzle-find-safe = Abre una casilla que sea segura con certeza.
puzzle-find-guess = Ninguna casilla es segura con certeza. Abre la de menor riesgo.
puzzle-nudge-guess = Imagina cada forma de poner las minas y cuenta en cuántas es mina cada casilla.
puzzle-safest = El menor riesgo es del { $risk }, donde está resaltado.
puzzle-right = Correcto. Aquí el paso más simple era { $step }.
puzzle-right-guess = Correcto. Ninguna casilla tenía un riesgo menor del { $risk }.
missed-none = Aquí volverán las posiciones que falles en tus partidas
missed-later = Ninguna para hoy; { $count } por venir
missed-due = { $count } para hoy

## What to work on

work-too-few = Aún faltan partidas para saberlo: { $games } de las { $needed } necesarias.
work-basis = Según tus últimas { $games } partidas, de las que perdiste { $lost }.
work-nothing = Ningún patrón te frenó en tus últimas { $games } partidas, de las que perdiste { $lost }.
work-missed = Fallos: { $count }
work-stalled = Atascos: { $count }
losses-bad-luck = Azar
losses-needless = Apuestas de más
losses-blunders = Errores

## The daily board's calendar

day-won = Ganado en su día
day-won-late = Ganado después
day-won-helped = Ganado con ayuda
day-lost = No ganado
day-unplayed = No jugado
day-future = Por venir
daily-next-in = Próximo tablero en { $hours } h { $minutes } min
calendar-month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[other] Diciembre
} { $year }
calendar-weekday = { $day ->
    [1] Lun
    [2] Mar
    [3] Mié
    [4] Jue
    [5] Vie
    [6] Sáb
   *[other] Dom
}

## The parts of a daily's result, for sharing

share-daily = { app-name } diario { $date }
share-daily-won = ganado en { $time }
share-daily-lost = llegué al { $share }
share-daily-late = jugado después
share-daily-again = no fue el primer intento
share-daily-streak = racha de { $days }

## The window

review = Revisión
review-try = Probar
puzzles-missed = Tus posiciones falladas
puzzles-reviewing = Revisando tus últimas partidas…
work-on = Qué mejorar
puzzle-find-move = Halla la jugada
puzzle-played = Los corchetes muestran lo que jugaste.
puzzle-run = Racha de { $count }
puzzle-leave = Cerrar el reto
puzzle-next = Próximo
puzzle-done = Listo
puzzle-answer = Respuesta
puzzle-proof = Prueba
calendar = Calendario
daily-past = Tablero del { $date }: un día pasado no repara la racha
daily-copy = Copiar el resultado
daily-days = Jugados: { $played } · ganados después: { $late }
daily-copy-short = Copiar
moment-stall = un atasco
moment-wasted = un clic de más
