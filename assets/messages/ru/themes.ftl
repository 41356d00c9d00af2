theme-molehill = Кроты

skin-not-bmp = Это не скин Minesweeper X: нужен файл BMP.
skin-damaged = Изображение BMP повреждено или обрезано.
skin-wrong-size = Размер этого изображения — { $width } × { $height }, а у скина Minesweeper X — 144 × 122 пикселя.
