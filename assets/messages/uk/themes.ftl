theme-molehill = Кроти

skin-not-bmp = Це не скін Minesweeper X: потрібен файл BMP.
skin-damaged = Зображення BMP пошкоджене або обрізане.
skin-wrong-size = Розмір цього зображення — { $width } × { $height }, а скіна Minesweeper X — 144 × 122 пікселі.
