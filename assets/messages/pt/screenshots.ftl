## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = não é uma imagem PNG, JPEG, WebP ou BMP
picture-damaged = a imagem está danificada ou incompleta
picture-too-large = a imagem é grande demais: tem { $width } × { $height }, e o limite é { $limit } megapixels
picture-no-board = nenhum tabuleiro de Campo Minado foi encontrado na imagem

## The scan command

scan-unsure = estas casas podem ter sido lidas errado: { $list }. Diga o que é uma casa de cada grupo, por exemplo: minesweeper scan IMAGEM --cell { $example }=H
scan-offer = o total de minas de um tabuleiro deste tamanho costuma ser { $mines }. Se for o caso, confirme: minesweeper scan IMAGEM --mines { $mines }
scan-cut-off = o tabuleiro pode continuar além da borda da imagem, então os números dessa borda contam como casas fechadas. Se o tabuleiro está inteiro, acrescente --whole ao comando scan
scan-count-of-part = o tabuleiro pode continuar além da borda da imagem, então o total de minas não pode ser usado. Se o tabuleiro está inteiro, acrescente --whole ao comando scan
scan-count-too-high = não pode haver mais minas do que casas ({ $cells })

## The window

picture = A imagem
picture-open = Abrir uma captura de tela
picture-open-note = De qualquer Campo Minado. Também dá para colar. Ela não sai deste aparelho.
picture-reading = Lendo a imagem…
picture-refused = Não dá para ler essa imagem
picture-question = O que há nesta célula?
picture-question-note = A resposta vale para todas as células iguais: { $alike }. Uma mina conta como fechada. Perguntas restantes: { $left }.
picture-compare = Comparar com a imagem
picture-check = O tabuleiro inteiro está dentro da moldura? Se não, mova um lado dela.
picture-whole = Tabuleiro inteiro
picture-part = Só uma parte
picture-size = Lido como { $width } × { $height }. Corrija uma célula errada no tabuleiro.
picture-cut-off = O tabuleiro está cortado, então os números ao longo do corte ficam de fora.
picture-edge = Esse lado não vai mais longe.
picture-mines = Usar o total de minas: { $mines }
picture-mines-note = É o comum para este tamanho. Confira no seu jogo.
side-left = Esquerda
side-top = Topo
side-right = Direita
side-bottom = Base
