## The path

path-go-on = Продовжити
path-board = поле { $number } з { $count }
path-endless = нове поле
path-task = Відкрийте все поле. Вгадувати не треба, а недоведений хід не приймається.
path-best = Бездоганно
path-best-note = Кожен хід доведено, і без підказок.
path-done = Пройдено
path-star-note = Зірка дається за поле без відхилених ходів і підказок.
path-refusals = Відхилено: { $count }
path-hints = Підказок: { $count }
path-previous = Попереднє
path-another = Нове схоже поле
path-leave = Закрити поле
path-none-found = Цього разу поле не знайшлося. Спробуйте ще раз.
path-chapter = Розділ
path-drill = Вправи
path-spoken = пройдено: { $done } з { $count }, зірок: { $stars }

## Pencil marks

pencil = Олівець
pencil-marks = Позначки олівцем
pencil-suppose = Якщо міна, якщо безпечно
pencil-if = Якщо…
pencil-tint = Колір
pencil-wipe = Стерти
pencil-wipe-all = Стерти всі позначки
pencil-down = Відкласти олівець
pencil-suppose-how = Натисніть на клітинку раз — «якщо міна», ще раз — «якщо безпечно». Це не ходи.
pencil-tint-how = Натискайте на клітинки, щоб зафарбувати їх, і на кнопку, щоб змінити колір. Це не ходи.
