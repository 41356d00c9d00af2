### Spanish, neutral. Model-written: no native speaker has checked it.

## The language

language-name = Español
decimal-separator = ,

## Names

app-name = Buscaminas
level-beginner = Principiante
level-intermediate = Intermedio
level-expert = Experto
level-tournament = Torneo
level-relaxed = Relajado
theme-dark = Oscuro
theme-light = Claro
theme-classic = Clásico
theme-contrast = Alto contraste
board-spec = { $width } × { $height } · { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }

## Menus

custom = A medida
custom-detail = De todo tamaño
custom-title = A medida
custom-width = Ancho
custom-height = Alto
custom-mines = Minas
custom-range = de { $least } a { $most }
custom-wrong = Solo de { $least } a { $most }
custom-one-cell = Necesita dos casillas o más
custom-density = Minas: { $percent }% de las casillas
custom-unplayable = Corrige el valor resaltado.
erase = Borrar
play = Jugar
back = Volver
paused = En pausa
menu = Menú
step-down = Anterior
step-up = Siguiente
resume = Reanudar
back-to-board = Volver al tablero
new-game = Otro juego
same-board = Repetir tablero
title-screen = Inicio
settings = Ajustes
controls = Controles

## Settings

on = Sí
off = No
setting-theme = Tema
setting-cell-size = Tamaño casilla
setting-first-click = Primer clic
setting-question-marks = Interrogantes
setting-click-chords = Acorde con clic en número
house-rules = Reglas propias
house-rules-detail = Otras formas de ganar, poner minas y abrir casillas
rule-next-game = Este cambio rige desde la próxima partida.
setting-win = Ganar al
setting-no-enclosed-mines = Sin minas cercadas
setting-open-neighbours = Abrir vecinas seguras
setting-cheat = Teclas de trampa
setting-no-guess = Sin adivinar
setting-logic = Lógica
logic-any = Toda
logic-single = Un número
logic-pairs = Pares
logic-hard = Difícil
win-reveal = Abrir
win-flags = Marcar
win-either = Da igual
first-click-opening = Abre un área
first-click-safe = Seguro
first-click-any = Sin garantía

## Controls

help-goal = Abre todas las casillas sin mina. Un número cuenta las minas de las ocho casillas que lo rodean. Cuando tiene todas sus banderas, un acorde abre el resto.
help-undo = Deshacer derrota
help-touch = Táctil
help-touch-open = Toque
help-touch-flag = Toque largo; el botón de la pala los invierte
help-touch-chord = Toca un número
help-touch-zoom = Pellizca
help-touch-pan = Arrastra
help-mouse = Ratón
help-keyboard = Teclado
help-open = Abrir
help-flag = Bandera
help-chord = Acorde
help-zoom = Zoom
help-zoom-in = Acercar
help-zoom-out = Alejar
help-pan = Mover
help-cursor = Mover el cursor
help-open-or-chord = Abrir o acorde
help-mouse-open = Clic izq.
help-mouse-flag = Clic der.
help-mouse-chord = Clic en un número, ambos botones, clic central o Mayús+clic
help-mouse-zoom = Ctrl+rueda, o la rueda en un tablero grande
help-mouse-pan = Arrastra con Ctrl o botón central
key-arrows = Flechas
key-space = Espacio
key-up = Arriba
key-down = Abajo
key-left = Izq.
key-right = Der.

## Around the board

status-repeated = El mismo tablero otra vez
status-big-board = Rueda: zoom. Ctrl y arrastra: mover
status-big-board-touch = Arrastra: mover. Pellizca: zoom
status-win-by-flags = Gana marcando justo las minas
status-aided = { $status } · con ayuda
status-laying = Creando un tablero sin adivinar…
status-thinking = Pensando…
status-autoplay = Juega el programa
hint = Pista
hint-before-start = Aún no se sabe nada: abre cualquier casilla.
odds = Riesgo
undo = Deshacer
watch-solver = Ver jugar al programa
tap-digs = El toque abre
tap-flags = El toque marca
x-ray = Mostrar el tablero
coordinates = Ver filas y columnas
refused = No se puede crear ese tablero
query-problem = Error en la dirección
download-failed = No se pudo descargar parte del juego
won = ¡Ganaste!
lost = Perdiste
hud-mines-left = Minas restantes: { $count }
hud-seconds = Segundos: { $count }
face-calm = Cara tranquila
face-tense = Cara tensa
face-dead = Cara muerta
face-cool = Cara con gafas de sol
config-problem = Sigue en uso la última configuración válida
config-unwatched = Cambiar la configuración exigirá reiniciar
no-display = No hay pantalla gráfica, así que se juega aquí, en la terminal.

## The clipboard and files

clipboard-empty = El portapapeles no tiene texto ni imagen.
clipboard-failed = Aquí no se puede usar el portapapeles.
clipboard-copy-by-hand = Copia esto:
clipboard-paste-by-hand = Pega un código o un enlace:
file-too-large = { $name } ocupa más de { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = el navegador no pudo leerlo
file-unsaved = No se guardó { $name }: { $reason }
file-nowhere = No hay carpeta donde guardar { $name }.

## Results, records and replays

seconds = { $value } s
won-best = ¡Ganaste con nuevo récord!
won-daily = ¡Ganaste! { $days ->
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
luck = Apuestas: { $forced ->
        [one] { $forced } forzada
       *[other] { $forced } forzadas
    }, { $needless } de más · sobrevivir: { $chance }
details = Detalles y envío
metric-time = Tiempo
metric-estimate = Tiempo estimado
metric-best = Récord anterior
metric-clicks = Clics
metric-clicks-value = izq. { $left }, der. { $right }, acordes { $chords }
metric-openings = Aperturas
metric-islands = Islas
metric-luck = Suerte
metric-forced = Apuestas forzadas
metric-needless = Apuestas de más
continue = Continuar
statistics = Estadísticas
stats-empty = Aún no hay partidas terminadas.
stats-won = Ganadas
stats-won-value = { $won } de { $played } ({ $rate })
stats-streak = Racha ganadora
stats-streak-longest = Récord: { $longest }
stats-best = Mejores tiempos
stats-history = Historial
history-won = Ganada en { $time }
history-lost = Perdida tras { $time }
origin-practice = práctica
origin-aided = con ayuda
origin-known = ya conocido
backup = Respaldo
backup-export = Exportar
backup-import = Importar
backup-imported = Partidas importadas: { $games }. Ya estaban: { $known }.
cannot-save = No se puede guardar, pero el juego sigue
cannot-save-detail = El almacenamiento está lleno o no admite escritura. Libera espacio: el juego lo seguirá intentando hasta que lo cierres.
data-damaged = Se apartaron algunos datos dañados
data-damaged-detail = Todo lo demás está como lo dejaste.
data-newer = No se tocaron los datos de una versión más nueva
data-newer-detail = Actualiza el juego para usarlos.
replay-gone = El replay de esa partida ya no está guardado.
replay-place = Jugada { $made } de { $count }
moment-forced = apuesta forzada
moment-needless = apuesta de más
moment-mistake = un error
pause = Pausa
move-back = Una jugada atrás
move-on = Avanzar una jugada
scrub = Posición en el replay
take-over = Jugar desde aquí

## Sharing

daily = Diario
daily-streak = { $days ->
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
status-start = Abre la casilla señalada
open-file = Abrir un archivo
paste-code = Pegar un código
paste-code-note = El código o enlace de un amigo te da el mismo tablero y la misma primera casilla. También sirve Ctrl+V en el inicio.
share = Compartir este tablero
copy-code = Copiar código
copy-link = Copiar link
save-as = Guardar archivo
copied = Copiado.
saved = Guardado: { $place }
code-refused = Eso no es un código de juego
file-unopened = No se puede abrir ese archivo
exchange-failed = No funcionó

## Refusals. $kind is one of the first two messages.

no-guess-board = Un tablero sin adivinar
no-guess-board-of-logic = Un tablero sin adivinar (lógica: { $logic })
refused-no-mines = No tiene minas.
refused-enclosing = { $board }. Sin minas cercadas, este tamaño admite como máximo { $most }.
refused-enclosed-mine = La mina de { $cell } no tiene vecina segura, y las reglas no permiten minas cercadas.
refused-too-small = { $kind } necesita lados de al menos { $side } y al menos { $area } casillas.
refused-too-many = { $board }. { $kind } de este tamaño admite como máximo { $most } minas.
refused-too-few = { $board }. { $kind } de este tamaño necesita al menos { $fewest } minas.
refused-not-found = { $board }. No se halló un tablero sin adivinar para la semilla { $seed }. Prueba otra.
code-missing = Aquí no hay ningún código de juego.
code-character = Un código de juego nunca lleva el carácter { $character }.
code-mistyped = El código está mal escrito o incompleto.
code-newer = El código es de una versión más nueva del juego.

## Learning, sound and accessibility

learn = Aprender
learn-offer = ¿Es tu primera vez?
learn-offer-detail = Aprende con lecciones y retos
lesson-place = { $number }. { $title }
lesson-leave = Cerrar lección
lesson-restart = Reiniciar
settings-game = Juego y controles
settings-game-detail = Primer clic, marcas, ratón y toque, ayuda con la rutina
setting-language = Idioma
language-auto = Automático
setting-volume = Volumen
setting-muted = Mudo
setting-reduce-motion = Menos animación
setting-ui-scale = Escala
setting-swap-buttons = Invertir los botones
setting-long-press = Toque largo
value-percent = { $value }%
value-ms = { $value } ms
help-keys-cursor-note = Con Mayús, de 5 en 5
help-fit = Ver todo
spoken-cell = Fila { $row }, columna { $column }: { $look }
spoken-hidden = oculta
spoken-empty = vacía
spoken-flag = bandera
spoken-question = interrogante
spoken-mine = mina
spoken-wrong-flag = bandera errónea
spoken-opened = { $count ->
        [one] { $count } casilla abierta
       *[other] { $count } casillas abiertas
    }
spoken-nothing = Nada cambió
spoken-refused = Esa jugada no se hizo
value-pixels = { $value } px
hint-start-cell = Este tablero empieza en la casilla señalada.
ended-elsewhere = Esta partida ya había terminado en otra ventana
ended-elsewhere-detail = Ambos finales están en el historial, y cuenta el primero.
daily-first-try = Cuenta el primer intento; si reinicias, lo pierdes
daily-done = El de hoy ya se jugó: este intento no cuenta
daily-give-up = Dejar el intento de hoy y reiniciar
daily-restart-cost = Solo cuenta el primer intento. Si reinicias, hoy no sumará a tu racha.
daily-help-yes = Usar ayuda
daily-help-cost = Con ayuda, la victoria de hoy no contará para tu racha.
question-no = Seguir jugando
try-again = Otro intento
replay-leave = Cerrar el replay
stats-lost = Perdidas
stats-abandoned = Abandonadas
history-abandoned = Abandonada tras { $time }
origin-daily-again = diario, otro intento
config-unused = La configuración tiene un error, así que se usa la de serie
file-no-dialog = Aquí no se puede mostrar un diálogo de archivos.
file-drop-instead = Suelta el archivo sobre la ventana.
file-command-instead = Instala xdg-desktop-portal o zenity, o indica el archivo en la línea de comandos.
open-file-note = Un replay (EVF, AVF, MVF, RMV, RAWVF), un tablero (MBF, texto), una captura o un respaldo.
open-file-drop = También puedes soltarlo sobre la ventana.
backup-advised = Este navegador puede borrar tus récords tras una pausa larga. Un respaldo los protege.
help-mouse-flag-too = Ctrl+clic
more = Más…
more-tools = Más
controls-detail = Ratón, toque y teclas
guessing-classic = Clásico
guessing-none = Sin adivinar
title-logic = Lógica
guessing-classic-note = Tableros al azar: a veces hay que adivinar.
guessing-none-note = Todo tablero se resuelve con lógica.
best-time = Récord { $time }
share-done = { $share } hecho
daily-new = Un tablero para todos hoy
daily-in-progress = Empezado: continúa
daily-won = Ganado hoy
daily-over = Listo por hoy
won-best-by = ¡Ganaste! Récord por { $gain }
luck-none = Sin apuestas
metric-efficiency = Eficiencia
watch-replay-short = Replay
details-short = Detalles
meaning-bbbv = El mínimo de clics que despeja este tablero sin banderas.
meaning-speed = Tu velocidad: clics que el tablero exigía, por segundo.
meaning-efficiency = Clics necesarios entre clics hechos. Con buenos acordes pasa del 100%.
meaning-zini = Cerca del mínimo de clics con banderas y acordes.
meaning-shapes = Áreas vacías y grupos de números separados de ellas.
meaning-luck = La probabilidad de sobrevivir a todas las veces que adivinaste.
meaning-forced = Ninguna casilla era segura con certeza.
meaning-needless = Había una casilla segura por hallar.
status-odds = Riesgo de mina
status-odds-estimated = Riesgo de mina, estimado
odds-beyond = las demás { $risk }
odds-first-safe = El primer clic es siempre seguro
odds-first-any = El primer clic puede dar en una mina: { $risk } en cualquier casilla
help-replay-speed = Más rápido, más lento
backup-note = Un archivo guarda tus partidas, récords y ajustes.
skin-tried-on = Probando este skin. Para conservarlo, indícalo en la configuración como `skin` de un tema.
setting-theme-note = Los colores y las imágenes de todo el juego.
setting-language-note = Automático sigue a tu sistema.
setting-cell-size-note = El tamaño con que se dibuja el tablero.
setting-first-click-note = Lo que te garantiza el primer clic.
setting-click-chords-note = Un número con todas sus banderas abre el resto a su alrededor.
setting-question-marks-note = Marcar otra vez una bandera la vuelve un interrogante.
setting-volume-note = El volumen de los sonidos del juego.
setting-muted-note = Ningún sonido.
setting-reduce-motion-note = Todo aparece al instante, sin animación.
setting-ui-scale-note = Textos y botones, hasta donde quepan en la ventana.
setting-swap-buttons-note = El botón izquierdo marca y el derecho abre.
setting-long-press-note = Cuánto dura el toque que pone una bandera.
setting-win-note = Abrir todas las casillas seguras, marcar todas las minas o cualquiera de las dos.
setting-no-enclosed-mines-note = Toda mina tiene una vecina segura.
setting-open-neighbours-note = Es más fácil, así que no da récords.
setting-cheat-note = Deja ver las minas. Cuenta como ayuda.
why = ¿Por qué?
why-choose = Elige la casilla por la que preguntas.
help-why = Consultar una casilla
step-back = Paso anterior
step-on = Próximo paso
step-place = Paso { $step } de { $steps }
lesson-link = Clase
study-impossible = Ninguna disposición de minas encaja en esta posición.
study-proved = Seguras: { $safe }. Minas probadas: { $mines }.
study-guess = Ninguna casilla es segura con certeza. La mejor apuesta tiene un riesgo del { $risk }. Minas probadas: { $mines }.
analyse = Analizar
analyse-this = Analizar la posición
analyse-empty = ¿Te atascaste en una partida? Elige una ficha y dibuja aquí sus números.
analyse-beyond = Casillas sin cifra: { $risk }
analyse-setup = Posición
analyse-leave = Cerrar el análisis
analyse-clear = Vaciar el tablero
analyse-apply = Aplicar
analyse-paste = Pegar
analyse-copy = Copiar como texto
analyse-in-out = Como texto, enlace o captura
analyse-standard = Tamaños estándar, con sus minas
analyse-mines-note = En total. Vacío si no se sabe.
analyse-keys = Con teclado: las flechas mueven, un dígito pone un número y Retroceso tapa la casilla.
text-refused = No se puede leer ese texto
show-proof = Ver la prueba
dismiss = Cerrar

## Help with the routine

setting-click-flags = Marcar con clic en número
setting-click-flags-note = Si todas sus vecinas ocultas han de ser minas. Esas partidas tienen sus propios récords.
setting-dim-numbers = Atenuar números listos
setting-dim-numbers-note = El que tiene todas sus banderas se atenúa, y el que tiene de más se resalta.
setting-keys-at-pointer = Teclas sobre el puntero
setting-keys-at-pointer-note = Abrir, marcar y hacer acordes en la casilla bajo el ratón.
setting-hide-clock = Ocultar el reloj
setting-hide-clock-note = Ves tu tiempo al terminar la partida.
setting-hide-aids = Ocultar Pista y Riesgo
setting-hide-aids-note = Durante la partida, ningún botón ni tecla da ayuda.
hud-no-count = Se desconoce el número de minas
hud-no-clock = El reloj está oculto
