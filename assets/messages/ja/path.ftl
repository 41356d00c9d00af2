## The path

path-go-on = 進む
path-board = 盤面 { $number } / { $count }
path-endless = 新しい盤面
path-task = クリアしましょう。勘は不要で、証明できない手は却下されます。
path-best = 完璧
path-best-note = ヒントなしで、すべての手を証明できました。
path-done = クリア
path-star-note = 却下もヒントもなしでクリアすると星が付きます。
path-refusals = 却下：{ $count }
path-hints = ヒント：{ $count }
path-previous = 前へ
path-another = 似た盤面をもう1つ
path-leave = 盤面を閉じる
path-none-found = 盤面が見つかりませんでした。もう一度どうぞ。
path-chapter = 章
path-drill = 練習
path-spoken = { $count }面中{ $done }面クリア、星{ $stars }個

## Pencil marks

pencil = メモ
pencil-marks = メモ書き
pencil-suppose = 地雷／安全と仮定
pencil-if = 仮定
pencil-tint = 色
pencil-wipe = 消去
pencil-wipe-all = メモをすべて消す
pencil-down = メモを終える
pencil-suppose-how = マスを1回押すと「地雷なら」、もう1回で「安全なら」。手は進みません。
pencil-tint-how = マスを押すと色が付き、ボタンで色が変わります。手は進みません。
