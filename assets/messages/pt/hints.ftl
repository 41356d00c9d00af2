## Hints

marked-safe = { $cells ->
        [1] a casa destacada é segura
       *[other] as casas destacadas são seguras
    }
marked-mines = { $cells ->
        [1] a casa destacada é uma mina
       *[other] as casas destacadas são minas
    }
hint-steps-safe = Alguns passos mostram que { marked-safe }.
hint-steps-mines = Alguns passos mostram que { marked-mines }.
hint-count-safe = Contar as minas mostra que { marked-safe }.
hint-count-mines = Contar as minas mostra que { marked-mines }.
hint-known = As minas que um só número revela estão à mostra.
hint-open = Agora abra { $cells ->
        [1] a casa destacada
       *[other] as casas destacadas
    }.
hint-flag = Agora ponha bandeira { $cells ->
        [1] na casa destacada
       *[other] nas casas destacadas
    }.
tease-clues = Olhe { $clues ->
        [1] o número destacado
       *[other] os números destacados
    }. Peça de novo para ver a resposta.
tease-count = Olhe { $clues ->
        [1] o número destacado
       *[other] os números destacados
    } e a contagem de minas. Peça de novo para ver a resposta.
tease-only-count = Olhe a contagem de minas. Peça de novo para ver a resposta.
tease-wrong-flag = { $clues ->
        [1] O número destacado prova
       *[other] Os números destacados provam
    } que há uma bandeira errada. Peça de novo para ver qual.
tease-wrong-flag-count = { $clues ->
        [1] O número destacado
       *[other] Os números destacados
    } e a contagem de minas provam que há uma bandeira errada. Peça de novo para ver qual.
advice-guess = Nenhuma casa é segura com certeza. A casa destacada é o melhor chute, com risco de { $risk }.
advice-rough-guess = A posição é grande demais para calcular toda. A casa destacada é um chute, com risco de cerca de { $risk }.
advice-done = Não há mais nada a descobrir.
verdict-mine = Os números mostravam que a casa que você abriu era uma mina.
verdict-mine-by-count = A contagem mostrava que a casa que você abriu era uma mina.
verdict-safe = Havia uma casa segura para abrir, em { $cell }.
verdict-safe-by-count = A contagem mostrava uma casa segura, em { $cell }.
verdict-guess = Era preciso chutar. Sua casa tinha risco de { $risk }, e a de { $cell }, só de { $best }.
verdict-fair-guess = Era preciso chutar, e seu risco de { $risk } foi razoável.
verdict-unsettled = Nenhuma jogada segura foi achada, mas a posição era grande demais para ter certeza.
verdict-wrong-flag = { $flags ->
        [1] A bandeira em { $list } estava errada
       *[other] As bandeiras em { $list } estavam erradas
    }. { $verdict }
why-open = Essa casa já está aberta.
why-unknown = Não dá para saber esta casa: as duas disposições servem. A chance de mina é de { $risk }.
why-unknown-rough = Não dá para saber esta casa: as duas disposições servem. A chance de mina é de cerca de { $risk }.
why-too-big = Nenhuma prova foi achada, mas a posição é grande demais para ter certeza. A chance de mina é de cerca de { $risk }.
conflict-numbers = { $clues ->
        [1] O número destacado tem casas fechadas de menos.
       *[other] Os números destacados não podem estar todos certos.
    }
conflict-count = { $clues ->
        [1] O número destacado não bate com a contagem de minas.
       *[other] Os números destacados não batem com a contagem de minas.
    }
conflict-no-room = Há mais minas do que casas fechadas.
study-any-count = Sem a contagem de minas, as provas valem para qualquer total, e as chances supõem minas em { $share } das casas.
percent = { $value }%

## The steps of a proof

proof-safe = { $cells ->
        [1] a casa { $group } é segura
       *[other] as casas { $group } são seguras
    }
proof-mines = { $cells ->
        [1] a casa { $group } é uma mina
       *[other] as casas { $group } são minas
    }
proof-would-be-safe = { $cells ->
        [1] a casa { $group } seria segura
       *[other] as casas { $group } seriam seguras
    }
proof-would-be-mines = { $cells ->
        [1] a casa { $group } seria uma mina
       *[other] as casas { $group } seriam minas
    }
proof-so-many-mines = { $count ->
        [1] { $count } mina
       *[other] { $count } minas
    }
proof-and = { $first } e { $last }
proof-pattern = Padrão { $pattern }: { $sentence }
proof-reduced-pattern = Descontando as minas conhecidas, é o padrão { $pattern }: { $sentence }
proof-known = Minas que um só número revela: { $list }
proof-lift = { $flags ->
        [1] Tire a bandeira.
       *[other] Tire as bandeiras.
    }
proof-zero = { $takers } não toca nenhuma mina, então { $result }.
proof-full = { $takers } já { $supposed ->
        [1] { $count ->
            [1] teria
           *[other] teriam
        }
       *[other] { $count ->
            [1] tem
           *[other] têm
        }
    } todas as suas minas, então { $result }.
proof-no-choice = { $givers } ainda { $supposed ->
        [1] precisaria de { $need } e não teria
       *[other] precisa de { $need } e não tem
    } outras casas, então { $result }.
proof-no-choices = { $givers } { $supposed ->
        [1] teriam
       *[other] têm
    } só as casas necessárias para suas minas, então { $result }.
proof-pair-safe = { $givers } precisa ter { $room } em { $shared }, e isso já basta para { $takers }, então { $result }.
proof-pair-mines = { $givers } precisa de { $need }, mas { $takers } só permite { $room } em { $shared }, então { $result }.
proof-pair-full = { $givers } ainda precisa de { $need }, e { $takers } não permite nenhuma em { $shared }, então { $result }.
proof-two-takers-safe = Com uma mina em { $group }, { $takers } deixariam { $givers } sem minas suficientes, então { $result }.
proof-two-takers-mines = { $givers } precisa de { $need }, mas as casas que divide com { $takers } só comportam { $room }, então { $result }.
proof-two-givers-safe = { $givers } juntos precisam ter { $room } ao lado de { $takers }, e isso já basta para ele, então { $result }.
proof-two-givers-mines = { $givers } juntos precisam de { $need }, mas as casas ao lado de { $takers } só comportam { $room }, então { $result }.
proof-suppose = Suponha que { $result }.
proof-suppose-also = Suponha também que { $result }.
proof-supposing = Ainda supondo que { $supposed }. { $sentence }
proof-overfull = Mas aí { $takers } ficaria com minas demais, então { $result }.
proof-unfillable = Mas aí faltariam casas para as minas de { $givers }, então { $result }.
proof-pair-clash = Mas aí { $givers } precisaria de mais minas em { $shared } do que { $takers } permite, então { $result }.
proof-clash = Mas aí as minas necessárias para { $givers } seriam demais para { $takers }, então { $result }.
proof-sum = Falta achar { $left ->
        [1] { $left } mina
       *[other] { $left } minas
    }. { $terms }. { $ending }
proof-holds = { $group } tem { $mines }
proof-holds-at-least = { $group } tem pelo menos { $mines }
proof-holds-at-most = { $group } tem no máximo { $mines }
proof-sum-safe = São todas, então { $result }.
proof-sum-mines = As outras ocupam todas as demais casas fechadas, então { $result }.
proof-none-left = Não resta nenhuma mina, então { $result }.
proof-as-many-left = Restam tantas minas quantas casas fechadas, então { $result }.
proof-too-many = Mas isso daria mais minas do que o tabuleiro tem, então { $result }.
proof-too-few = Mas aí faltariam casas para as outras minas, então { $result }.
proof-at-once = Os números { $numbers } só estão todos certos quando { $result }.
proof-at-once-count = Os números { $numbers } só batem com a contagem de minas quando { $result }.
proof-cells-beside = { $cells } (ao lado de { $numbers })

## The `solve` command

solve-impossible = Impossível: { $reason }
solve-none = nenhuma
solve-safe-cell = ok
solve-safe = Seguras: { $list }
solve-mines = Minas: { $list }
solve-best-safe = Melhor: { $cell }, que é segura
solve-best-guess = Melhor: { $cell }, com { $risk } de chance de mina
solve-hint = Dica para { $list }:
solve-conflict = Números em conflito: { $list }
solve-why = Por que { $cell }:
solve-if-mine = Com mina em { $cell }:
solve-if-safe = Sem mina em { $cell }:
solve-estimated = Difícil demais de contar: as chances são estimativas, e podem faltar provas
