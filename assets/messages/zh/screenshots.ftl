## Why a picture gives no position

picture-unknown-kind = 不是 PNG、JPEG、WebP 或 BMP 图片
picture-damaged = 图片已损坏或不完整
picture-too-large = 图片太大：尺寸为 { $width } × { $height }，上限为 { $limit } 百万像素
picture-no-board = 图片中没有找到扫雷棋盘

## The scan command

scan-unsure = 这些格子可能识别有误：{ $list }。请指明每组中某一格的内容，例如：minesweeper scan PICTURE --cell { $example }=H
scan-offer = 此尺寸的棋盘通常有 { $mines } 颗雷。如果本局也是，请确认：minesweeper scan PICTURE --mines { $mines }
scan-cut-off = 棋盘可能超出了图片边缘，因此该边缘上的数字按未开的格子处理。如果棋盘是完整的，请给 scan 加上 --whole
scan-count-of-part = 棋盘可能超出了图片边缘，因此无法使用其雷数。如果棋盘是完整的，请给 scan 加上 --whole
scan-count-too-high = 雷数不能多于格子数（{ $cells }）

## The window

picture = 图片
picture-open = 打开截图
picture-open-note = 任何扫雷的截图都行，也可以粘贴。图片不会离开本设备。
picture-reading = 正在识别图片…
picture-refused = 无法识别该图片
picture-question = 这一格是什么？
picture-question-note = 你的回答适用于所有相似的格子，共 { $alike } 格。雷算作未开。剩余问题：{ $left }。
picture-compare = 与图片对照
picture-check = 整个棋盘都在框内吗？如果不是，请移动框的边。
picture-whole = 完整棋盘
picture-part = 只是局部
picture-size = 识别为 { $width } × { $height }。有错的格子可在棋盘上修改。
picture-cut-off = 棋盘被截断，因此略去了截断处的数字。
picture-edge = 这条边不能再移动了。
picture-mines = 将雷数设为 { $mines }
picture-mines-note = 这是此尺寸的常见雷数，请与你的游戏核对。
side-left = 左
side-top = 上
side-right = 右
side-bottom = 下
