## Hints. $cells counts the marked cells, and $clues the marked numbers.

marked-safe = { $cells ->
        [one] la casilla resaltada es segura
       *[other] las casillas resaltadas son seguras
    }
marked-mines = { $cells ->
        [one] la casilla resaltada es una mina
       *[other] las casillas resaltadas son minas
    }
hint-steps-safe = Unos pasos muestran que { marked-safe }.
hint-steps-mines = Unos pasos muestran que { marked-mines }.
hint-count-safe = Contar las minas muestra que { marked-safe }.
hint-count-mines = Contar las minas muestra que { marked-mines }.
hint-known = Se muestran las minas que un solo número delata.
hint-open = { $cells ->
        [one] Ahora abre la casilla resaltada.
       *[other] Ahora abre las casillas resaltadas.
    }
hint-flag = { $cells ->
        [one] Ahora pon bandera en la casilla resaltada.
       *[other] Ahora pon bandera en las casillas resaltadas.
    }
tease-clues = { $clues ->
        [one] Mira el número resaltado. Pide otra pista para ver la respuesta.
       *[other] Mira los números resaltados. Pide otra pista para ver la respuesta.
    }
tease-count = { $clues ->
        [one] Mira el número resaltado y el total de minas. Pide otra pista para ver la respuesta.
       *[other] Mira los números resaltados y el total de minas. Pide otra pista para ver la respuesta.
    }
tease-only-count = Mira el total de minas. Pide otra pista para ver la respuesta.
tease-wrong-flag = { $clues ->
        [one] El número resaltado prueba que una bandera está mal. Pide otra pista para ver cuál.
       *[other] Los números resaltados prueban que una bandera está mal. Pide otra pista para ver cuál.
    }
tease-wrong-flag-count = { $clues ->
        [one] El número resaltado y el total de minas prueban que una bandera está mal. Pide otra pista para ver cuál.
       *[other] Los números resaltados y el total de minas prueban que una bandera está mal. Pide otra pista para ver cuál.
    }
advice-guess = Ninguna casilla es segura con certeza. La resaltada es la mejor apuesta, con un riesgo del { $risk }.
advice-rough-guess = Esta posición es demasiado grande para calcularla entera. La casilla resaltada es una apuesta, con un riesgo cercano al { $risk }.
advice-done = No queda nada por hallar.
verdict-mine = Los números mostraban que la casilla que abriste era una mina.
verdict-mine-by-count = El total de minas mostraba que la casilla que abriste era una mina.
verdict-safe = Había una casilla segura para abrir, en { $cell }.
verdict-safe-by-count = El total de minas mostraba una casilla segura, en { $cell }.
verdict-guess = Había que adivinar. Tu casilla tenía un riesgo del { $risk }, y la de { $cell }, solo del { $best }.
verdict-fair-guess = Había que adivinar, y un riesgo del { $risk } fue una buena elección.
verdict-unsettled = No se halló una jugada segura, pero la posición era demasiado grande para tener certeza.
verdict-wrong-flag = { $flags ->
        [one] La bandera de { $list } estaba mal
       *[other] Las banderas de { $list } estaban mal
    }. { $verdict }
why-open = Esa casilla ya está abierta.
why-unknown = Esta casilla puede ser mina o no: ambas disposiciones encajan. Su riesgo es del { $risk }.
why-unknown-rough = Esta casilla puede ser mina o no: ambas disposiciones encajan. Su riesgo ronda el { $risk }.
why-too-big = No se halló una prueba, pero la posición es demasiado grande para tener certeza. El riesgo de mina ronda el { $risk }.
conflict-numbers = { $clues ->
        [one] Al número resaltado le faltan casillas ocultas.
       *[other] Los números resaltados no pueden ser todos correctos.
    }
conflict-count = { $clues ->
        [one] El número resaltado no cuadra con el total de minas.
       *[other] Los números resaltados no cuadran con el total de minas.
    }
conflict-no-room = Hay más minas que casillas ocultas.
study-any-count = Sin total de minas, las pruebas valen para cualquier total, y los riesgos suponen minas en el { $share } de las casillas.
percent = { $value }%

## The steps of a proof. A group, a number, a giver or a taker is a letter such as [A].
## Givers are numbers that need mines, and takers are numbers that limit them. $need and $room are
## proof-so-many-mines. $result is proof-safe or proof-mines, or in a supposition their "would" forms.

proof-safe = { $cells ->
        [one] { $group } es segura
       *[other] las casillas { $group } son seguras
    }
proof-mines = { $cells ->
        [one] { $group } es una mina
       *[other] las casillas { $group } son minas
    }
proof-would-be-safe = { $cells ->
        [one] { $group } sería segura
       *[other] las casillas { $group } serían seguras
    }
proof-would-be-mines = { $cells ->
        [one] { $group } sería una mina
       *[other] las casillas { $group } serían minas
    }
proof-so-many-mines = { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
proof-and = { $first } y { $last }
proof-pattern = Patrón { $pattern }: { $sentence }
proof-reduced-pattern = Patrón { $pattern }, al restar las minas conocidas: { $sentence }
proof-known = Minas que un solo número delata: { $list }
proof-lift = { $flags ->
        [one] Quita la bandera.
       *[other] Quita las banderas.
    }
proof-zero = { $takers } no toca ninguna mina, así que { $result }.
proof-full = { $takers } ya { $supposed ->
        [1] { $count ->
            [one] tendría
           *[other] tendrían
        }
       *[other] { $count ->
            [one] tiene
           *[other] tienen
        }
    } todas sus minas, así que { $result }.
proof-no-choice = { $givers } { $supposed ->
        [1] aún necesitaría { $need } y no le quedarían
       *[other] aún necesita { $need } y no le quedan
    } otras casillas, así que { $result }.
proof-no-choices = A { $givers } les { $supposed ->
        [1] quedarían
       *[other] quedan
    } las casillas justas para sus minas, así que { $result }.
proof-pair-safe = { $givers } debe tener { $room } en { $shared }, que es todo lo que necesita { $takers }, así que { $result }.
proof-pair-mines = { $givers } necesita { $need }, pero { $takers } solo permite { $room } en { $shared }, así que { $result }.
proof-pair-full = { $givers } aún necesita { $need }, pero { $takers } no permite ninguna más en { $shared }, así que { $result }.
proof-two-takers-safe = Con una mina en { $group }, { $takers } dejarían a { $givers } sin minas suficientes, así que { $result }.
proof-two-takers-mines = { $givers } necesita { $need }, pero las casillas que comparte con { $takers } solo admiten { $room }, así que { $result }.
proof-two-givers-safe = { $givers } deben tener en total { $room } alrededor de { $takers }, que no necesita más, así que { $result }.
proof-two-givers-mines = { $givers } necesitan en total { $need }, pero junto a { $takers } solo puede haber { $room }, así que { $result }.
proof-suppose = Supón que { $result }.
proof-suppose-also = Supón también que { $result }.
proof-supposing = Seguimos suponiendo que { $supposed }. { $sentence }
proof-overfull = Pero entonces habría demasiadas minas junto a { $takers }, así que { $result }.
proof-unfillable = Pero entonces faltarían casillas para las minas de { $givers }, así que { $result }.
proof-pair-clash = Pero entonces { $givers } necesitaría más minas en { $shared } de las que permite { $takers }, así que { $result }.
proof-clash = Pero entonces las minas necesarias para { $givers } serían demasiadas para { $takers }, así que { $result }.
proof-sum = { $left ->
        [one] Queda { $left } mina
       *[other] Quedan { $left } minas
    } por hallar. { $terms }. { $ending }
proof-holds = { $group } { $mines ->
        [0] no contiene ninguna
       *[other] contiene { $mines }
    }
proof-holds-at-least = { $group } contiene al menos { $mines }
proof-holds-at-most = { $group } contiene como máximo { $mines }
proof-sum-safe = Ya no hay más, así que { $result }.
proof-sum-mines = El resto cabe justo en las demás casillas ocultas, así que { $result }.
proof-none-left = Todas las minas están localizadas, así que { $result }.
proof-as-many-left = Quedan tantas casillas ocultas como minas por hallar, así que { $result }.
proof-too-many = Pero serían más minas de las que tiene el tablero, así que { $result }.
proof-too-few = Pero entonces faltarían casillas para las demás minas, así que { $result }.
proof-at-once = Los números { $numbers } solo pueden cumplirse todos si { $result }.
proof-at-once-count = Los números { $numbers } solo cuadran con el total de minas si { $result }.
proof-cells-beside = { $cells } (junto a { $numbers })

## The `solve` command

solve-impossible = Imposible: { $reason }
solve-none = ninguna
# At most four letters: it stands in a grid.
solve-safe-cell = ok
solve-safe = Seguras: { $list }
solve-mines = Minas: { $list }
solve-best-safe = Mejor: { $cell }, que es segura
solve-best-guess = Mejor: { $cell }, con un riesgo de mina del { $risk }
solve-hint = Pista para { $list }:
solve-conflict = Números en conflicto: { $list }
solve-why = Por qué { $cell }:
solve-if-mine = Con mina en { $cell }:
solve-if-safe = Sin mina en { $cell }:
solve-estimated = Demasiado difícil de contar: los riesgos son estimados y pueden faltar pruebas
