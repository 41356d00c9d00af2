## Hints. $cells counts the marked cells, and $clues the marked numbers.

marked-safe = { $cells ->
        [one] das markierte Feld sicher ist
       *[other] die markierten Felder sicher sind
    }
marked-mines = { $cells ->
        [one] das markierte Feld eine Mine ist
       *[other] die markierten Felder Minen sind
    }
hint-steps-safe = Ein paar Schritte zeigen, dass { marked-safe }.
hint-steps-mines = Ein paar Schritte zeigen, dass { marked-mines }.
hint-count-safe = Das Zählen der Minen zeigt, dass { marked-safe }.
hint-count-mines = Das Zählen der Minen zeigt, dass { marked-mines }.
hint-known = Minen, die eine Zahl allein verrät, werden gezeigt.
hint-open = { $cells ->
        [one] Öffne nun das markierte Feld.
       *[other] Öffne nun die markierten Felder.
    }
hint-flag = { $cells ->
        [one] Flagge nun das markierte Feld.
       *[other] Flagge nun die markierten Felder.
    }
tease-clues = { $clues ->
        [one] Sieh dir die markierte Zahl an. Frag noch einmal für die Lösung.
       *[other] Sieh dir die markierten Zahlen an. Frag noch einmal für die Lösung.
    }
tease-count = { $clues ->
        [one] Sieh dir die markierte Zahl und die Minenzahl an. Frag noch einmal für die Lösung.
       *[other] Sieh dir die markierten Zahlen und die Minenzahl an. Frag noch einmal für die Lösung.
    }
tease-only-count = Sieh dir die Minenzahl an. Frag noch einmal für die Lösung.
tease-wrong-flag = { $clues ->
        [one] Die markierte Zahl widerlegt eine Flagge. Frag noch einmal, um zu sehen, welche.
       *[other] Die markierten Zahlen widerlegen eine Flagge. Frag noch einmal, um zu sehen, welche.
    }
tease-wrong-flag-count = { $clues ->
        [one] Die markierte Zahl und die Minenzahl widerlegen eine Flagge. Frag noch einmal, um zu sehen, welche.
       *[other] Die markierten Zahlen und die Minenzahl widerlegen eine Flagge. Frag noch einmal, um zu sehen, welche.
    }
advice-guess = Kein Feld ist beweisbar sicher. Am besten rätst du das markierte, mit einem Risiko von { $risk }.
advice-rough-guess = Diese Stellung ist zu groß, um sie ganz zu berechnen. Das markierte Feld ist geraten, mit einem Risiko von etwa { $risk }.
advice-done = Es gibt nichts mehr zu finden.
verdict-mine = Die Zahlen zeigten, dass das geöffnete Feld eine Mine war.
verdict-mine-by-count = Die Minenzahl zeigte, dass das geöffnete Feld eine Mine war.
verdict-safe = Es gab ein sicheres Feld, bei { $cell }.
verdict-safe-by-count = Die Minenzahl zeigte ein sicheres Feld, bei { $cell }.
verdict-guess = Du musstest raten. Dein Feld hatte ein Risiko von { $risk }, das bei { $cell } aber nur { $best }.
verdict-fair-guess = Du musstest raten, und ein Risiko von { $risk } war eine gute Wahl.
verdict-unsettled = Es fand sich kein sicherer Zug, aber die Stellung war zu groß für Gewissheit.
verdict-wrong-flag = { $flags ->
        [one] Die Flagge bei { $list } war falsch
       *[other] Die Flaggen bei { $list } waren falsch
    }. { $verdict }
why-open = Dieses Feld ist schon offen.
why-unknown = Hier ist beides möglich: Beide Verteilungen passen. Das Risiko einer Mine beträgt { $risk }.
why-unknown-rough = Hier ist beides möglich: Beide Verteilungen passen. Das Risiko einer Mine beträgt etwa { $risk }.
why-too-big = Es fand sich kein Beweis, aber die Stellung ist zu groß für Gewissheit. Das Risiko einer Mine beträgt etwa { $risk }.
conflict-numbers = { $clues ->
        [one] Die markierte Zahl hat zu wenige verdeckte Felder.
       *[other] Die markierten Zahlen können nicht alle stimmen.
    }
conflict-count = { $clues ->
        [one] Die markierte Zahl passt nicht zur Minenzahl.
       *[other] Die markierten Zahlen passen nicht zur Minenzahl.
    }
conflict-no-room = Es gibt mehr Minen als verdeckte Felder.
study-any-count = Ohne Minenzahl gelten die Beweise für jede Anzahl, und das Risiko setzt Minen in { $share } der Felder voraus.
percent = { $value }%

## The steps of a proof. A group, a number, a giver or a taker is a letter such as [A].
## Givers are numbers that need mines, and takers are numbers that limit them. $need and $room are
## proof-so-many-mines. $result is proof-safe or proof-mines, or in a supposition their "would" forms.
## Those four end in their verb, so each must follow "dass", "sodass" or "wenn".

proof-safe = { $cells ->
        [one] { $group } sicher ist
       *[other] die Felder { $group } sicher sind
    }
proof-mines = { $cells ->
        [one] { $group } eine Mine ist
       *[other] die Felder { $group } Minen sind
    }
proof-would-be-safe = { $cells ->
        [one] { $group } sicher wäre
       *[other] die Felder { $group } sicher wären
    }
proof-would-be-mines = { $cells ->
        [one] { $group } eine Mine wäre
       *[other] die Felder { $group } Minen wären
    }
proof-so-many-mines = { $count ->
        [one] { $count } Mine
       *[other] { $count } Minen
    }
proof-and = { $first } und { $last }
proof-pattern = Muster { $pattern }: { $sentence }
proof-reduced-pattern = Muster { $pattern }, nach Abzug bekannter Minen: { $sentence }
proof-known = Minen, die eine Zahl allein verrät: { $list }
proof-lift = { $flags ->
        [one] Entferne die Flagge.
       *[other] Entferne die Flaggen.
    }
proof-zero = { $takers } berührt keine Mine, sodass { $result }.
proof-full = { $takers } { $supposed ->
        [1] { $count ->
            [one] hätte
           *[other] hätten
        }
       *[other] { $count ->
            [one] hat
           *[other] haben
        }
    } schon alle Minen, sodass { $result }.
proof-no-choice = { $givers } { $supposed ->
        [1] bräuchte noch { $need } und hätte
       *[other] braucht noch { $need } und hat
    } keine anderen Felder mehr, sodass { $result }.
proof-no-choices = { $givers } { $supposed ->
        [1] hätten
       *[other] haben
    } gerade noch genug Felder für ihre Minen, sodass { $result }.
proof-pair-safe = { $givers } muss { $room } in { $shared } haben, und mehr braucht { $takers } nicht, sodass { $result }.
proof-pair-mines = { $givers } braucht { $need }, aber { $takers } erlaubt nur { $room } in { $shared }, sodass { $result }.
proof-pair-full = { $givers } braucht noch { $need }, aber { $takers } erlaubt keine weitere in { $shared }, sodass { $result }.
proof-two-takers-safe = Mit einer Mine in { $group } ließen { $takers } zu wenige Minen für { $givers } zu. Also folgt, dass { $result }.
proof-two-takers-mines = { $givers } braucht { $need }, aber die mit { $takers } geteilten Felder fassen nur { $room }, sodass { $result }.
proof-two-givers-safe = { $givers } müssen zusammen { $room } neben { $takers } haben, und mehr braucht diese Zahl nicht, sodass { $result }.
proof-two-givers-mines = { $givers } brauchen zusammen { $need }, aber neben { $takers } ist nur Platz für { $room }, sodass { $result }.
proof-suppose = Nimm an, dass { $result }.
proof-suppose-also = Nimm außerdem an, dass { $result }.
proof-supposing = Nimm weiter an, dass { $supposed }. { $sentence }
proof-overfull = Dann lägen aber zu viele Minen neben { $takers }. Also folgt, dass { $result }.
proof-unfillable = Dann blieben aber zu wenige Felder für die Minen von { $givers }. Also folgt, dass { $result }.
proof-pair-clash = Dann bräuchte { $givers } aber mehr Minen in { $shared }, als { $takers } erlaubt. Also folgt, dass { $result }.
proof-clash = Dann wären aber genug Minen für { $givers } zu viele für { $takers }. Also folgt, dass { $result }.
proof-sum = { $left ->
        [one] { $left } Mine ist
       *[other] { $left } Minen sind
    } noch zu finden. { $terms }. { $ending }
proof-holds = { $group } enthält { $mines ->
        [0] keine
       *[other] { $mines }
    }
proof-holds-at-least = { $group } enthält mindestens { $mines }
proof-holds-at-most = { $group } enthält höchstens { $mines }
proof-sum-safe = Mehr gibt es nicht, sodass { $result }.
proof-sum-mines = Der Rest passt gerade noch in die übrigen verdeckten Felder, sodass { $result }.
proof-none-left = Alle Minen sind gefunden, sodass { $result }.
proof-as-many-left = Es gibt genau so viele verdeckte Felder, wie noch Minen fehlen, sodass { $result }.
proof-too-many = Das wären aber mehr Minen, als das Brett hat. Also folgt, dass { $result }.
proof-too-few = Dann blieben aber zu wenige Felder für die übrigen Minen. Also folgt, dass { $result }.
proof-at-once = Die Zahlen { $numbers } können nur dann alle stimmen, wenn { $result }.
proof-at-once-count = Die Zahlen { $numbers } passen nur dann zur Minenzahl, wenn { $result }.
proof-cells-beside = { $cells } (neben { $numbers })

## The `solve` command

solve-impossible = Unmöglich: { $reason }
solve-none = keine
# At most four letters: it stands in a grid.
solve-safe-cell = frei
solve-safe = Sicher: { $list }
solve-mines = Minen: { $list }
solve-best-safe = Am besten: { $cell }, ein sicheres Feld
solve-best-guess = Am besten: { $cell }, mit einem Risiko von { $risk }
solve-hint = Tipp für { $list }:
solve-conflict = Zahlen im Widerspruch: { $list }
solve-why = Warum { $cell }:
solve-if-mine = Mit Mine bei { $cell }:
solve-if-safe = Ohne Mine bei { $cell }:
solve-estimated = Zu schwer zu zählen: Die Risiken sind geschätzt, und Beweise können fehlen
