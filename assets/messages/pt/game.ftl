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
house-rules-detail = Outras formas de vencer, pôr minas e abrir casas
rule-next-game = Esta mudança vale a partir do próximo jogo.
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
status-laying = Criando um tabuleiro sem chutes…
status-thinking = Pensando…
status-autoplay = O computador está jogando
hint = Dica
hint-before-start = Ainda não se sabe nada: abra qualquer casa.
odds = Chances
undo = Desfazer
watch-solver = Ver o computador jogar
tap-digs = O toque abre
tap-flags = O toque marca
x-ray = Mostrar o tabuleiro
coordinates = Mostrar coordenadas
refused = Não dá para criar esse tabuleiro
query-problem = O endereço tem um erro
download-failed = Não foi possível baixar parte do jogo
won = Você venceu!
lost = Você perdeu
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

clipboard-empty = A área de transferência não tem texto nem imagem.
clipboard-failed = A área de transferência não pode ser usada aqui.
clipboard-copy-by-hand = Copie isto:
clipboard-paste-by-hand = Cole um código de jogo ou link:
file-too-large = { $name } tem mais de { $megabytes } MB.
file-unreadable = { $name }: { $reason }
file-withheld = o navegador não conseguiu lê-lo
file-unsaved = { $name } não foi salvo: { $reason }
file-nowhere = Não há pasta onde salvar { $name }.

## Results, records and replays

seconds = { $value } s
won-best = Você venceu: novo recorde!
won-daily = Você venceu! { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
luck = Chutes: { $forced ->
        [1] { $forced } forçado
       *[other] { $forced } forçados
    }, { $needless } à toa · chance { $chance }
details = Detalhes do jogo
metric-time = Tempo
metric-estimate = Tempo estimado
metric-best = Recorde anterior
metric-clicks = Cliques
metric-clicks-value = esq. { $left }, dir. { $right }, acordes { $chords }
metric-openings = Aberturas
metric-islands = Ilhas
metric-luck = Sorte
metric-forced = Chutes forçados
metric-needless = Chutes à toa
continue = Continuar
statistics = Estatísticas
stats-empty = Nenhum jogo foi concluído ainda.
stats-won = Vitórias
stats-won-value = { $won } de { $played } ({ $rate })
stats-streak = Vitórias seguidas
stats-streak-longest = Recorde: { $longest }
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
cannot-save-detail = O armazenamento está cheio ou não aceita gravação. Libere espaço: o jogo continua tentando até ser fechado.
data-damaged = Alguns dados danificados foram postos de lado
data-damaged-detail = Todo o resto está como você deixou.
data-newer = Dados de uma versão mais nova ficaram intactos
data-newer-detail = Atualize o jogo para usá-los.
replay-gone = O replay desse jogo não está mais salvo.
replay-place = Jogada { $made } de { $count }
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
open-file = Abrir um arquivo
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

## Learning, sound and accessibility

learn = Aprender
learn-offer = Primeira vez no jogo?
learn-offer-detail = Aprenda com lições e desafios
lesson-place = { $number }. { $title }
lesson-leave = Fechar a lição
lesson-restart = Recomeçar
settings-game = Jogo e controles
settings-game-detail = Primeiro clique, marcas, mouse e toque, ajuda com a rotina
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
spoken-refused = Essa jogada não foi feita
value-pixels = { $value } px
hint-start-cell = Este tabuleiro começa pela casa assinalada.
ended-elsewhere = Este jogo já tinha terminado em outra janela
ended-elsewhere-detail = Os dois finais estão no histórico, e vale o primeiro.
daily-first-try = Vale a primeira tentativa, e recomeçar a encerra
daily-done = O de hoje já foi jogado: esta tentativa não conta
daily-give-up = Desistir da tentativa de hoje e recomeçar
daily-restart-cost = Só a primeira tentativa conta. Se recomeçar, o dia de hoje não entra na sequência.
daily-help-yes = Usar ajuda
daily-help-cost = Com ajuda, a vitória de hoje não conta para a sua sequência.
question-no = Continuar jogando
try-again = Tentar de novo
replay-leave = Fechar o replay
stats-lost = Derrotas
stats-abandoned = Abandonados
history-abandoned = Abandonado após { $time }
origin-daily-again = diário, outra tentativa
config-unused = A configuração tem um erro, por isso vale a embutida
file-no-dialog = Não é possível mostrar um diálogo de arquivos aqui.
file-drop-instead = Solte o arquivo na janela.
file-command-instead = Instale xdg-desktop-portal ou zenity, ou indique o arquivo na linha de comando.
open-file-note = Um replay (EVF, AVF, MVF, RMV, RAWVF), um tabuleiro (MBF, texto), uma captura de tela ou um backup.
open-file-drop = Você também pode soltá-lo na janela.
backup-advised = Este navegador pode apagar seus recordes após uma longa pausa. Um backup os protege.
help-mouse-flag-too = Ctrl+clique
more = Mais…
more-tools = Mais
controls-detail = Mouse, toque e teclas
guessing-classic = Clássico
guessing-none = Sem chutes
title-logic = Lógica
guessing-classic-note = Tabuleiros ao acaso: às vezes é preciso arriscar.
guessing-none-note = Só a lógica resolve qualquer tabuleiro.
best-time = Recorde { $time }
share-done = { $share } feito
daily-new = Um tabuleiro para todos hoje
daily-in-progress = Começado: continue
daily-won = Vencido hoje
daily-over = Encerrado por hoje
won-best-by = Vitória e recorde batido por { $gain }!
luck-none = Sem chutes
metric-efficiency = Eficiência
watch-replay-short = Replay
details-short = Detalhes
meaning-bbbv = O mínimo de cliques que limpa o tabuleiro sem bandeiras.
meaning-speed = Sua velocidade: cliques necessários por segundo.
meaning-efficiency = Cliques necessários sobre os feitos. Bons acordes passam de 100%.
meaning-zini = Perto do mínimo de cliques com bandeiras e acordes.
meaning-shapes = Áreas vazias e grupos de números fora delas.
meaning-luck = A chance de sobreviver a todos os seus chutes.
meaning-forced = Nenhuma casa era segura com certeza.
meaning-needless = Havia uma casa segura para achar.
status-odds = A chance de mina
status-odds-estimated = A chance de mina, estimada
odds-beyond = outras casas { $risk }
odds-first-safe = O primeiro clique é seguro em qualquer casa
odds-first-any = O primeiro clique pode achar uma mina: { $risk } em qualquer casa
help-replay-speed = Mais rápido, mais lento
backup-note = Um arquivo guarda seus jogos, recordes e opções.
skin-tried-on = Experimentando esta skin. Para mantê-la, indique-a na configuração como `skin` de um tema.
setting-theme-note = As cores e as imagens do jogo todo.
setting-language-note = O automático segue o seu sistema.
setting-cell-size-note = O tamanho em que o tabuleiro aparece.
setting-first-click-note = O que o primeiro clique garante.
setting-click-chords-note = Um número com todas as bandeiras abre o resto ao redor.
setting-question-marks-note = Marcar a bandeira de novo a torna uma interrogação.
setting-volume-note = O volume dos sons do jogo.
setting-muted-note = Nenhum som.
setting-reduce-motion-note = Tudo aparece de uma vez, sem animação.
setting-ui-scale-note = Textos e botões, até onde a janela permitir.
setting-swap-buttons-note = O botão esquerdo marca e o direito abre.
setting-long-press-note = Quanto tempo o dedo espera para marcar.
setting-win-note = Abrir as casas seguras, marcar as minas ou qualquer um.
setting-no-enclosed-mines-note = Toda mina tem um vizinho seguro.
setting-open-neighbours-note = É mais fácil, então não vale recordes.
setting-cheat-note = Deixa ver as minas. O jogo conta como ajudado.
why = Por quê?
why-choose = Escolha a casa sobre a qual perguntar.
help-why = Perguntar sobre uma casa
step-back = Passo anterior
step-on = Próximo passo
step-place = Passo { $step } de { $steps }
lesson-link = Lição
study-impossible = Nenhuma disposição de minas serve para esta posição.
study-proved = Seguras: { $safe }. Minas certas: { $mines }.
study-guess = Nenhuma casa é segura com certeza. O melhor chute tem risco de { $risk }. Minas certas: { $mines }.
analyse = Analisar
analyse-this = Analisar esta posição
analyse-empty = Travou em um jogo? Escolha uma peça e desenhe aqui os números.
analyse-beyond = Casas sem valor: { $risk }
analyse-setup = Posição
analyse-leave = Fechar a análise
analyse-clear = Limpar o tabuleiro
analyse-apply = Aplicar
analyse-paste = Colar
analyse-copy = Copiar como texto
analyse-in-out = Como texto, link ou captura de tela
analyse-standard = Tamanhos padrão, com suas minas
analyse-mines-note = No total. Vazio se não souber.
analyse-keys = No teclado: as setas movem, um dígito põe um número e Backspace cobre a casa.
text-refused = Não foi possível ler esse texto
show-proof = Mostrar a prova
dismiss = Fechar

## Help with the routine

setting-click-flags = Clicar num número marca
setting-click-flags-note = Quando todas as vizinhas ocultas são minas. Esses jogos têm recordes próprios.
setting-dim-numbers = Esmaecer números prontos
setting-dim-numbers-note = Um com todas as bandeiras esmaece, e um com bandeiras a mais é marcado.
setting-keys-at-pointer = Teclas agem no ponteiro
setting-keys-at-pointer-note = Abrir, marcar e fazer acorde na casa sob o mouse.
setting-hide-clock = Ocultar o relógio
setting-hide-clock-note = O tempo aparece no fim do jogo.
setting-hide-aids = Ocultar dica e chances
setting-hide-aids-note = Durante o jogo, nenhum botão ou tecla ajuda.
hud-no-count = O número de minas é desconhecido
hud-no-clock = O relógio está oculto
