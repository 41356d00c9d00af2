## The names of patterns

pattern-single = Um número
pattern-numbers = O padrão { $name }
pattern-pair = Dois números
pattern-chain = Cadeias
pattern-count = A contagem de minas
pattern-guess = Escolher um chute

## The same as the $step of a sentence

simplest-single = um único número
simplest-numbers = um padrão { $name }
simplest-pair = comparar dois números
simplest-chain = uma cadeia de números
simplest-count = a contagem de minas
simplest-reduced = { $step }, descontando as minas conhecidas

## A review

finding-title-blunder = Erro grave
finding-title-wrong-flag = Bandeira errada
finding-title-needless = Chute desnecessário
finding-title-forced = Chute forçado
finding-title-opening-click = Clique de abertura
finding-title-stall = Demora
finding-place = jogada { $number }, casa { $cell }
finding-with-step = { $what }; o passo mais simples era { $step }.
finding-alone = { $what }.
findings-none = Nada a apontar: nenhum erro, chute ruim ou demora longa.
findings-partial = Esta partida foi longa demais para avaliar todas as jogadas.
findings-wasted = Cliques sem efeito: { $count }

## The $what of a finding, which has no full stop

finding-blunder = Você abriu uma casa que com certeza era mina
finding-bad-chord = Seu acorde com uma bandeira errada só podia abrir uma mina
finding-wrong-flag = Você marcou uma casa que não tinha mina
finding-needless = Você correu um risco de { $risk } quando outra casa era segura
finding-needless-lost = Você perdeu com um risco de { $risk } quando outra casa era segura
finding-needless-strict = Você chutou quando outra casa era segura, o que sempre perde no jogo rigoroso
finding-forced = Era preciso chutar, mas você correu um risco de { $risk } quando havia um de { $best }
finding-forced-lost = Era preciso chutar, mas você perdeu com um risco de { $risk } quando havia um de { $best }
finding-bad-luck = Era preciso chutar, e você perdeu com um risco razoável de { $risk }
finding-opening-click = Você clicava em busca de uma abertura e perdeu com um risco de { $risk }
finding-stall = Você levou { $time } nesta jogada

## Puzzles

puzzle-find-safe = Abra uma casa que com certeza é segura.
puzzle-find-guess = Nenhuma casa é segura com certeza. Abra a de menor risco.
puzzle-nudge-guess = Imagine cada forma como as minas podem estar e conte em quantas delas cada célula é uma mina.
puzzle-safest = O menor risco é de { $risk }, onde está destacado.
puzzle-right = Certo. O passo mais simples aqui era { $step }.
puzzle-right-guess = Certo. Nenhuma casa tinha risco menor que { $risk }.
missed-none = As posições que você errar nas partidas voltarão aqui
missed-later = Nada para hoje; para depois: { $count }
missed-due = Para hoje: { $count }

## What to work on

work-too-few = Ainda há poucas partidas para dizer: { $games } das { $needed } necessárias.
work-basis = Das suas últimas { $games } partidas, das quais você perdeu { $lost }.
work-nothing = Nenhum padrão atrapalhou nas suas últimas { $games } partidas, das quais você perdeu { $lost }.
work-missed = Erros: { $count }
work-stalled = Demoras: { $count }
losses-bad-luck = Azar
losses-needless = Chutes desnecessários
losses-blunders = Erros graves

## The daily board's calendar

day-won = Vencido no dia
day-won-late = Vencido depois
day-won-helped = Vencido com ajuda
day-lost = Não vencido
day-unplayed = Não jogado
day-future = Ainda por vir
daily-next-in = Próximo tabuleiro em { $hours } h { $minutes } min
calendar-month = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[other] Dezembro
} de { $year }
calendar-weekday = { $day ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[other] Dom
}

## The parts of a daily's result, for sharing

share-daily = { app-name } diário { $date }
share-daily-won = vencido em { $time }
share-daily-lost = { $share } concluído
share-daily-late = jogado depois
share-daily-again = não foi a primeira tentativa
share-daily-streak = sequência de { $days }

## The window

review = Revisão
review-try = Tentar
puzzles-missed = As posições que você errou
puzzles-reviewing = Revisando os seus jogos recentes…
work-on = O que melhorar
puzzle-find-move = Encontre a jogada
puzzle-played = Os cantos marcam o que você jogou.
puzzle-run = { $count } seguidos
puzzle-leave = Fechar o desafio
puzzle-next = Próximo
puzzle-done = Concluir
puzzle-answer = Resposta
puzzle-proof = Prova
calendar = Calendário
daily-past = O tabuleiro de { $date }: um dia passado não repara a sequência
daily-copy = Copiar o resultado
daily-days = Jogados: { $played } · vencidos depois: { $late }
daily-copy-short = Copiar
moment-stall = uma hesitação
moment-wasted = um clique inútil
