## Hints

marked-safe = 标出的格子是安全的
marked-mines = 标出的格子是雷
hint-steps-safe = 经过几步推理可知，{ marked-safe }。
hint-steps-mines = 经过几步推理可知，{ marked-mines }。
hint-count-safe = 通过数雷可知，{ marked-safe }。
hint-count-mines = 通过数雷可知，{ marked-mines }。
hint-known = 已显示凭单个数字就能确定的雷。
hint-open = 现在打开标出的格子。
hint-flag = 现在给标出的格子插旗。
tease-clues = 看看标出的数字。再问一次可得答案。
tease-count = 看看标出的数字和剩余雷数。再问一次可得答案。
tease-only-count = 看看剩余雷数。再问一次可得答案。
tease-wrong-flag = 标出的数字证明有旗插错了。再问一次可知是哪面。
tease-wrong-flag-count = 标出的数字和剩余雷数证明有旗插错了。再问一次可知是哪面。
advice-guess = 没有确定安全的格子。标出的格子是最佳猜测，风险为 { $risk }。
advice-rough-guess = 局面太大，无法完全算清。标出的格子只是猜测，风险约为 { $risk }。
advice-done = 没有可找的了。
verdict-mine = 由数字可以推出，你打开的格子是雷。
verdict-mine-by-count = 由剩余雷数可以推出，你打开的格子是雷。
verdict-safe = 当时 { $cell } 是可以打开的安全格。
verdict-safe-by-count = 由剩余雷数可以推出 { $cell } 是安全格。
verdict-guess = 当时只能猜。你选的格子风险为 { $risk }，而 { $cell } 只有 { $best }。
verdict-fair-guess = 当时只能猜，选风险 { $risk } 的格子是合理的。
verdict-unsettled = 没有找到安全的走法，但局面太大，无法断定。
verdict-wrong-flag = { $list } 的旗插错了。{ $verdict }
why-open = 该格已经打开。
why-unknown = 此格可能是雷也可能安全：两种分布都成立。有雷的概率为 { $risk }。
why-unknown-rough = 此格可能是雷也可能安全：两种分布都成立。有雷的概率约为 { $risk }。
why-too-big = 没有找到证明，但局面太大，无法断定。有雷的概率约为 { $risk }。
conflict-numbers = { $clues ->
        [1] 标出的数字周围未开的格子太少。
       *[other] 标出的数字不可能同时成立。
    }
conflict-count = 标出的数字与雷数不符。
conflict-no-room = 雷数多于未开的格子数。
study-any-count = 雷数未知时，证明对任何雷数都成立，概率则假定 { $share } 的格子是雷。
percent = { $value }%

## The steps of a proof

proof-safe = { $cells ->
        [1] { $group } 是安全的
       *[other] { $group } 都是安全的
    }
proof-mines = { $cells ->
        [1] { $group } 是雷
       *[other] { $group } 都是雷
    }
proof-would-be-safe = { $cells ->
        [1] { $group } 就会是安全的
       *[other] { $group } 就都会是安全的
    }
proof-would-be-mines = { $cells ->
        [1] { $group } 就会是雷
       *[other] { $group } 就都会是雷
    }
proof-so-many-mines = { $count } 颗雷
proof-and = { $first } 和 { $last }
proof-pattern = { $pattern } 定式：{ $sentence }
proof-reduced-pattern = 减去已知雷后是 { $pattern } 定式：{ $sentence }
proof-known = 凭单个数字就能确定的雷：{ $list }
proof-lift = 请拔掉插错的旗。
proof-zero = { $takers } 周围没有雷，所以 { $result }。
proof-full = { $supposed ->
        [1] 这样 { $takers } 的雷就齐了，所以 { $result }。
       *[other] { $takers } 的雷已经齐了，所以 { $result }。
    }
proof-no-choice = { $supposed ->
        [1] 这样 { $givers } 还差 { $need }，又没有别的格子可放，所以 { $result }。
       *[other] { $givers } 还差 { $need }，又没有别的格子可放，所以 { $result }。
    }
proof-no-choices = { $supposed ->
        [1] 这样 { $givers } 剩下的格子就恰好只够放所差的雷，所以 { $result }。
       *[other] { $givers } 剩下的格子恰好只够放所差的雷，所以 { $result }。
    }
proof-pair-safe = { $givers } 在 { $shared } 中必有 { $room }，这正好满足 { $takers }，所以 { $result }。
proof-pair-mines = { $givers } 还差 { $need }，但 { $takers } 只允许 { $shared } 中最多有 { $room }，所以 { $result }。
proof-pair-full = { $givers } 还差 { $need }，但 { $takers } 不允许 { $shared } 中再有雷，所以 { $result }。
proof-two-takers-safe = 若 { $group } 中有雷，受 { $takers } 所限，{ $givers } 的雷就凑不够，所以 { $result }。
proof-two-takers-mines = { $givers } 还差 { $need }，但它与 { $takers } 共有的格子最多只能有 { $room }，所以 { $result }。
proof-two-givers-safe = { $givers } 合起来必有 { $room }与 { $takers } 相邻，这正好满足它，所以 { $result }。
proof-two-givers-mines = { $givers } 共差 { $need }，但其中最多只能有 { $room }与 { $takers } 相邻，所以 { $result }。
proof-suppose = 假设 { $result }。
proof-suppose-also = 再假设 { $result }。
proof-supposing = 仍假设 { $supposed }。{ $sentence }
proof-overfull = 但这样 { $takers } 周围的雷就太多了，所以 { $result }。
proof-unfillable = 但这样 { $givers } 剩下的格子就不够放雷了，所以 { $result }。
proof-pair-clash = 但这样 { $givers } 在 { $shared } 中需要的雷就超过了 { $takers } 允许的数量，所以 { $result }。
proof-clash = 但这样一来，要满足 { $givers }，{ $takers } 周围的雷就太多了，所以 { $result }。
proof-sum = 还有 { $left } 颗雷没找到。{ $terms }。{ $ending }
proof-holds = { $mines ->
        [0] { $group } 中没有雷
       *[other] { $group } 中恰有 { $mines } 颗
    }
proof-holds-at-least = { $group } 中至少有 { $mines } 颗
proof-holds-at-most = { $group } 中最多有 { $mines } 颗
proof-sum-safe = 这已是全部的雷，所以 { $result }。
proof-sum-mines = 其余的雷恰好填满其他未开的格子，所以 { $result }。
proof-none-left = 所有的雷都已有着落，所以 { $result }。
proof-as-many-left = 未开的格子与还没找到的雷恰好一样多，所以 { $result }。
proof-too-many = 但这样就超过了棋盘的总雷数，所以 { $result }。
proof-too-few = 但这样剩下的格子就放不下其余的雷了，所以 { $result }。
proof-at-once = 数字 { $numbers } 要同时成立，只有一种可能：{ $result }。
proof-at-once-count = 数字 { $numbers } 要与雷数相符，只有一种可能：{ $result }。
proof-cells-beside = { $cells }（与 { $numbers } 相邻）

## The `solve` command

solve-impossible = 无解：{ $reason }
solve-none = 无
# Latin letters, since wide characters would break the grid.
solve-safe-cell = OK
solve-safe = 安全：{ $list }
solve-mines = 雷：{ $list }
solve-best-safe = 最佳：{ $cell }，安全
solve-best-guess = 最佳：{ $cell }，有雷的概率为 { $risk }
solve-hint = { $list } 的提示：
solve-conflict = 相互矛盾的数字：{ $list }
solve-why = { $cell } 的理由：
solve-if-mine = 若 { $cell } 是雷：
solve-if-safe = 若 { $cell } 安全：
solve-estimated = 难以精确计算：概率为估算值，证明可能有遗漏
