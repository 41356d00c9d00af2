## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = это не изображение PNG, JPEG, WebP или BMP
picture-damaged = изображение повреждено или обрывается
picture-too-large = изображение слишком велико: { $width } × { $height }, а предел — { $limit } Мп
picture-no-board = на изображении не найдено поле «Сапёра»

## The scan command

scan-unsure = эти клетки могли быть прочитаны неверно: { $list }. Укажите, что в одной клетке из каждой группы, например: minesweeper scan ФАЙЛ --cell { $example }=H
scan-offer = число мин на поле такого размера — обычно { $mines }. Если это так, подтвердите: minesweeper scan ФАЙЛ --mines { $mines }
scan-cut-off = поле может продолжаться за краем изображения, поэтому числа у этого края считаются закрытыми клетками. Если поле видно целиком, добавьте --whole к команде scan
scan-count-of-part = поле может продолжаться за краем изображения, поэтому число мин использовать нельзя. Если поле видно целиком, добавьте --whole к команде scan
scan-count-too-high = мин не может быть больше, чем клеток ({ $cells })

## The window

picture = Снимок
picture-open = Открыть снимок экрана
picture-open-note = Из любого «Сапёра». Можно и вставить. Он не покидает это устройство.
picture-reading = Читаю снимок…
picture-refused = Этот снимок не прочитать
picture-question = Что в этой клетке?
picture-question-note = Ответ относится ко всем похожим клеткам: { $alike }. Мина считается закрытой клеткой. Осталось вопросов: { $left }.
picture-compare = Сравнить со снимком
picture-check = Всё ли поле внутри рамки? Если нет, сдвиньте её сторону.
picture-whole = Всё поле
picture-part = Только часть
picture-size = Прочитано: { $width } × { $height }. Неверную клетку исправьте на поле.
picture-cut-off = Поле обрезано, поэтому числа вдоль среза не учтены.
picture-edge = Эту сторону дальше не сдвинуть.
picture-mines = Принять число мин: { $mines }
picture-mines-note = Столько обычно бывает при этом размере. Сверьте со своей игрой.
side-left = Слева
side-top = Сверху
side-right = Справа
side-bottom = Снизу
