## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = no es una imagen PNG, JPEG, WebP ni BMP
picture-damaged = la imagen está dañada o truncada
picture-too-large = la imagen es demasiado grande: mide { $width } × { $height }, y el límite es de { $limit } megapíxeles
picture-no-board = no se halló un tablero de Buscaminas en la imagen

## The scan command

scan-unsure = estas casillas pueden estar mal leídas: { $list }. Indica qué es una casilla de cada grupo, así: minesweeper scan IMAGEN --cell { $example }=H
scan-offer = un tablero de este tamaño suele tener un total de minas de { $mines }. Si es el caso, confírmalo: minesweeper scan IMAGEN --mines { $mines }
scan-cut-off = puede que el tablero siga más allá del borde de la imagen, así que los números de ese borde cuentan como casillas ocultas. Si está entero, añade --whole a scan
scan-count-of-part = puede que el tablero siga más allá del borde de la imagen, así que su total de minas no sirve. Si está entero, añade --whole a scan
scan-count-too-high = no puede haber más minas que casillas ({ $cells })

## The window

picture = La imagen
picture-open = Abrir una captura
picture-open-note = De cualquier Buscaminas. También puedes pegarla. Nunca sale de este dispositivo.
picture-reading = Leyendo la imagen…
picture-refused = No se puede leer esa imagen
picture-question = ¿Qué hay aquí?
picture-question-note = Tu respuesta vale para todas las iguales: { $alike }. Una mina cuenta como oculta. Preguntas restantes: { $left }.
picture-compare = Comparar con la imagen
picture-check = ¿Está todo el tablero dentro del marco? Si no, mueve uno de sus lados.
picture-whole = Todo el tablero
picture-part = Una parte
picture-size = Leído como { $width } × { $height }. Corrige los errores en el tablero.
picture-cut-off = El tablero está cortado, así que se omiten los números junto al corte.
picture-edge = Ese lado no puede ir más allá.
picture-mines = Usar total de minas: { $mines }
picture-mines-note = Es lo habitual en este tamaño. Compruébalo en tu partida.
side-left = Izq.
side-top = Arriba
side-right = Der.
side-bottom = Abajo
