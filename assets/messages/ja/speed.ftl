## Records and recent form

style-any = 全ゲーム
style-no-flags = 旗なし
record-new = 新記録：{ $list }
record-without-flags = { $measure }（旗なし）
recent-wins = 直近{ $count }戦の勝利
today-best = 最速タイム
today-mean-time = 平均タイム
today-mean-speed = 平均3BV/s
today-mean-efficiency = 平均効率

## Charts

span-today = 今日
span-week = 7日
span-month = 30日
span-year = 1年
span-all = 全期間
chart-win-rate = 勝率
chart-too-few = この期間はゲームが少なく、グラフにできません。
chart-wins = 勝利（日時順）、{ $dates }
chart-games = ゲーム（日時順）、{ $dates }
chart-lower-is-better = 低いほど高速。
chart-higher-is-better = 高いほど良好。
chart-points = 各点は{ $count }件の平均。
chart-line = 線は直近{ $count }件の平均。

## The history

filter-all = 全部
sort-date = 日付
mark-no-flags = 旗なし
mark-paused = 中断あり
mark-imported = 取り込み
mark-unknown-mode = モード不明

## Importing replays

import-refused = 取り込めないファイル：{ $count }件。
import-mended = 復元したリプレイ：{ $count }件。
import-unsaved = 未保存：{ $count }件。空きを作り、同じファイルをもう一度取り込んでください。
import-more = ほか{ $count }件。
fault-not-importable = マインスイーパーのバックアップでもリプレイ（EVF、AVF、RMV、MVF、RAWVF）でもありません
fault-not-started = マスが1つも開かれておらず、取り込むゲームがありません
fault-no-replays = フォルダーにリプレイ（EVF、AVF、RMV、MVF、RAWVF）がありません

## The end of a race

race-won = リプレイに{ $gap }差で勝ちました。
race-lost = リプレイに{ $gap }差で負けました。
race-tied = リプレイと同着です。
race-outlasted = あなたは完走し、リプレイは{ $rival }で止まりました。
race-further = リプレイの{ $rival }を超え、{ $own }まで進みました。
race-out-ahead = { $own }で脱落。リプレイより{ $gap }先行していました。
race-out-behind = { $own }で脱落。リプレイより{ $gap }遅れていました。

## The window

records = 記録
chart-of = グラフ：{ $what }
chart-over = 期間：{ $span }
history-all = 全ゲーム…
history-none = 条件に合うゲームがありません。
history-place = { $first }–{ $last } / { $count }
history-slider = リスト内の位置
filter-ending = 結果：{ $which }
order-newest = 新しい順
order-oldest = 古い順
order-largest = 大きい順
order-smallest = 小さい順
order-best = 良い順
order-worst = 悪い順
import-replays = リプレイ取り込み…
import-replays-note = ほかのソフトのゲームを履歴に加えられます。ここでの記録とは別扱いです。
import-running = { $name }を取り込み中…
race = 競争
race-start = リプレイと競争
race-leave = 競争をやめる
race-you = 自分
help-levels = 3つのレベル
setting-live-counters = カウンター表示
setting-live-counters-note = 1/100秒のタイム、クリック数、効率、3BV/sを盤面の横に表示します。
setting-instant-restart = 負けたらすぐ再開
setting-instant-restart-note = 負けたゲームも、振り返りとともに履歴に残ります。
