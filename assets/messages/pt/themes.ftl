theme-molehill = Toupeiras

skin-not-bmp = Isto não é uma skin do Minesweeper X, que é uma imagem BMP.
skin-damaged = A imagem BMP está danificada ou incompleta.
skin-wrong-size = Esta imagem tem { $width } × { $height } pixels, mas uma skin do Minesweeper X tem 144 × 122.
