## The terminal game

text-goal-reveal = 地雷のないマスをすべて開いてください。
text-goal-flags = まず1マス開き、すべての地雷にだけ旗を立ててください。
text-goal-either = 地雷のないマスをすべて開くか、すべての地雷にだけ旗を立ててください。
text-help = 「行 列」で開く、「f 行 列」で旗の付け外し、「c 行 列」で同時押し、hでヒント、?でヘルプ、qで終了。
text-help-cheat = xで盤面全体を、rで各マスの行と列を表示します。
text-start-at = この盤面は{ $cell }から始まります。まずそのマスを開いてください。
text-round = { $round }手目。残り地雷：{ $mines }。
text-won = { $rounds }手でクリア！
text-lost = { $rounds }手で失敗：{ $cell }は地雷でした。
text-quit = { $rounds }手で終了しました。
text-aided = { $ending }補助ありのゲームでした。
text-marked-numbers = 印の数字：{ $list }
text-marked-cells = 印のマス：{ $list }
text-unreadable = 手として読めません。1 2 のように行と列を入力してください。?でヘルプが出ます。
text-long-line = 入力が長すぎて、手として読めません。
text-outside = 範囲外のマスです。行は1～{ $rows }、列は1～{ $columns }です。
text-already-open = { $cell }はもう開いています。
text-flagged = { $cell }には旗があります。先に f { $cell } で外してください。
text-idle-chord = { $cell }では同時押しできません。旗がそろい、開くマスが残っている数字が必要です。
text-needs-cheat = --cheat で始めたゲームでのみ使えます。
text-no-mines-yet = 地雷は最初のマスを開くときに配置されます。
text-no-window = このビルドにはウィンドウがないため、この端末でプレイします。

## Other commands

backup-exported = 書き出し：{ $games }件。
records-empty = まだゲームがありません。
records-games = 履歴のゲーム数：{ $count }
records-daily = 日替わりの連勝：{ $days }
records-none-count = 補助あり、再挑戦、練習のゲームのみです。
records-not-won = 敗北{ $lost }、放棄{ $abandoned }。
records-won = { $played }戦{ $won }勝（{ $rate }%）。
records-streak = 現在{ $now }連勝、最高{ $longest }連勝。
autoplay-seeded = { $board }、シード{ $seed }から
autoplay-result = { $board }で{ $played }戦{ $won }勝：{ $rate }%（95%信頼区間 { $low }%～{ $high }%）
report-board = 盤面
report-result = 結果
report-won = 勝利
report-lost = 敗北
report-unfinished = 未完了
report-estimate = 予想
report-efficiency = 効率
report-clicks = 左{ $left }、右{ $right }、同時押し{ $chords }

## What is wrong with a file

fault-missing = ファイルが存在しません
fault-denied = 読み取り権限がありません
fault-folder = ファイルではなくフォルダーです
fault-device = ファイルではなくパイプかデバイスです
fault-too-large = ファイルが大きすぎます。上限は{ $megabytes } MBです
fault-not-text = UTF-8またはBOM付きUTF-16のテキストファイルではありません
fault-unknown-kind = リプレイ（EVF、AVF、RMV、MVF、RAWVF）でも盤面（MBF、または * と . の行）でもありません
fault-backup = 盤面やリプレイではなくバックアップです。取り込みを使ってください
fault-archive = 圧縮ファイルです。展開してから、中のファイルを開くか取り込んでください
fault-several-games = 複数ゲームのセット（EVFS）です。取り込んでから履歴で開いてください
fault-no-mines = 盤面に地雷がないため、プレイできません
unwritten-extension = 名前の末尾は、リプレイなら .evf か .rawvf、盤面なら .mbf か .txt にしてください
unwritten-no-moves = 手が1つもないためリプレイにできません。盤面を .mbf か .txt で保存してください
unwritten-house-rule = このルールのゲームはほかのソフトで再生できません。保存できるのは盤面だけです
backup-foreign = マインスイーパーのバックアップではありません
backup-newer = 新しい版のゲームで作られています
backup-unsaved = 中のゲームを保存できませんでした
backup-unread = 読み込めなかったデータはバックアップに含まれていません
backup-left-out = バックアップの上限は{ $megabytes } MBのため、古いリプレイを{ $count }件省きました
backup-cut-short = バックアップが途中で切れているため、先頭部分だけ取り込みました
backup-damaged = バックアップの壊れた行を{ $count }行飛ばしました
backup-dropped = バックアップ内のリプレイなど{ $count }件を保存できませんでした
