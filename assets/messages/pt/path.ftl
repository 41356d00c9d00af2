## The path

path-go-on = Continuar
path-board = tabuleiro { $number } de { $count }
path-endless = um tabuleiro novo
path-task = Limpe o tabuleiro. Não é preciso chutar, e uma jogada sem prova é recusada.
path-best = Impecável
path-best-note = Você provou cada jogada, sem nenhuma dica.
path-done = Concluído
path-star-note = A estrela é para um tabuleiro sem jogada recusada e sem dica.
path-refusals = Recusadas: { $count }
path-hints = Dicas: { $count }
path-previous = Anterior
path-another = Outro tabuleiro assim
path-leave = Fechar o tabuleiro
path-none-found = Nenhum tabuleiro foi encontrado desta vez. Tente de novo.
path-chapter = Capítulo
path-drill = Treino
path-spoken = feitos: { $done } de { $count }, estrelas: { $stars }

## Pencil marks

pencil = Lápis
pencil-marks = Marcas a lápis
pencil-suppose = Se for mina, se for segura
pencil-if = Se…
pencil-tint = Cor
pencil-wipe = Apagar
pencil-wipe-all = Apagar todas as marcas
pencil-down = Largar o lápis
pencil-suppose-how = Toque uma vez na célula para “se for mina” e de novo para “se for segura”. Nada é jogado.
pencil-tint-how = Toque nas células para colorir, e no botão para outra cor. Nada é jogado.
