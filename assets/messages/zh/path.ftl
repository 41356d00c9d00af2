## The path

path-go-on = 继续
path-board = 第 { $number } / { $count } 关
path-endless = 新棋盘
path-task = 扫完本局。不需要猜，未经证明的走法会被拒绝。
path-best = 完美
path-best-note = 每一步都有依据，也没有用提示。
path-done = 已通关
path-star-note = 没有被拒的走法且不用提示，即可得星。
path-refusals = 被拒：{ $count }
path-hints = 提示：{ $count }
path-previous = 上一关
path-another = 再来一局同类的
path-leave = 关闭棋盘
path-none-found = 这次没有找到棋盘，请重试。
path-chapter = 章节
path-drill = 练习
path-spoken = 已完成 { $done } / { $count }，星数：{ $stars }

## Pencil marks

pencil = 铅笔
pencil-marks = 铅笔标记
pencil-suppose = 假设是雷或安全
pencil-if = 假设
pencil-tint = 涂色
pencil-wipe = 擦除
pencil-wipe-all = 擦除所有铅笔标记
pencil-down = 放下铅笔
pencil-suppose-how = 按一下格子表示“假设是雷”，再按表示“假设安全”。不影响对局。
pencil-tint-how = 按格子涂色，按按钮换颜色。不影响对局。
