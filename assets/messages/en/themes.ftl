theme-molehill = Molehill

skin-not-bmp = This is not a Minesweeper X skin, which is a BMP image.
skin-damaged = The BMP image is damaged or cut short.
skin-wrong-size = This image is { $width } × { $height } pixels, but a Minesweeper X skin is 144 × 122.
