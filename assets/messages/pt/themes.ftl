theme-molehill = Toupeiras

skin-not-bmp = Isto não é uma skin do Minesweeper X, que é uma imagem BMP.
skin-damaged = A imagem BMP está danificada ou incompleta.
skin-wrong-size = Esta imagem tem { $width } × { $height } pixels, mas uma skin do Minesweeper X tem 144 × 122.

paste-line = Linha { $line }: { $cause }
paste-nothing = Não há tabuleiro nem posição aqui.
paste-second = Aqui começa um segundo tabuleiro ou posição. Cole apenas um.
paste-side = Um lado tem de 1 a 255 casas, não { $side }.
paste-unplayable = Um tabuleiro precisa de pelo menos uma mina e uma casa segura.
paste-ragged = A fileira { $row } tem largura { $found }, mas o tabuleiro tem { $width }.
paste-cut-short = A posição termina após a fileira { $found } de { $height }.
paste-one-row = Uma fileira sozinha precisa de um cabeçalho, como 5x1x2. Não deixe linhas vazias entre as fileiras.
paste-heading-or-row = Isto pode ser o tamanho ou a primeira fileira. Ponha um cabeçalho como 3x3x2 acima de todas as fileiras.
paste-number = Depois dos dois-pontos deve vir um número inteiro.
paste-array = Uma matriz precisa de fileiras de códigos do Metasweeper entre colchetes emparelhados.
paste-symbol = “{ $symbol }” na coluna { $column } não é uma casa. Escreva de 0 a 8, H para oculta e F para bandeira; num tabuleiro, * para mina e um ponto para casa segura.
paste-open-or-hidden = “{ $symbol }” na coluna { $column } pode ser uma casa aberta ou oculta. Escreva 0 ou H.
paste-mine-or-hidden = “{ $symbol }” na coluna { $column } pode ser uma mina ou uma casa oculta. Escreva * ou H.
paste-mine-or-number = O 1 na coluna { $column } pode ser uma mina ou um número. Escreva * para mina.
paste-wrong-number = A coluna { $column } mostra { $shown }, mas o número de minas ao redor é { $actual }.
paste-mine-count = O número de minas no cabeçalho é { $given }, mas no tabuleiro é { $found }.
paste-link = O link está errado ou incompleto.
