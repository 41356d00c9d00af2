## Where the clicks went

move-open = 開く { $cell }
move-flag = 旗 { $cell }
move-chord = 同時押し { $cell }
move-off-board = 盤外のクリック
fewest-clicks = 地雷の位置を知った上で見つけた最少クリック数：{ $count }
clicks-unused-flags = 同時押しに使わなかった旗のクリック：{ $count }
clicks-costly-chords = 直接開くより損な同時押しで増えたクリック：{ $count }
clicks-missed-chords = 同時押しで減らせたクリック：{ $count }
clicks-worst = 最大の損は{ $time }、{ $number }手目。実際は{ $count }回：{ $moves }
clicks-cheaper = { $count }回で済みました：{ $moves }
clicks-leave-out = どれも不要でした。
findings-only-clicks = ミスも悪い勘も長考もありませんが、クリックはまだ減らせます。

## Where the seconds went

time-part = { $time }（{ $share }）
time-split = ポインター移動：{ $moving }。安全なマスが見えている間の停止：{ $waiting }。その他：{ $rest }。
time-slowest = 最も手間取ったのは{ $pattern }（× { $count }）：普段の{ $usual }に対し、1回あたり{ $wait }。

## Habits

habit-unused-flags = 旗は同時押しに使うときだけ立てましょう。
habit-costly-chords = 旗と同時押しのほうが手数が多いなら、直接開きましょう。
habit-missed-chords = 一度に何マスも開くなら、同時押しを使いましょう。
habit-idle-clicks = 何も起きないクリックをなくしましょう。
habit-waiting = { $pattern }：普段の{ $usual }に対し、{ $wait }止まっています。一目でわかるようにしましょう。
habit-saving = { $advice }{ $games }ゲームから見て、{ $board }で1ゲームあたり約{ $time }縮まります。

## Times in the statistics

means-of-last = 直近{ $count }勝の平均
sum-of-levels = 3レベルの合計
best-by-bbbv = 3BV別ベストタイム

## The window

coach = クリックと時間
coach-note = 速くなるために内訳を見る
coach-back = ミスと勘
coach-back-note = 指摘に戻る
detour-key = クリックの種類を選ぶと、最も損した場面が出ます。バツ印は実際の手、大きな印はより少ない手順です。
way = 最少クリック：{ $count }
way-own = 実際は{ $clicks }回でした。
way-note = 地雷の位置を知った上での手順を、1手ずつ見られます。
way-next = 次：{ $step }
stats-times = タイム
chart-both-kinds = 取り込んだゲームも合わせて表示
chart-imported = 四角は取り込んだゲームです。
