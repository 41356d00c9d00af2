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

backup-exported = Jogos exportados: { $games }.
records-empty = Ainda não há jogos.
records-games = Jogos no histórico: { $count }
records-daily = Sequência diária: { $days }
records-none-count = Só jogos com ajuda, repetições e treinos.
records-not-won = Derrotas: { $lost }, abandonos: { $abandoned }.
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

## What is wrong with a file. Each follows its name and a colon.

fault-missing = esse arquivo não existe
fault-denied = não há permissão para lê-lo
fault-folder = é uma pasta, não um arquivo
fault-device = é um pipe ou um dispositivo, não um arquivo
fault-too-large = o arquivo é grande demais: o limite é { $megabytes } MB
fault-not-text = não é um arquivo de texto em UTF-8 ou UTF-16 com marca BOM
fault-unknown-kind = não é um replay (EVF, AVF, RMV, MVF, RAWVF) nem um tabuleiro (MBF, ou linhas de * e .)
fault-backup = é um backup, não um tabuleiro nem um replay: importe-o
fault-archive = é um arquivo compactado: extraia-o primeiro e depois abra ou importe o que há nele
fault-several-games = é um conjunto de vários jogos (EVFS): importe-o e abra-os no histórico
fault-no-mines = o tabuleiro não tem minas, então não dá para jogá-lo
unwritten-extension = o nome deve terminar em .evf ou .rawvf para um replay, ou em .mbf ou .txt para um tabuleiro
unwritten-no-moves = um replay precisa de jogadas, e não há nenhuma: salve o tabuleiro como .mbf ou .txt
unwritten-house-rule = outros programas não reproduzem um jogo com essas regras: só dá para salvar o tabuleiro
backup-foreign = não é um backup deste jogo
backup-newer = foi feito por uma versão mais nova do jogo
backup-unsaved = não foi possível salvar os jogos dele
backup-unread = faltam no backup dados que não puderam ser lidos
backup-left-out = um backup comporta no máximo { $megabytes } MB, então os replays mais antigos ficaram de fora: { $count }
backup-cut-short = o backup está truncado, então só o começo foi importado
backup-damaged = linhas danificadas do backup foram ignoradas: { $count }
backup-dropped = não foi possível salvar replays ou outras partes do backup: { $count }
