theme-molehill = モグラ塚

skin-not-bmp = Minesweeper Xのスキン（BMP画像）ではありません。
skin-damaged = BMP画像が壊れているか、途中で切れています。
skin-wrong-size = この画像は{ $width } × { $height }ピクセルですが、Minesweeper Xのスキンは144 × 122です。

paste-line = テキストの{ $line }行目：{ $cause }
paste-nothing = 盤面も局面も見つかりません。
paste-second = ここから2つ目の盤面か局面が始まっています。1つだけ貼り付けてください。
paste-side = 1辺は1～255マスです。{ $side }にはできません。
paste-unplayable = 盤面には地雷と安全なマスが1つずつ以上必要です。
paste-ragged = { $row }行目の幅は{ $found }ですが、盤面の幅は{ $width }です。
paste-cut-short = 局面が{ $height }行中{ $found }行で終わっています。
paste-one-row = 1行だけの場合は 5x1x2 のような見出しが必要です。行の間に空行は入れられません。
paste-heading-or-row = サイズか1行目か区別できません。先頭に 3x3x2 のような見出しを付けてください。
paste-number = コロンの後には整数が必要です。
paste-array = 配列には、対応する角かっこで囲んだMetasweeperのコードの行が必要です。
paste-symbol = { $column }列目の「{ $symbol }」はマスとして読めません。0～8、未開はH、旗はFと書きます。盤面では地雷は *、安全なマスはピリオドです。
paste-open-or-hidden = { $column }列目の「{ $symbol }」は開いたマスか未開マスか区別できません。0かHと書いてください。
paste-mine-or-hidden = { $column }列目の「{ $symbol }」は地雷か未開マスか区別できません。* かHと書いてください。
paste-mine-or-number = { $column }列目の1は地雷か数字か区別できません。地雷は * と書いてください。
paste-wrong-number = { $column }列目は{ $shown }ですが、周りの地雷は{ $actual }個です。
paste-mine-count = 見出しの地雷数は{ $given }ですが、盤面には{ $found }個あります。
paste-link = リンクが間違っているか、欠けています。
