## The terminal game

text-goal-reveal = Abre todas las casillas sin mina.
text-goal-flags = Abre una casilla para empezar y pon bandera en todas las minas y solo en ellas.
text-goal-either = Abre todas las casillas sin mina, o pon bandera en todas las minas y solo en ellas.
text-help = FILA COL abre, f FILA COL pone o quita bandera, c FILA COL hace un acorde, h da una pista, ? ayuda, q sale.
text-help-cheat = x muestra todo el tablero, y r, la fila y la columna de cada casilla.
text-start-at = Este tablero empieza en { $cell }: abre primero esa casilla.
text-round = Ronda { $round }. Minas restantes: { $mines }.
text-won = ¡Ganaste en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }!
text-lost = Perdiste tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }: { $cell } era una mina.
text-quit = Partida dejada tras { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
text-aided = { $ending } La partida tuvo ayuda.
text-marked-numbers = { $count ->
        [one] Número resaltado: { $list }
       *[other] Números resaltados: { $list }
    }
text-marked-cells = { $count ->
        [one] Casilla resaltada: { $list }
       *[other] Casillas resaltadas: { $list }
    }
text-unreadable = Eso no es una jugada. Escribe una fila y una columna, como 1 2, o ? para ver la ayuda.
text-long-line = Esa línea es demasiado larga para ser una jugada.
text-outside = Esa casilla queda fuera: las filas van de 1 a { $rows } y las columnas de 1 a { $columns }.
text-already-open = { $cell } ya está abierta.
text-flagged = { $cell } tiene bandera. Quítala antes con f { $cell }.
text-idle-chord = No hay acorde en { $cell }: hace falta un número abierto con todas sus banderas y alguna casilla por abrir.
text-needs-cheat = Eso requiere una partida iniciada con --cheat.
text-no-mines-yet = Las minas se colocan al abrir la primera casilla.
text-no-window = Esta versión no tiene ventana, así que se juega aquí, en la terminal.

## Other commands

backup-exported = Partidas exportadas: { $games }.
records-empty = Aún no hay partidas.
records-games = Partidas en el historial: { $count }
records-daily = Racha diaria: { $days }
records-none-count = Solo partidas con ayuda, repetidas y de práctica.
records-not-won = Perdidas: { $lost }, abandonadas: { $abandoned }.
records-won = Ganadas: { $won } de { $played } ({ $rate }%).
records-streak = Racha: { $now }, la más larga: { $longest }.
autoplay-seeded = { $board }, desde la semilla { $seed }
autoplay-result = Ganadas: { $won } de { $played } en { $board }: { $rate }% (intervalo del 95%: de { $low }% a { $high }%)
report-board = Tablero
report-result = Resultado
report-won = ganada
report-lost = perdida
report-unfinished = sin terminar
report-estimate = Estimado
report-efficiency = Eficiencia
report-clicks = izq. { $left }, der. { $right }, acordes { $chords }

## What is wrong with a file. Each follows its name and a colon.

fault-missing = ese archivo no existe
fault-denied = no hay permiso para leerlo
fault-folder = es una carpeta, no un archivo
fault-device = es una tubería o un dispositivo, no un archivo
fault-too-large = el archivo es demasiado grande: el límite es de { $megabytes } MB
fault-not-text = no es un archivo de texto en UTF-8 ni en UTF-16 con marca de orden de bytes
fault-unknown-kind = no es un replay (EVF, AVF, RMV, MVF, RAWVF) ni un tablero (MBF, o filas de * y .)
fault-backup = es un respaldo, no un tablero ni un replay: impórtalo
fault-archive = es un archivo comprimido: extráelo primero y luego abre o importa lo que contiene
fault-several-games = es un conjunto de varias partidas (EVFS): impórtalo y ábrelas desde el historial
fault-no-mines = su tablero no tiene minas, así que no se puede jugar
unwritten-extension = el nombre debe terminar en .evf o .rawvf para un replay, o en .mbf o .txt para un tablero
unwritten-no-moves = un replay necesita jugadas y no hay ninguna: guarda el tablero como .mbf o .txt
unwritten-house-rule = otros programas no pueden reproducir una partida con estas reglas: solo se puede guardar su tablero
backup-foreign = no es un respaldo de Buscaminas
backup-newer = lo creó una versión más nueva del juego
backup-unsaved = no se pudieron guardar sus partidas
backup-unread = al respaldo le faltan datos que no se pudieron leer
backup-left-out = un respaldo admite { $megabytes } MB como máximo, así que se omitieron los replays más antiguos: { $count }
backup-cut-short = el respaldo está truncado, así que solo se importó el principio
backup-damaged = se omitieron líneas dañadas del respaldo: { $count }
backup-dropped = no se pudieron guardar replays u otras partes del respaldo: { $count }
