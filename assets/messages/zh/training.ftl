## The names of patterns

pattern-single = 单个数字
pattern-numbers = { $name } 定式
pattern-pair = 两个数字
pattern-chain = 连锁推理
pattern-count = 数雷
pattern-guess = 如何猜雷

## The same as the $step of a sentence

simplest-single = 单个数字
simplest-numbers = { $name } 定式
simplest-pair = 两个数字结合
simplest-chain = 数字的连锁推理
simplest-count = 剩余雷数
simplest-reduced = { $step }（先减去已知的雷）

## A review

finding-title-blunder = 严重失误
finding-title-wrong-flag = 标错雷
finding-title-needless = 多余猜雷
finding-title-forced = 被迫猜雷
finding-title-opening-click = 开局试点
finding-title-stall = 停顿
finding-place = 第 { $number } 步，格子 { $cell }
finding-with-step = { $what }。最简单的思路：{ $step }。
finding-alone = { $what }。
findings-none = 没什么可指出的：没有失误、欠佳的猜测或长时间停顿。
findings-partial = 本局太长，未能评判每一步。
findings-wasted = 无效点击：{ $count }

## The $what of a finding, which has no full stop

finding-blunder = 你打开了确定是雷的格子
finding-bad-chord = 你在插错的旗旁双击，必然会踩雷
finding-wrong-flag = 你给没有雷的格子插了旗
finding-needless = 明明有安全格，你却冒了 { $risk } 的风险
finding-needless-lost = 明明有安全格，你却冒 { $risk } 的风险而失败
finding-needless-strict = 明明有安全格，你却猜了，这在严格对局中必定失败
finding-forced = 当时只能猜，但你冒了 { $risk } 的风险，而另一格只有 { $best }
finding-forced-lost = 当时只能猜，但你冒 { $risk } 的风险而失败，而另一格只有 { $best }
finding-bad-luck = 当时只能猜，只是运气不好：选风险 { $risk } 的格子是合理的
finding-opening-click = 你在开局试点时，因 { $risk } 的风险而失败
finding-stall = 这一步你花了 { $time }

## Puzzles

puzzle-find-safe = 打开一个确定安全的格子。
puzzle-find-guess = 没有确定安全的格子。请打开风险最低的一格。
puzzle-nudge-guess = 列出雷的每一种分布，数数每一格在多少种分布中是雷。
puzzle-safest = 最低风险为 { $risk }，位置已标出。
puzzle-right = 答对了。这里最简单的思路：{ $step }。
puzzle-right-guess = 答对了。没有风险低于 { $risk } 的格子。
missed-none = 对局中没看出的局面会在这里重现
missed-later = 今天没有，之后还有 { $count } 题
missed-due = 今天 { $count } 题

## What to work on

work-too-few = 对局太少，还无法判断：需要 { $needed } 局，现有 { $games } 局。
work-basis = 依据最近 { $games } 局，其中失败 { $lost } 局。
work-nothing = 最近 { $games } 局（失败 { $lost } 局）中，没有难住你的定式。
work-missed = 漏看：{ $count }
work-stalled = 停顿：{ $count }
losses-bad-luck = 运气不好
losses-needless = 多余猜雷
losses-blunders = 严重失误

## The daily board's calendar

day-won = 当天获胜
day-won-late = 事后获胜
day-won-helped = 借助辅助获胜
day-lost = 未获胜
day-unplayed = 未玩
day-future = 尚未开放
daily-next-in = { $hours } 小时 { $minutes } 分后更新
calendar-month = { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[other] 12月
    }
calendar-weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] 日
    }

## The parts of a daily's result, for sharing

share-daily = { app-name }每日挑战 { $date }
share-daily-won = { $time }获胜
share-daily-lost = 完成了 { $share }
share-daily-late = 事后补玩
share-daily-again = 非首次尝试
share-daily-streak = 连胜 { $days } 天

## The window

review = 复盘
review-try = 试试
puzzles-missed = 你的错题
puzzles-reviewing = 正在复盘最近的对局…
work-on = 提高方向
puzzle-find-move = 找出正解
puzzle-played = 方括号标出了你当时的走法。
puzzle-run = 连对 { $count } 题
puzzle-leave = 关闭谜题
puzzle-next = 下一题
puzzle-done = 完成
puzzle-answer = 答案
puzzle-proof = 证明
calendar = 日历
daily-past = { $date } 的棋盘：补玩不能接续连胜
daily-copy = 复制成绩
daily-days = 已玩：{ $played } · 事后获胜：{ $late }
daily-copy-short = 复制
moment-stall = 停顿
moment-wasted = 无效点击
