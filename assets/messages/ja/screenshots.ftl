## Why a picture gives no position

picture-unknown-kind = PNG、JPEG、WebP、BMPの画像ではありません
picture-damaged = 画像が壊れているか、途中で切れています
picture-too-large = 画像が大きすぎます（{ $width } × { $height }）。上限は{ $limit }メガピクセルです
picture-no-board = 画像にマインスイーパーの盤面が見つかりません

## The scan command

scan-unsure = 次のマスは誤読の可能性があります：{ $list }。各グループから1マスの中身を指定してください。例：minesweeper scan PICTURE --cell { $example }=H
scan-offer = このサイズの地雷数は通常{ $mines }個です。その通りなら指定してください：minesweeper scan PICTURE --mines { $mines }
scan-cut-off = 盤面が画像の外に続いている可能性があるため、その端の数字は未開マスとして扱います。盤面全体が写っているなら、scan に --whole を付けてください
scan-count-of-part = 盤面が画像の外に続いている可能性があるため、地雷数は使えません。盤面全体が写っているなら、scan に --whole を付けてください
scan-count-too-high = 地雷数はマスの数（{ $cells }）を超えられません

## The window

picture = 画像
picture-open = スクショを開く
picture-open-note = どのマインスイーパーでも可。貼り付けもできます。画像は外部に送られません。
picture-reading = 画像を読み取り中…
picture-refused = その画像は読み取れません
picture-question = このマスは何ですか？
picture-question-note = 答えは同じ見た目のマスすべて（{ $alike }個）に適用されます。地雷は未開扱いです。残り{ $left }問。
picture-compare = 画像と見比べる
picture-check = 盤面全体が枠に入っていますか？違えば枠の辺を動かしてください。
picture-whole = 盤面全体
picture-part = 一部だけ
picture-size = { $width } × { $height }と読みました。誤りは盤面で直せます。
picture-cut-off = 盤面が切れているため、切れ目沿いの数字は除きます。
picture-edge = その辺はこれ以上動かせません。
picture-mines = 地雷数を{ $mines }にする
picture-mines-note = このサイズの標準です。実際のゲームと比べてください。
side-left = 左
side-top = 上
side-right = 右
side-bottom = 下
