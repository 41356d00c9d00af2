## Hints

marked-safe = { $cells ->
        [1] a casa destacada é segura
       *[other] as casas destacadas são seguras
    }
marked-mines = { $cells ->
        [1] a casa destacada é uma mina
       *[other] as casas destacadas são minas
    }
hint-zero = O 0 destacado não toca nenhuma mina, então { marked-safe }.
hint-full = Os números destacados já provam todas as minas ao redor do { $number }, então { marked-safe }.
hint-no-choice = O { $number } destacado toca só { $number ->
        [1] uma casa fechada
       *[other] { $number } casas fechadas
    }, então { marked-mines }.
hint-no-choice-left = Os números destacados descartam tantas casas que o { $number } fica sem escolha, então { marked-mines }.
hint-one-one-safe = Padrão 1-1: a mina de um 1 tem de tocar o outro 1 também, então { marked-safe }.
hint-one-two-safe = Padrão 1-2: uma mina do 2 tem de tocar o 1 também, então { marked-safe }.
hint-one-two-mine = Padrão 1-2: o 2 só pode dividir uma mina com o 1, então a casa destacada é sua outra mina.
hint-one-two-one-safe = Padrão 1-2-1: as minas ficam junto aos dois 1, então { marked-safe }.
hint-one-two-one-mines = Padrão 1-2-1: o 2 só pode dividir uma mina com cada 1, então { marked-mines }.
hint-one-two-two-one-safe = Padrão 1-2-2-1: as minas ficam junto aos dois 2, então { marked-safe }.
hint-one-two-two-one-mines = Padrão 1-2-2-1: cada 2 só pode dividir uma mina com seu 1, então { marked-mines }.
hint-reduced-safe = Desconte as casas que os números destacados resolvem e sobra um padrão { $pattern }, então { marked-safe }.
hint-reduced-mines = Desconte as casas que os números destacados resolvem e sobra um padrão { $pattern }, então { marked-mines }.
hint-twins-safe = Todas as minas de um { $number } destacado têm de tocar o outro também, então { marked-safe }.
hint-pair-safe = O { $giver } destacado tem de dividir com o { $taker } minas que bastam para completá-lo, então { marked-safe }.
hint-pair-mines = O { $giver } destacado pode dividir no máximo { $taker } de suas minas com o { $taker }, então { marked-mines }.
hint-reduced-pair-safe = Desconte as casas que os números destacados resolvem: o { $giver } e o { $taker } só combinam quando { marked-safe }.
hint-reduced-pair-mines = Desconte as casas que os números destacados resolvem: o { $giver } e o { $taker } só combinam quando { marked-mines }.
hint-chain-safe = Juntos, os números destacados só estão todos certos quando { marked-safe }.
hint-chain-mines = Juntos, os números destacados só estão todos certos quando { marked-mines }.
hint-count-safe = A contagem de minas decide: { $clues ->
        [1] o número destacado só bate
       *[other] os números destacados só batem
    } com o total quando { marked-safe }.
hint-count-mines = A contagem de minas decide: { $clues ->
        [1] o número destacado só bate
       *[other] os números destacados só batem
    } com o total quando { marked-mines }.
hint-only-count-safe = A contagem de minas decide: não há minas, então toda casa é segura.
hint-only-count-mines = A contagem de minas decide: há tantas minas quantas casas fechadas, então todas são minas.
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
advice-wrong-flag = { $cells ->
        [1] Bandeira errada
       *[other] Bandeiras erradas
    }. { $reason }
advice-guess = Nenhuma casa é segura com certeza. A casa destacada é o melhor chute, com risco de { $risk }.
advice-rough-guess = A posição é grande demais para calcular toda. A casa destacada é um chute, com risco de cerca de { $risk }.
advice-done = Não há mais nada a descobrir.
verdict-mine = Dava para provar que era uma mina.
verdict-mine-by-count = Pela contagem, dava para provar que era mina.
verdict-safe = Havia uma jogada segura.
verdict-safe-by-count = Pela contagem, havia uma jogada segura.
verdict-guess = Era preciso chutar: seu risco foi { $risk }, o melhor era { $best }.
verdict-fair-guess = Era preciso chutar, e seu risco de { $risk } foi razoável.
verdict-unsettled = Nenhuma jogada segura foi achada, mas a posição era grande demais para ter certeza.
percent = { $value }%

## The `solve` command

solve-impossible = Impossível: { $reason }
solve-none = nenhuma
solve-safe-cell = ok
solve-safe = Seguras: { $list }
solve-mines = Minas: { $list }
solve-best-safe = Melhor: { $cell }, que é segura
solve-best-guess = Melhor: { $cell }, com { $risk } de chance de mina
solve-hint = Dica para { $list }: { $reason }
solve-estimated = Difícil demais de contar: as chances são estimativas, e podem faltar provas
