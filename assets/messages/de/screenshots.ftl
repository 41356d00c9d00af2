## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = das ist kein Bild im Format PNG, JPEG, WebP oder BMP
picture-damaged = das Bild ist beschädigt oder unvollständig
picture-too-large = das Bild ist zu groß: Es misst { $width } × { $height }, die Grenze liegt bei { $limit } Megapixeln
picture-no-board = im Bild fand sich kein Brett von Minesweeper

## The scan command

scan-unsure = diese Felder sind vielleicht falsch gelesen: { $list }. Gib für ein Feld jeder Gruppe an, was es ist, etwa: minesweeper scan BILD --cell { $example }=H
scan-offer = ein Brett dieser Größe hat meist die Minenzahl { $mines }. Wenn das stimmt, bestätige es: minesweeper scan BILD --mines { $mines }
scan-cut-off = das Brett geht vielleicht über den Bildrand hinaus, daher gelten die Zahlen an diesem Rand als verdeckte Felder. Ist es vollständig, ergänze scan um --whole
scan-count-of-part = das Brett geht vielleicht über den Bildrand hinaus, daher ist seine Minenzahl nicht nutzbar. Ist es vollständig, ergänze scan um --whole
scan-count-too-high = es kann nicht mehr Minen als Felder geben ({ $cells })

## The window

picture = Das Bild
picture-open = Screenshot öffnen
picture-open-note = Aus jedem Minesweeper. Du kannst ihn auch einfügen. Er verlässt nie dieses Gerät.
picture-reading = Bild wird gelesen…
picture-refused = Dieses Bild ist nicht lesbar
picture-question = Was zeigt dieses Feld?
picture-question-note = Deine Antwort gilt für alle gleichen Felder: { $alike }. Eine Mine gilt als verdeckt. Offene Fragen: { $left }.
picture-compare = Am Bild prüfen
picture-check = Liegt das ganze Brett im Rahmen? Wenn nicht, verschiebe eine Seite.
picture-whole = Das ganze Brett
picture-part = Nur ein Teil
picture-size = Als { $width } × { $height } gelesen. Korrigiere falsche Felder auf dem Brett.
picture-cut-off = Das Brett ist abgeschnitten, daher entfallen die Zahlen am Schnitt.
picture-edge = Weiter geht diese Seite nicht.
picture-mines = Minen auf { $mines } setzen
picture-mines-note = Das ist bei dieser Größe üblich. Prüfe es an deinem Spiel.
side-left = Links
side-top = Oben
side-right = Rechts
side-bottom = Unten
