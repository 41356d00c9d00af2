## Where the clicks went

move-open = 打开 { $cell }
move-flag = 标雷 { $cell }
move-chord = 双击 { $cell }
move-off-board = 点在棋盘外
fewest-clicks = 已知雷位时找到的最少点击数：{ $count }
clicks-unused-flags = 未用于双击的标雷点击：{ $count }
clicks-costly-chords = 双击不如直接点开而多花的点击：{ $count }
clicks-missed-chords = 用双击本可省下的点击：{ $count }
clicks-worst = 最浪费的一处在 { $time }，第 { $number } 步。你点了 { $count } 次：{ $moves }
clicks-cheaper = { $count } 次就够了：{ $moves }
clicks-leave-out = 这些点击都不需要。
findings-only-clicks = 没有失误、欠佳的猜测或长时间停顿，但点击还能再省。

## Where the seconds went

time-part = { $time }（{ $share }）
time-split = 移动指针：{ $moving }。眼前有安全格却在等待：{ $waiting }。其余：{ $rest }。
time-slowest = 最耽误时间的是{ $pattern }（× { $count }）：每次 { $wait }，而你通常只需 { $usual }。

## Habits

habit-unused-flags = 只标之后要用来双击的雷。
habit-costly-chords = 如果标雷加双击更费点击，就直接点开格子。
habit-missed-chords = 能一次打开多格时就用双击。
habit-idle-clicks = 去掉没有作用的废点击。
habit-waiting = { $pattern }：你在这里要停 { $wait }，而通常只需 { $usual }。练到一眼看出吧。
habit-saving = { $advice }按 { $games } 局估算，在 { $board } 上每局约可省 { $time }。

## Times in the statistics

means-of-last = 最近 { $count } 场胜局的平均
sum-of-levels = 三级总成绩
best-by-bbbv = 各 3BV 的最佳成绩

## The window

coach = 点击与用时
coach-note = 想更快：看看都花在哪里
coach-back = 失误与猜雷
coach-back-note = 返回复盘要点
detour-key = 选择一类点击，查看最浪费的一处：叉号是你的走法，大标记是更省的走法。
way = 最少点击：{ $count }
way-own = 你点了 { $clicks } 次。
way-note = 逐步查看这种走法，它事先知道雷的位置。
way-next = 下一步：{ $step }
stats-times = 成绩
chart-both-kinds = 合并导入的和新的对局
chart-imported = 方块是导入的对局。
