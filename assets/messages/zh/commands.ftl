## The terminal game

text-goal-reveal = 打开所有没有雷的格子。
text-goal-flags = 先打开一格，然后恰好标出所有雷。
text-goal-either = 打开所有没有雷的格子，或恰好标出所有雷。
text-help = “行 列”开格，“f 行 列”插旗或拔旗，“c 行 列”双击，h 提示，? 帮助，q 退出。
text-help-cheat = x 显示整个棋盘，r 显示每格的行列号。
text-start-at = 本局从 { $cell } 开始：请先打开该格。
text-round = 第 { $round } 回合。剩余雷数：{ $mines }。
text-won = 你用 { $rounds } 回合获胜！
text-lost = 你在 { $rounds } 回合后失败：{ $cell } 是雷。
text-quit = 已在 { $rounds } 回合后退出。
text-aided = { $ending }本局使用了辅助。
text-marked-numbers = 标出的数字：{ $list }
text-marked-cells = 标出的格子：{ $list }
text-unreadable = 这不是有效的走法。请输入行和列，如 1 2，或输入 ? 查看帮助。
text-long-line = 这一行太长，不是有效的走法。
text-outside = 该格超出范围：行为 1 至 { $rows }，列为 1 至 { $columns }。
text-already-open = { $cell } 已经打开。
text-flagged = { $cell } 插着旗。请先用 f { $cell } 拔掉。
text-idle-chord = { $cell } 无法双击：须是已打开的数字，旗已插齐，且周围还有格子可开。
text-needs-cheat = 这需要以 --cheat 开始游戏。
text-no-mines-yet = 打开第一格时才会布雷。
text-no-window = 此版本没有窗口，游戏将在终端中进行。

## Other commands

backup-exported = 已导出 { $games } 局。
records-empty = 还没有对局。
records-games = 历史对局数：{ $count }
records-daily = 每日挑战连胜：{ $days }
records-none-count = 只有辅助对局、重玩和练习。
records-not-won = 失败 { $lost } 局，放弃 { $abandoned } 局。
records-won = { $played } 局中获胜 { $won } 局（{ $rate }%）。
records-streak = 当前连胜 { $now }，最长 { $longest }。
autoplay-seeded = { $board }，种子从 { $seed } 起
autoplay-result = { $board }：{ $played } 局中获胜 { $won } 局，胜率 { $rate }%（95% 置信区间 { $low }% 至 { $high }%）
report-board = 棋盘
report-result = 结果
report-won = 胜利
report-lost = 失败
report-unfinished = 未完成
report-estimate = 预计
report-efficiency = 效率
report-clicks = 左键 { $left }，右键 { $right }，双击 { $chords }

## What is wrong with a file

fault-missing = 文件不存在
fault-denied = 没有读取权限
fault-folder = 这是文件夹，不是文件
fault-device = 这是管道或设备，不是文件
fault-too-large = 文件太大：上限为 { $megabytes } MB
fault-not-text = 不是 UTF-8 或带字节顺序标记的 UTF-16 文本文件
fault-unknown-kind = 不是录像（EVF、AVF、RMV、MVF、RAWVF），也不是棋盘（MBF，或由 * 和 . 组成的行）
fault-backup = 这是备份，不是棋盘或录像：请改用导入
fault-archive = 这是压缩包：请先解压，再打开或导入其中的文件
fault-several-games = 这是多局合集（EVFS）：请导入后从历史中打开
fault-no-mines = 其棋盘没有雷，无法游玩
unwritten-extension = 录像的文件名须以 .evf 或 .rawvf 结尾，棋盘须以 .mbf 或 .txt 结尾
unwritten-no-moves = 没有任何操作，无法生成录像：请将棋盘存为 .mbf 或 .txt
unwritten-house-rule = 其他程序无法回放使用这些规则的对局：只能保存棋盘
backup-foreign = 这不是扫雷的备份
backup-newer = 它由更新版本的游戏生成
backup-unsaved = 其中的对局未能保存
backup-unread = 有些数据无法读取，未包含在备份中
backup-left-out = 备份最大为 { $megabytes } MB，因此略去了最早的 { $count } 个录像
backup-cut-short = 备份不完整，只导入了开头部分
backup-damaged = 已跳过备份中损坏的 { $count } 行
backup-dropped = 备份中有 { $count } 个录像或其他部分未能保存
