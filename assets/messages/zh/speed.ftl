## Records and recent form

style-any = 所有对局
style-no-flags = 盲扫
record-new = 新纪录：{ $list }
record-without-flags = { $measure }（盲扫）
recent-wins = 近 { $count } 局胜场
today-best = 最佳成绩
today-mean-time = 平均用时
today-mean-speed = 平均 3BV/s
today-mean-efficiency = 平均效率

## Charts

span-today = 今天
span-week = 7 天
span-month = 30 天
span-year = 一年
span-all = 全部
chart-win-rate = 胜率
chart-too-few = 此时段对局太少，无法绘图。
chart-wins = 胜局按先后排列，{ $dates }
chart-games = 对局按先后排列，{ $dates }
chart-lower-is-better = 越低越快。
chart-higher-is-better = 越高越好。
chart-points = 每个点是 { $count } 局的平均。
chart-line = 曲线是最近 { $count } 局的平均。

## The history

filter-all = 全部
sort-date = 日期
mark-no-flags = 盲扫
mark-paused = 暂停过
mark-imported = 导入
mark-unknown-mode = 模式未知

## Importing replays

import-refused = 被拒的文件：{ $count } 个。
import-mended = 补回缺失的录像：{ $count } 个。
import-unsaved = 未保存：{ $count } 个。请腾出空间，再导入同样的文件。
import-more = 另有 { $count } 个。
fault-not-importable = 不是扫雷的备份或录像（EVF、AVF、RMV、MVF、RAWVF）
fault-not-started = 其中没有打开任何格子，没有可导入的对局
fault-no-replays = 文件夹中没有录像（EVF、AVF、RMV、MVF、RAWVF）

## The end of a race

race-won = 你比录像快了 { $gap }。
race-lost = 录像比你快了 { $gap }。
race-tied = 与录像不分胜负。
race-outlasted = 你扫完了，录像止步于 { $rival }。
race-further = 你走得更远：{ $own }，录像为 { $rival }。
race-out-ahead = 止步于 { $own }，当时领先录像 { $gap }。
race-out-behind = 止步于 { $own }，当时落后录像 { $gap }。

## The window

records = 纪录
chart-of = 图表：{ $what }
chart-over = 时段：{ $span }
history-all = 所有对局…
history-none = 没有符合筛选条件的对局。
history-place = { $first }–{ $last } / { $count }
history-slider = 列表位置
filter-ending = 结果：{ $which }
order-newest = 最新在前
order-oldest = 最早在前
order-largest = 最大在前
order-smallest = 最小在前
order-best = 最好在前
order-worst = 最差在前
import-replays = 导入录像…
import-replays-note = 其他程序中的对局可以加入历史，但与这里创下的纪录分开计算。
import-running = 正在导入 { $name }…
race = 竞速
race-start = 与此录像竞速
race-leave = 退出竞速
race-you = 你
help-levels = 三个级别
setting-live-counters = 实时计数器
setting-live-counters-note = 在棋盘旁显示用时（精确到百分之一秒）、点击数、效率和 3BV/s。
setting-instant-restart = 踩雷后立即重开
setting-instant-restart-note = 失败的对局及其复盘仍保留在历史中。
