## Fair and strict games

setting-guesses = 勘の扱い
guesses-luck = 運
guesses-fair = 公平
guesses-strict = 厳格
guesses-forgiving = 勘はすべて救済
guesses-fair-note = 勘が必要な場面では、選んだマスが安全になります。
guesses-strict-note = 必須の勘は安全、不要な勘は負けになります。
guess-saved = 必須の勘だったので、安全でした。
guesses-saved = 救済された勘：{ $count }
metric-saved = 救済
meaning-saved = 避けられず、ルールによって安全になった勘。盤面に盾の印が付きます。
may-guess = 勘でいい？
may-guess-short = 勘？
may-guess-yes = はい。地雷確定のマス以外は、どこでも安全です。
may-guess-pocket = いいえ、安全なマスが見つかります。勘でよいのは、2択のように、ほかのどのマスも手がかりにならない場所だけです。
may-guess-no = いいえ、安全なマスが見つかります。
verdict-needless = 勘に頼る必要はありませんでした。{ $verdict }
verdict-chord = その同時押しで開くマスがすべて安全ということはあり得ませんでした。
refused-clash = 公平・厳格のゲームでは、特別ルール「{ $rule }」は使えません。
refused-too-large-to-judge = 公平・厳格のゲームは最大{ $cells }マスです。
text-help-fair = gで勘に頼ってよいか確認します。
text-needs-fair = --guesses fair か strict で始めたゲームでのみ使えます。
