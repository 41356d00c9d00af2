## Hints

marked-safe = 印のマスは安全
marked-mines = 印のマスは地雷
hint-steps-safe = 数段階の推理で、{ marked-safe }だとわかります。
hint-steps-mines = 数段階の推理で、{ marked-mines }だとわかります。
hint-count-safe = 地雷を数えると、{ marked-safe }だとわかります。
hint-count-mines = 地雷を数えると、{ marked-mines }だとわかります。
hint-known = 数字1つで決まる地雷を表示しています。
hint-open = 印のマスを開きましょう。
hint-flag = 印のマスに旗を立てましょう。
tease-clues = 印の数字に注目。もう一度聞くと答えが出ます。
tease-count = 印の数字と残り地雷数に注目。もう一度聞くと答えが出ます。
tease-only-count = 残り地雷数に注目。もう一度聞くと答えが出ます。
tease-wrong-flag = 印の数字から、間違った旗があるとわかります。もう一度聞くと場所が出ます。
tease-wrong-flag-count = 印の数字と残り地雷数から、間違った旗があるとわかります。もう一度聞くと場所が出ます。
advice-guess = 確実に安全なマスはありません。勘なら印のマスが最善で、危険度は{ $risk }です。
advice-rough-guess = 局面が大きすぎて読み切れません。印のマスは勘の候補で、危険度は約{ $risk }です。
advice-done = もう探すものはありません。
verdict-mine = 開いたマスは、数字から地雷だとわかるマスでした。
verdict-mine-by-count = 開いたマスは、残り地雷数から地雷だとわかるマスでした。
verdict-safe = { $cell }に安全なマスがありました。
verdict-safe-by-count = 残り地雷数から、{ $cell }は安全だとわかりました。
verdict-guess = 勘が必要な場面でした。選んだマスの危険度は{ $risk }ですが、{ $cell }なら{ $best }でした。
verdict-fair-guess = 勘が必要な場面で、危険度{ $risk }は良い選択でした。
verdict-unsettled = 安全な手は見つかりませんでしたが、局面が大きすぎて断定できません。
verdict-wrong-flag = { $list }の旗が間違いでした。{ $verdict }
why-open = そのマスはもう開いています。
why-unknown = このマスは確定しません。どちらの配置も成り立ちます。地雷の確率は{ $risk }です。
why-unknown-rough = このマスは確定しません。どちらの配置も成り立ちます。地雷の確率は約{ $risk }です。
why-too-big = 証明は見つかりませんでしたが、局面が大きすぎて断定できません。地雷の確率は約{ $risk }です。
conflict-numbers = { $clues ->
        [1] 印の数字の周りに未開マスが足りません。
       *[other] 印の数字がすべて同時に成り立つことはありません。
    }
conflict-count = 印の数字が地雷数と合いません。
conflict-no-room = 地雷の数が未開マスより多くなっています。
study-any-count = 地雷数が不明なため、証明は地雷が何個でも成り立つものだけです。確率はマスの{ $share }が地雷と仮定しています。
percent = { $value }%

## The steps of a proof

# These four end in a noun, so that a sentence can add its own ending.
proof-safe = { $cells ->
        [1] { $group }は安全
       *[other] { $group }はすべて安全
    }
proof-mines = { $cells ->
        [1] { $group }は地雷
       *[other] { $group }はすべて地雷
    }
proof-would-be-safe = { $cells ->
        [1] { $group }は安全なはず
       *[other] { $group }はすべて安全なはず
    }
proof-would-be-mines = { $cells ->
        [1] { $group }は地雷のはず
       *[other] { $group }はすべて地雷のはず
    }
proof-so-many-mines = { $count }個の地雷
proof-and = { $first }と{ $last }
proof-pattern = { $pattern }の定石：{ $sentence }
proof-reduced-pattern = 既知の地雷を引くと{ $pattern }の定石：{ $sentence }
proof-known = 数字1つで決まる地雷：{ $list }
proof-lift = 旗を外しましょう。
proof-zero = { $takers }の周りに地雷はないので、{ $result }です。
proof-full = { $supposed ->
        [1] すると{ $takers }の地雷がそろうので、{ $result }です。
       *[other] { $takers }の地雷はそろっているので、{ $result }です。
    }
proof-no-choice = { $supposed ->
        [1] すると{ $givers }にはあと{ $need }が必要になり、ほかにマスがないので、{ $result }です。
       *[other] { $givers }にはあと{ $need }が必要で、ほかにマスがないので、{ $result }です。
    }
proof-no-choices = { $supposed ->
        [1] すると{ $givers }の残りのマスは必要な地雷とちょうど同数になるので、{ $result }です。
       *[other] { $givers }の残りのマスは必要な地雷とちょうど同数なので、{ $result }です。
    }
proof-pair-safe = { $givers }により{ $shared }には必ず{ $room }があり、それで{ $takers }は満たされるので、{ $result }です。
proof-pair-mines = { $givers }にはあと{ $need }が必要ですが、{ $takers }により{ $shared }には最大{ $room }しか入らないので、{ $result }です。
proof-pair-full = { $givers }にはあと{ $need }が必要ですが、{ $takers }により{ $shared }にはもう入らないので、{ $result }です。
proof-two-takers-safe = { $group }に地雷があると、{ $takers }の制限で{ $givers }の地雷が足りなくなるので、{ $result }です。
proof-two-takers-mines = { $givers }にはあと{ $need }が必要ですが、{ $takers }と共有するマスには最大{ $room }しか入らないので、{ $result }です。
proof-two-givers-safe = { $givers }を合わせると{ $takers }の隣に必ず{ $room }があり、それで満たされるので、{ $result }です。
proof-two-givers-mines = { $givers }には合わせてあと{ $need }が必要ですが、{ $takers }の隣には最大{ $room }しか入らないので、{ $result }です。
proof-suppose = { $result }だと仮定します。
proof-suppose-also = さらに、{ $result }だと仮定します。
proof-supposing = 引き続き、{ $supposed }だと仮定します。{ $sentence }
proof-overfull = しかしそれでは{ $takers }の地雷が多すぎるので、{ $result }です。
proof-unfillable = しかしそれでは{ $givers }の地雷を置くマスが足りないので、{ $result }です。
proof-pair-clash = しかしそれでは{ $givers }が{ $shared }に必要とする地雷が{ $takers }の許す数を超えるので、{ $result }です。
proof-clash = しかしそれでは{ $givers }を満たすと{ $takers }の地雷が多すぎるので、{ $result }です。
proof-sum = 未発見の地雷はあと{ $left }個です。{ $terms }。{ $ending }
proof-holds = { $group }にちょうど{ $mines }個
proof-holds-at-least = { $group }に少なくとも{ $mines }個
proof-holds-at-most = { $group }に最大{ $mines }個
proof-sum-safe = これで全部なので、{ $result }です。
proof-sum-mines = 残りの地雷でほかの未開マスがちょうど埋まるので、{ $result }です。
proof-none-left = 地雷はすべて出そろっているので、{ $result }です。
proof-as-many-left = 未開マスと未発見の地雷がちょうど同数なので、{ $result }です。
proof-too-many = しかしそれでは盤面の地雷数を超えるので、{ $result }です。
proof-too-few = しかしそれでは残りの地雷を置くマスが足りないので、{ $result }です。
proof-at-once = 数字{ $numbers }がすべて成り立つ配置では、必ず{ $result }です。
proof-at-once-count = 数字{ $numbers }と地雷数が合う配置では、必ず{ $result }です。
proof-cells-beside = { $cells }（{ $numbers }の隣）

## The `solve` command

solve-impossible = 矛盾：{ $reason }
solve-none = なし
# Latin letters, since wide characters would break the grid.
solve-safe-cell = OK
solve-safe = 安全：{ $list }
solve-mines = 地雷：{ $list }
solve-best-safe = 最善：{ $cell }（安全）
solve-best-guess = 最善：{ $cell }（地雷の確率{ $risk }）
solve-hint = { $list }のヒント：
solve-conflict = 矛盾する数字：{ $list }
solve-why = { $cell }の理由：
solve-if-mine = { $cell }が地雷の場合：
solve-if-safe = { $cell }が安全な場合：
solve-estimated = 数え切れないため、確率は推定値で、証明に漏れがある場合があります
