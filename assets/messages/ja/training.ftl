## The names of patterns

pattern-single = 数字1つ
pattern-numbers = { $name }の定石
pattern-pair = 数字2つ
pattern-chain = 連鎖
pattern-count = 残り地雷数
pattern-guess = 勘の選び方

## The same as the $step of a sentence

simplest-single = 数字1つ
simplest-numbers = { $name }の定石
simplest-pair = 数字2つの組み合わせ
simplest-chain = 数字の連鎖
simplest-count = 残り地雷数
simplest-reduced = { $step }（既知の地雷を引いた形）

## A review

finding-title-blunder = 大悪手
finding-title-wrong-flag = 旗の間違い
finding-title-needless = 不要な勘
finding-title-forced = 必須の勘
finding-title-opening-click = 序盤のクリック
finding-title-stall = 長考
finding-place = { $number }手目、マス{ $cell }
finding-with-step = { $what }。最も簡単な手がかりは{ $step }でした。
finding-alone = { $what }。
findings-none = 指摘はありません。ミスも悪い勘も長考もなしです。
findings-partial = ゲームが長すぎて、すべての手は判定できませんでした。
findings-wasted = 無駄なクリック：{ $count }

## The $what of a finding, which has no full stop

finding-blunder = 地雷確定のマスを開きました
finding-bad-chord = 間違った旗の隣で同時押ししたため、必ず地雷が開く状況でした
finding-wrong-flag = 地雷のないマスに旗を立てました
finding-needless = 安全なマスがあるのに、{ $risk }の危険を冒しました
finding-needless-lost = 安全なマスがあるのに、{ $risk }の危険を冒して負けました
finding-needless-strict = 安全なマスがあるのに勘に頼りました。厳格のゲームでは必ず負けになります
finding-forced = 勘が必要でしたが、危険度{ $best }のマスがあるのに{ $risk }のマスを選びました
finding-forced-lost = 勘が必要でしたが、危険度{ $best }のマスがあるのに{ $risk }のマスを選んで負けました
finding-bad-luck = 勘が必要で、運がありませんでした。危険度{ $risk }は良い選択でした
finding-opening-click = 序盤の足がかりを探すクリックで、危険度{ $risk }のマスを引いて負けました
finding-stall = この手に{ $time }かかりました

## Puzzles

puzzle-find-safe = 確実に安全なマスを開きましょう。
puzzle-find-guess = 確実に安全なマスはありません。危険度が最も低いマスを開きましょう。
puzzle-nudge-guess = 地雷の配置をすべて思い浮かべ、各マスが何通りで地雷になるか数えましょう。
puzzle-safest = 危険度が最も低いのは印のマスで、{ $risk }です。
puzzle-right = 正解。最も簡単な手がかりは{ $step }でした。
puzzle-right-guess = 正解。危険度が{ $risk }より低いマスはありませんでした。
missed-none = ゲームで見落とした局面がここに出ます
missed-later = 今日はなし、今後{ $count }問
missed-due = 今日は{ $count }問

## What to work on

work-too-few = 判断には{ $needed }ゲーム必要ですが、まだ{ $games }ゲームです。
work-basis = 直近{ $games }ゲーム（うち{ $lost }敗）より。
work-nothing = 直近{ $games }ゲーム（うち{ $lost }敗）で、手間取った定石はありません。
work-missed = 見落とし：{ $count }
work-stalled = 長考：{ $count }
losses-bad-luck = 不運
losses-needless = 不要な勘
losses-blunders = 大悪手

## The daily board's calendar

day-won = 当日クリア
day-won-late = 後日クリア
day-won-helped = 補助でクリア
day-lost = 未クリア
day-unplayed = 未プレイ
day-future = 未公開
daily-next-in = 次の盤面まで{ $hours }時間{ $minutes }分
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
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[other] 日
    }

## The parts of a daily's result, for sharing

share-daily = { app-name } 日替わり { $date }
share-daily-won = { $time }でクリア
share-daily-lost = { $share }まで到達
share-daily-late = 後日プレイ
share-daily-again = 再挑戦
share-daily-streak = { $days }日連続

## The window

review = 振り返り
review-try = 挑戦
puzzles-missed = 見落とした局面
puzzles-reviewing = 最近のゲームを確認中…
work-on = 今後の課題
puzzle-find-move = 次の一手
puzzle-played = かっこは実際の手を示します。
puzzle-run = { $count }問連続
puzzle-leave = 問題を閉じる
puzzle-next = 次へ
puzzle-done = 完了
puzzle-answer = 答え
puzzle-proof = 証明
calendar = カレンダー
daily-past = { $date }の盤面：過去の分は連勝の対象外
daily-copy = 結果をコピー
daily-days = プレイ：{ $played } · 後日クリア：{ $late }
daily-copy-short = コピー
moment-stall = 長考
moment-wasted = 無駄クリック
