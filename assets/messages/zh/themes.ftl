theme-molehill = 鼹鼠丘

skin-not-bmp = 这不是 Minesweeper X 皮肤，皮肤应为 BMP 图片。
skin-damaged = BMP 图片已损坏或不完整。
skin-wrong-size = 此图片为 { $width } × { $height } 像素，而 Minesweeper X 皮肤应为 144 × 122。

paste-line = 文本第 { $line } 行：{ $cause }
paste-nothing = 这里没有棋盘或局面。
paste-second = 这里开始了第二个棋盘或局面。请只粘贴一个。
paste-side = 边长应为 1 至 255 格，而不是 { $side }。
paste-unplayable = 棋盘至少要有一颗雷和一个安全格。
paste-ragged = 第 { $row } 行宽 { $found } 格，但棋盘宽 { $width } 格。
paste-cut-short = 局面应有 { $height } 行，但到第 { $found } 行就结束了。
paste-one-row = 只有一行时需要标题行，如 5x1x2。各行之间不能有空行。
paste-heading-or-row = 这可能是尺寸，也可能是第一行。请在最上方加上 3x3x2 这样的标题行。
paste-number = 冒号后面必须是整数。
paste-array = 数组须由元扫雷（Metasweeper）的代码行组成，且方括号要配对。
paste-symbol = 第 { $column } 列的“{ $symbol }”不是格子。请写 0 至 8，H 表示未开，F 表示旗；棋盘中用 * 表示雷，用点表示安全格。
paste-open-or-hidden = 第 { $column } 列的“{ $symbol }”可能是已开或未开的格子。请写 0 或 H。
paste-mine-or-hidden = 第 { $column } 列的“{ $symbol }”可能是雷或未开的格子。请写 * 或 H。
paste-mine-or-number = 第 { $column } 列的 1 可能是雷或数字。雷请写 *。
paste-wrong-number = 第 { $column } 列显示 { $shown }，但它周围有 { $actual } 颗雷。
paste-mine-count = 标题行中的雷数是 { $given }，但棋盘上有 { $found } 颗。
paste-link = 链接有误或不完整。
