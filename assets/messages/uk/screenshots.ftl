## Why a picture gives no position. These follow the file's name and a colon.

picture-unknown-kind = це не зображення PNG, JPEG, WebP чи BMP
picture-damaged = зображення пошкоджене або обривається
picture-too-large = зображення завелике: { $width } × { $height }, а межа — { $limit } Мп
picture-no-board = на зображенні не знайдено поля «Сапера»

## The scan command

scan-unsure = ці клітинки могло бути прочитано хибно: { $list }. Вкажіть, що в одній клітинці з кожної групи, наприклад: minesweeper scan ФАЙЛ --cell { $example }=H
scan-offer = кількість мін на полі такого розміру — зазвичай { $mines }. Якщо це так, підтвердьте: minesweeper scan ФАЙЛ --mines { $mines }
scan-cut-off = поле може тривати за краєм зображення, тому числа біля цього краю вважаються закритими клітинками. Якщо поле видно повністю, додайте --whole до команди scan
scan-count-of-part = поле може тривати за краєм зображення, тому кількість мін використати не можна. Якщо поле видно повністю, додайте --whole до команди scan
scan-count-too-high = мін не може бути більше, ніж клітинок ({ $cells })

## The window

picture = Знімок
picture-open = Відкрити знімок екрана
picture-open-note = З будь-якого «Сапера». Можна й вставити. Він не залишає цей пристрій.
picture-reading = Читаю знімок…
picture-refused = Цей знімок не прочитати
picture-question = Що в цій клітинці?
picture-question-note = Відповідь стосується всіх схожих клітинок: { $alike }. Міна вважається закритою клітинкою. Лишилося запитань: { $left }.
picture-compare = Порівняти зі знімком
picture-check = Чи все поле всередині рамки? Якщо ні, пересуньте її бік.
picture-whole = Усе поле
picture-part = Лише частина
picture-size = Прочитано: { $width } × { $height }. Хибну клітинку виправте на полі.
picture-cut-off = Поле обрізане, тому числа вздовж зрізу не враховано.
picture-edge = Цей бік далі не пересунути.
picture-mines = Прийняти кількість мін: { $mines }
picture-mines-note = Стільки зазвичай буває за цього розміру. Звірте зі своєю грою.
side-left = Ліворуч
side-top = Згори
side-right = Праворуч
side-bottom = Знизу
