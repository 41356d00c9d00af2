## Fair and strict games

setting-guesses = 猜雷
guesses-luck = 运气
guesses-fair = 公平
guesses-strict = 严格
guesses-forgiving = 猜雷一律安全
guesses-fair-note = 不得不猜时，你猜的格子必定安全。
guesses-strict-note = 被迫猜雷必定安全，多余猜雷必定失败。
guess-saved = 这次是被迫猜雷，所以安全。
guesses-saved = 获救的猜测：{ $count }
metric-saved = 获救
meaning-saved = 你被迫做出、由规则保证安全的猜测。每一处在棋盘上都有盾牌标记。
may-guess = 可以猜吗？
may-guess-short = 能猜？
may-guess-yes = 可以猜：除了确定是雷的格子，哪一格都安全。
may-guess-pocket = 不行，还能找到安全格。只有在其他格子永远帮不上忙的地方才可以猜，例如二选一。
may-guess-no = 不行，还能找到安全格。
verdict-needless = 当时不必猜。{ $verdict }
verdict-chord = 那次双击打开的格子不可能全都安全。
refused-clash = 公平或严格对局不能使用自定规则“{ $rule }”。
refused-too-large-to-judge = 公平或严格对局最多 { $cells } 格。
text-help-fair = g 询问是否可以猜。
text-needs-fair = 这需要以 --guesses fair 或 strict 开始游戏。
