theme-molehill = Topera

skin-not-bmp = Esto no es un skin de Minesweeper X, que es una imagen BMP.
skin-damaged = La imagen BMP está dañada o truncada.
skin-wrong-size = Esta imagen mide { $width } × { $height } píxeles, pero un skin de Minesweeper X mide 144 × 122.

paste-line = Línea { $line }: { $cause }
paste-nothing = Aquí no hay ningún tablero ni posición.
paste-second = Aquí empieza un segundo tablero o posición. Pega solo uno.
paste-side = Un lado mide de 1 a 255 casillas, no { $side }.
paste-unplayable = Un tablero necesita al menos una mina y una casilla segura.
paste-ragged = La fila { $row } mide { $found } de ancho, pero el tablero mide { $width }.
paste-cut-short = La posición termina tras la fila { $found } de { $height }.
paste-one-row = Una fila sola necesita un encabezado, como 5x1x2. Entre las filas no van líneas vacías.
paste-heading-or-row = Esto puede ser el tamaño o la primera fila. Pon un encabezado como 3x3x2 sobre todas las filas.
paste-number = Tras los dos puntos debe ir un número entero.
paste-array = Una matriz necesita filas de códigos de Metasweeper entre corchetes emparejados.
paste-symbol = «{ $symbol }» en la columna { $column } no es una casilla. Escribe de 0 a 8, H para oculta y F para bandera o, en un tablero, * para mina y un punto para casilla segura.
paste-open-or-hidden = «{ $symbol }» en la columna { $column } puede ser una casilla abierta u oculta. Escribe 0 o H.
paste-mine-or-hidden = «{ $symbol }» en la columna { $column } puede ser una mina o una casilla oculta. Escribe * o H.
paste-mine-or-number = El 1 de la columna { $column } puede ser una mina o un número. Escribe * para una mina.
paste-wrong-number = La columna { $column } muestra { $shown }, pero las minas a su alrededor suman { $actual }.
paste-mine-count = El total de minas del encabezado es { $given }, pero el del tablero es { $found }.
paste-link = El enlace está mal escrito o incompleto.
