### Portuguese, as written in Brazil. Model-written: no native speaker has checked it.

## The language

language-name = Português
decimal-separator = ,

## Names

app-name = Campo Minado
level-beginner = Iniciante
level-intermediate = Intermediário
level-expert = Especialista
level-tournament = Torneio
level-relaxed = Tranquilo
theme-dark = Escuro
theme-light = Claro
theme-classic = Clássico
theme-contrast = Alto contraste
board-spec = { $width } × { $height } · { $mines ->
        [1] { $mines } mina
       *[other] { $mines } minas
    }

## Menus

tagline = Leia os números. Marque as minas.
custom = Personalizado
custom-detail = Qualquer tamanho
custom-title = Personalizado
custom-width = Largura
custom-height = Altura
custom-mines = Minas
custom-range = de { $least } a { $most }
custom-wrong = Só de { $least } a { $most }
custom-one-cell = Precisa de duas casas ou mais
custom-density = Minas em { $percent }% das casas
custom-unplayable = Corrija o valor destacado.
erase = Apagar
play = Jogar
back = Voltar
paused = Em pausa
paused-detail = { $board } · { $seconds } s
menu = Menu
step-down = Anterior
step-up = Próximo
resume = Retomar
back-to-board = Voltar ao tabuleiro
new-game = Novo jogo
same-board = Mesmo tabuleiro
title-screen = Tela inicial
settings = Opções
controls = Controles

## Settings

on = Sim
off = Não
setting-theme = Tema
setting-cell-size = Tamanho da casa
setting-first-click = 1º clique
setting-question-marks = Interrogações
setting-click-chords = Acorde ao clicar no número
house-rules = Regras da casa
house-rules-note = Um jogo já iniciado mantém suas regras.
setting-win = Vencer ao
setting-no-enclosed-mines = Sem minas cercadas
setting-open-neighbours = Abrir vizinhas seguras
setting-cheat = Teclas de trapaça
setting-no-guess = Sem chutes
setting-logic = Lógica
logic-any = Qualquer
logic-single = Um número
logic-pairs = Pares
logic-hard = Difícil
win-reveal = Abrir
win-flags = Marcar
win-either = Tanto faz
first-click-opening = Abre uma área
first-click-safe = Seguro
first-click-any = Sem garantia

## Controls

help-goal = Abra todas as casas sem mina. Um número conta as minas nas oito casas ao redor. Quando ele tiver todas as bandeiras, um acorde abre o resto.
help-undo = Desfazer derrota
help-touch = Toque
help-touch-open = Toque
help-touch-flag = Toque longo; o botão da pá troca os dois
help-touch-chord = Toque em um número
help-touch-zoom = Pinça
help-touch-pan = Arrastar
help-mouse = Mouse
help-keyboard = Teclado
help-open = Abrir
help-flag = Bandeira
help-chord = Acorde
help-zoom = Zoom
help-zoom-in = Ampliar
help-zoom-out = Reduzir
help-pan = Mover
help-cursor = Mover o cursor
help-open-or-chord = Abrir ou acorde
help-mouse-open = Clique esquerdo
help-mouse-flag = Clique direito
help-mouse-chord = Clique no número, dois botões, botão do meio ou Shift+clique
help-mouse-zoom = Ctrl+roda, ou só a roda em tabuleiro grande
help-mouse-pan = Arraste com Ctrl ou o botão do meio
key-arrows = Setas
key-space = Espaço
key-up = Cima
key-down = Baixo
key-left = Esquerda
key-right = Direita

## Around the board

status-repeated = O mesmo tabuleiro de novo
status-big-board = Roda dá zoom, Ctrl+arrastar move
status-big-board-touch = Arraste para mover, pinça para zoom
status-win-by-flags = Marque só as minas para vencer
status-aided = { $status } · com ajuda
status-no-guess = { $status } · sem chutes
status-laying = Criando um tabuleiro sem chutes…
status-thinking = Pensando…
status-odds = A chance de mina, em porcentagem
status-odds-estimated = A chance estimada de mina, em porcentagem
status-autoplay = O computador está jogando
hint = Dica
hint-before-start = Ainda não se sabe nada: abra qualquer casa.
odds = Chances
undo = Desfazer
stop = Parar
watch-solver = Ver o computador jogar
tap-digs = O toque abre
tap-flags = O toque marca
x-ray = Mostrar o tabuleiro
coordinates = Mostrar coordenadas
refused = Não dá para criar esse tabuleiro
query-problem = O endereço tem um erro
won = Você venceu!
lost = Você perdeu
result = { $time } · 3BV { $bbbv } · { $speed } 3BV/s
hud-mines-left = Minas restantes: { $count }
hud-seconds = Segundos: { $count }
face-calm = Rosto calmo
face-tense = Rosto tenso
face-dead = Rosto morto
face-cool = Rosto de óculos escuros
config-problem = A última configuração válida segue em uso
config-unwatched = Mudar a configuração exigirá reiniciar
no-display = Não há tela gráfica, então o jogo será aqui no terminal.

## The clipboard and files

clipboard-empty = Não há texto na área de transferência.
clipboard-failed = Não dá para usar a área de transferência: { $reason }
clipboard-copy-by-hand = Copie isto:
clipboard-paste-by-hand = Cole um código de jogo ou link:
file-too-large = { $name } tem mais de { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = o navegador não conseguiu lê-lo
file-unsaved = { $name } não foi salvo: { $reason }
file-nowhere = Não há pasta onde salvar { $name }.
file-no-dialog = Não dá para abrir o seletor de arquivos aqui. Solte o arquivo na janela.

## The terminal game

text-goal-reveal = Abra todas as casas sem mina.
text-goal-flags = Abra uma casa para começar, depois marque todas as minas e só elas.
text-goal-either = Abra todas as casas sem mina, ou marque todas as minas e só elas.
text-help = LIN COL abre, f LIN COL põe ou tira a bandeira, c LIN COL faz um acorde, h dá uma dica, ? ajuda, q sai.
text-help-cheat = x mostra o tabuleiro todo, e r a linha e a coluna de cada casa.
text-start-at = Este tabuleiro começa em { $cell }: abra essa casa primeiro.
text-round = Rodada { $round }. Minas restantes: { $mines }.
text-won = Você venceu em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }!
text-lost = Você perdeu após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }: { $cell } era uma mina.
text-quit = Jogo encerrado após { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
text-aided = { $ending } O jogo teve ajuda.
text-marked-numbers = { $count ->
        [1] Número destacado
       *[other] Números destacados
    }: { $list }
text-marked-cells = { $count ->
        [1] Casa destacada
       *[other] Casas destacadas
    }: { $list }
text-unreadable = Isso não é uma jogada. Digite uma linha e uma coluna, como 1 2, ou ? para ajuda.
text-long-line = Essa linha é longa demais para ser uma jogada.
text-outside = Essa casa está fora do tabuleiro: as linhas vão de 1 a { $rows } e as colunas de 1 a { $columns }.
text-already-open = { $cell } já está aberta.
text-flagged = { $cell } tem uma bandeira. Tire-a antes com f { $cell }.
text-idle-chord = Não há acorde em { $cell }: é preciso um número aberto com todas as bandeiras e uma casa por abrir.
text-needs-cheat = Isso exige um jogo iniciado com --cheat.
text-no-mines-yet = As minas são postas quando a primeira casa é aberta.
text-no-window = Esta versão não tem janela, então o jogo será aqui no terminal.

## Other commands

solve-impossible = Impossível: { $reason }
solve-none = nenhuma
solve-safe-cell = ok
solve-safe = Seguras: { $list }
solve-mines = Minas: { $list }
solve-best-safe = Melhor: { $cell }, que é segura
solve-best-guess = Melhor: { $cell }, com { $risk } de chance de mina
solve-hint = Dica para { $list }: { $reason }
solve-estimated = Difícil demais de contar: as chances são estimativas, e podem faltar provas
backup-exported = Jogos exportados: { $games }.
records-empty = Ainda não há jogos.
records-games = Jogos no histórico: { $count }
records-daily = Sequência diária: { $days }
records-only-aided = Só jogos com ajuda e treinos.
records-won = Vitórias: { $won } de { $played } ({ $rate }%).
records-streak = Sequência { $now }, a maior { $longest }.
autoplay-seeded = { $board }, a partir da semente { $seed }
autoplay-result = Vitórias: { $won } de { $played } em { $board }: { $rate }% (intervalo de 95%: { $low }% a { $high }%)
report-board = Tabuleiro
report-result = Resultado
report-won = vitória
report-lost = derrota
report-unfinished = inacabado
report-estimate = Estimativa
report-efficiency = Eficiência
report-clicks = esquerdo { $left }, direito { $right }, acordes { $chords }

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

## Results, records and replays

seconds = { $value } s
won-best = Você venceu: novo recorde!
won-daily = Você venceu! { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
result-finer = Cliques { $clicks } · IOE { $efficiency } · ZiNi { $zini }
luck-none = Sem chutes: pura habilidade
luck = Chutes: { $forced ->
        [1] { $forced } forçado
       *[other] { $forced } forçados
    }, { $needless } à toa · chance { $chance }
details = Detalhes do jogo
metric-skill = Habilidade
metric-time = Tempo
metric-estimate = Tempo estimado
metric-best = Recorde anterior
metric-clicks = Cliques
metric-clicks-value = esq. { $left }, dir. { $right }, acordes { $chords }
metric-efficiency = Eficiência (IOE)
metric-openings = Aberturas
metric-islands = Ilhas
metric-luck = Sorte
metric-forced = Chutes forçados
metric-needless = Chutes à toa
metric-survival = Chance de escapar
continue = Continuar
statistics = Estatísticas
stats-empty = Nenhum jogo foi concluído ainda.
stats-games = Jogos
stats-won = Vitórias
stats-won-value = { $won } de { $played } ({ $rate })
stats-streak = Vitórias seguidas
stats-streak-value = { $now } agora, recorde { $longest }
stats-chart = Tempos das últimas vitórias ({ $count })
stats-chart-range = De { $fastest } a { $slowest }, antigas primeiro
stats-best = Melhores tempos
stats-history = Histórico
history-won = Vitória em { $time }
history-lost = Derrota após { $time }
origin-practice = treino
origin-aided = com ajuda
origin-known = já conhecido
backup = Backup
backup-export = Exportar
backup-import = Importar
backup-imported = Jogos importados: { $games }. Já existentes: { $known }.
cannot-save = Não dá para salvar, mas o jogo continua
data-damaged = Alguns dados danificados foram postos de lado
data-newer = Dados de uma versão mais nova ficaram intactos
watch-replay = Ver o replay
replay-gone = O replay desse jogo não está mais salvo.
replay-place = Replay · jogada { $made } de { $count }
moment-forced = chute forçado
moment-needless = chute à toa
moment-mistake = um erro
pause = Pausar
move-back = Voltar uma jogada
move-on = Avançar uma jogada
scrub = Posição no replay
take-over = Jogar daqui

## Sharing

daily = Diário
daily-streak = { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
status-start = Comece pela casa assinalada
open = Abrir
open-file = Abrir um arquivo
open-file-note = Um replay (EVF, AVF, RMV, RAWVF), um tabuleiro (MBF, texto) ou um backup. Você também pode soltá-lo na janela.
paste-code = Colar um código
paste-code-note = O código ou link de um amigo dá o mesmo tabuleiro e a mesma primeira casa. Ctrl+V na tela inicial também funciona.
share = Compartilhar o tabuleiro
copy-code = Copiar código
copy-link = Copiar link
save-as = Salvar como arquivo
copied = Copiado.
saved = Salvo: { $place }
code-refused = Isso não é um código de jogo
file-unopened = Não dá para abrir esse arquivo
exchange-failed = Não deu certo

## Refusals

no-guess-board = Um tabuleiro sem chutes
no-guess-board-of-logic = Um tabuleiro sem chutes (lógica: { $logic })
refused-no-mines = Ele não tem minas.
refused-enclosing = { $board }. Sem minas cercadas, neste tamanho cabem no máximo { $most }.
refused-enclosed-mine = A mina em { $cell } não tem vizinha segura, e as regras não permitem minas cercadas.
refused-too-small = { $kind } precisa de lados de pelo menos { $side } e de pelo menos { $area } casas.
refused-too-many = { $board }. { $kind } deste tamanho leva no máximo { $most } minas.
refused-too-few = { $board }. { $kind } deste tamanho precisa de pelo menos { $fewest } minas.
refused-not-found = { $board }. Nenhum tabuleiro sem chutes foi achado para a semente { $seed }. Tente outra.
code-missing = Não há código de jogo aqui.
code-character = Um código de jogo nunca tem o caractere { $character }.
code-mistyped = O código está errado ou incompleto.
code-newer = O código é de uma versão mais nova do jogo.

## Lessons

lesson-numbers-title = O que diz um número
lesson-numbers-intro = Um número conta as minas nas oito casas ao redor. Ache um 1 com uma só vizinha fechada: ela é a mina dele. Depois abra todas as casas seguras.
lesson-numbers-praise = Muito bem. Quando um número já tem todas as suas minas, as outras vizinhas são seguras.
lesson-flags-title = Bandeiras
lesson-flags-intro = A bandeira marca uma mina certa. Marque cada mina com o clique direito ou um toque longo, depois abra as casas que restarem.
lesson-flags-praise = Boa. As bandeiras lembram as minas por você, e uma casa marcada não abre sem querer.
lesson-chords-title = Acordes
lesson-chords-intro = Aperte um número que tem todas as bandeiras e as outras vizinhas abrem de uma vez. Isso é um acorde. Limpe o tabuleiro só com acordes e bandeiras.
lesson-chords-praise = Esse é o jeito rápido de jogar. O acorde confia nas suas bandeiras, então tenha certeza delas.
lesson-one-one-title = O padrão 1-1
lesson-one-one-intro = Veja os dois 1 junto à borda. A mina do primeiro está em duas casas que o segundo também toca, então a terceira casa do segundo é segura. Comece ali.
lesson-one-one-praise = Bem visto. Procure um 1-1 onde uma parede de casas fechadas encontra a borda.
lesson-one-two-title = O padrão 1-2
lesson-one-two-intro = Ache um 1 ao lado de um 2. Eles só podem dividir uma mina, então a casa depois do 2 é mina, e a casa antes do 1 é segura. Comece ali.
lesson-one-two-praise = Ótimo. O 1-2 vale em qualquer parede reta, nos dois sentidos.
lesson-one-two-one-title = O padrão 1-2-1
lesson-one-two-one-intro = Um 1-2-1 em uma parede é um 1-2 lido das duas pontas. As minas ficam junto aos 1, e a casa junto ao 2 é segura. Limpe o tabuleiro.
lesson-one-two-one-praise = Boa. No 1-2-1 as minas sempre ficam junto aos 1.
lesson-one-two-two-one-title = O padrão 1-2-2-1
lesson-one-two-two-one-intro = Um 1-2-2-1 em uma parede são dois 1-2 de costas. As minas ficam junto aos 2, e as casas junto aos 1 são seguras. Limpe o tabuleiro.
lesson-one-two-two-one-praise = Boa. No 1-2-2-1 as minas sempre ficam junto aos 2.
lesson-reducing-title = Reduzir um número
lesson-reducing-intro = Subtraia do número as minas conhecidas: um 2 que toca uma bandeira age como 1. Desconte as bandeiras, ache o padrão que sobra e limpe o tabuleiro.
lesson-reducing-praise = Muito bem. Números grandes costumam esconder os padrões simples que você já conhece.
lesson-counting-title = Contar as minas
lesson-counting-intro = Só os números não resolvem, mas restam apenas duas minas. Descubra onde os números precisam delas: todas as outras casas são seguras.
lesson-counting-praise = Exato. Perto do fim do jogo, confira a contagem de minas antes de chutar.
lesson-guessing-title = Escolher um chute
lesson-guessing-intro = Nenhuma casa é certa, então é preciso chutar. Imagine cada posição possível das duas últimas minas e abra a casa que é mina menos vezes.
lesson-guessing-praise = Boa escolha. Até o melhor chute pode perder, mas boas chances vencem mais jogos.
lesson-opened-mine = Isso é uma mina. { $reason }
lesson-flagged-safe = Essa casa é segura. { $reason }
lesson-unproved = Isso ainda não está provado. { $reason }
lesson-unproved-flag = Nada prova uma mina ali: a chance é de { $risk }. Marque só as minas de que tem certeza.
lesson-flag-first = Essa casa é segura, mas marque as minas antes. { $reason }
lesson-chord-instead = Essa casa é segura, mas abra-a com um acorde: aperte um número que tem todas as bandeiras.
lesson-riskier-guess = Essa casa tem risco de { $risk }. Procure uma com risco de apenas { $best }.

## Learning, sound and accessibility

learn = Aprender
learn-offer = Primeira vez no jogo?
learn-offer-detail = Dez lições curtas ensinam tudo
learn-done = Feita
lesson-place = { $number }. { $title }
lesson-next = Próxima lição
lesson-list = Ver as lições
lesson-restart = Recomeçar
settings-game = Jogo
settings-sound = Som
settings-accessibility = Acessibilidade
setting-language = Idioma
language-auto = Automático
setting-volume = Volume
setting-muted = Sem som
setting-reduce-motion = Reduzir movimento
setting-ui-scale = Escala da tela
setting-swap-buttons = Trocar botões do mouse
setting-long-press = Toque longo
value-percent = { $value }%
value-ms = { $value } ms
help-keys-cursor-note = Com Shift, cinco casas
help-fit = Ver tudo
spoken-cell = Linha { $row }, coluna { $column }: { $look }
spoken-hidden = fechada
spoken-empty = vazia
spoken-flag = bandeira
spoken-question = interrogação
spoken-mine = mina
spoken-wrong-flag = bandeira errada
spoken-opened = { $count ->
        [1] { $count } casa aberta
       *[other] { $count } casas abertas
    }
spoken-nothing = Nada mudou
