"""Made-up Minesweepers: a style of cell, a palette and marks, all drawn from a seed."""

import colorsys
import io
from random import Random

from drawn_marks import SIDE, Colour, Lettering, dots, flag, mine, stray
from PIL import Image, ImageDraw, ImageFilter

TUNING_STYLES = ("bevel", "gaps", "lines", "chequer", "gloss", "button", "seamless", "grain")
# Neither the training nor any threshold of the reader has seen these.
HELD_OUT_STYLES = ("sunken", "outline", "pillow")
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
CLASSIC_INKS = [
    *[(0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128)],
    *[(128, 0, 0), (0, 128, 128), (0, 0, 0), (128, 128, 128)],
]


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def luma(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def tint(rng: Random, least: float, most: float, saturation: float = 0.8) -> Colour:
    strength = rng.choice((0, rng.uniform(0, saturation), saturation))
    parts = colorsys.hls_to_rgb(rng.random(), rng.uniform(least, most), strength)
    return round(255 * parts[0]), round(255 * parts[1]), round(255 * parts[2])


def legible(ink: Colour, ground: Colour, least: float = 50) -> Colour:
    while abs(luma(ink) - luma(ground)) < least:
        ink = mix(ink, BLACK if luma(ground) > 120 else WHITE, 0.15)
    return ink


class Look:
    def __init__(self, rng: Random, held_out: bool) -> None:
        self.style = rng.choice(TUNING_STYLES + HELD_OUT_STYLES * (2 if held_out else 0))
        self.rng = rng
        self.is_dark = rng.random() < 0.35
        self.open = tint(rng, 0.08, 0.25, 0.3) if self.is_dark else tint(rng, 0.7, 0.96, 0.4)
        self.hidden = legible(tint(rng, 0.25, 0.7), self.open, rng.uniform(22, 50))
        if self.style in ("bevel", "sunken") and rng.random() < 0.6:
            self.open = self.hidden = mix(self.open, (128, 128, 128), 0.3)
        self.line = legible(self.open, self.open, rng.uniform(18, 70))
        self.page = rng.choice((self.open, self.line, tint(rng, 0.05, 0.98, 0.4)))
        if self.style == "seamless":
            self.page = self.open
        self.gap, self.radius = rng.randint(1, 5), rng.choice((0, 4, 8, 12))
        self.bevel, self.relief = rng.randint(4, 9), rng.uniform(0.35, 0.9)
        self.lettering = Lettering.random(rng, held_out)
        inks = [tint(rng, 0.25, 0.7, 1) for _ in range(8)]
        inks = rng.choice((CLASSIC_INKS, CLASSIC_INKS, inks, inks[:1] * 8))
        self.inks = [legible(ink, self.open) for ink in inks]
        self.tints_numbers = self.style == "gaps" and rng.random() < 0.3
        self.has_dots = rng.random() < 0.05
        self.marks: dict[str, Image.Image | None] = {}

    def mark(self, symbol: str) -> Image.Image | None:
        rng, dark = self.rng, legible((20, 20, 20), self.hidden, 35)
        if symbol in "12345678":
            ink = self.inks[int(symbol) - 1]
            if self.has_dots:
                return dots(rng, int(symbol), ink)
            return self.lettering.write(symbol, ink)
        if symbol == "F":
            red = legible((rng.randint(190, 255), rng.randint(0, 60), 10), self.hidden, 12)
            other = legible(tint(rng, 0.1, 0.95, 1), self.hidden)
            return flag(rng, rng.choice((red, red, red, dark, other)), dark)
        if symbol == "*":
            return mine(rng, legible(rng.choice((BLACK, tint(rng, 0.1, 0.9))), self.open))
        if symbol == "?":
            return self.lettering.write("?", dark)
        if symbol == "#":
            return stray(rng, self.lettering, legible(tint(rng, 0.1, 0.9, 1), self.open))
        return None

    def tile(self, symbol: str, is_odd: bool, depth: float) -> Image.Image:
        """`depth` runs from 0 at the board's top left to 1 at its bottom right.

        Beside a position's symbols, `*` is a mine, `?` a question mark and `#` a stray mark.
        """
        is_covered = symbol in "HF?"
        face = self.hidden if is_covered else self.open
        if self.tints_numbers and symbol in "12345678":
            face = mix(face, mix(CLASSIC_INKS[int(symbol) - 1], WHITE, 0.5), 0.2)
        tile = self.bare_tile(face, is_covered, is_odd, depth)
        if symbol not in self.marks:
            self.marks[symbol] = self.mark(symbol)
        if mark := self.marks[symbol]:
            tile.paste(mark, mask=mark)
        return tile

    def bare_tile(self, face: Colour, is_covered: bool, is_odd: bool, depth: float) -> Image.Image:
        style, end, gap, bevel = self.style, SIDE - 1, self.gap, self.bevel
        if style == "chequer" and is_odd:
            face = mix(face, WHITE if self.is_dark else BLACK, 0.04)
        if style == "gloss" and is_covered:
            face = mix(mix((170, 215, 250), face, 0.2), mix((30, 50, 170), face, 0.2), depth)
        tile = Image.new("RGB", (SIDE, SIDE), face)
        pen = ImageDraw.Draw(tile)
        light, shade = mix(face, WHITE, self.relief), mix(face, BLACK, self.relief / 2)
        inner = (gap, gap, end - gap, end - gap)
        if (style, is_covered) in (("bevel", True), ("sunken", False)):
            pen.polygon([(0, 0), (end, 0), (0, end)], light if is_covered else shade)
            pen.polygon([(end, end), (end, 0), (0, end)], shade if is_covered else light)
            pen.rectangle((bevel, bevel, end - bevel, end - bevel), face)
        elif style == "gaps":
            tile.paste(legible(self.page, self.open, 10), (0, 0, SIDE, SIDE))
            pen.rounded_rectangle(inner, self.radius, face)
        elif style == "seamless":
            if is_odd and not is_covered:
                pen.rounded_rectangle((0, 0, end, end), 8, legible(face, face, 3))
        elif style == "outline":
            tile.paste(self.open, (0, 0, SIDE, SIDE))
            fill, edge = mix(self.open, face, 0.4), face if is_covered else self.line
            pen.rounded_rectangle(inner, self.radius, fill, edge, 4 if is_covered else 2)
        elif style == "pillow":
            tile.paste(self.line, (0, 0, SIDE, SIDE))
            for step in range(8):
                box = (gap + step, gap + step, end - gap - step, end - gap - step)
                pen.rounded_rectangle(box, 14, mix(shade, face, step / 7) if is_covered else face)
        elif style != "chequer":
            if style in ("gloss", "button") and is_covered:
                for y in range(SIDE):
                    pen.line((0, y, end, y), mix(mix(face, light, 0.4), face, y / end))
                pen.rectangle(inner, outline=light if style == "gloss" else shade, width=2)
            if style == "grain" and is_covered:
                grain = Image.frombytes("L", (12, 12), Random(gap).randbytes(144))
                tile = Image.blend(tile, grain.resize(tile.size).convert("RGB"), 0.1)
            line = mix(face, BLACK, 0.7) if style == "gloss" else self.line
            tile.paste(line, (0, 0, SIDE, min(gap + 1, 4)))
            tile.paste(line, (0, 0, min(gap + 1, 4), SIDE))
        return tile

    def board(self, rows: list[str], cell: tuple[int, int]) -> Image.Image:
        (across, down), width, height = cell, len(rows[0]), len(rows)
        board = Image.new("RGB", (width * across, height * down))
        tiles: dict[tuple[str, bool, float], Image.Image] = {}
        for row, symbols in enumerate(rows):
            for col, symbol in enumerate(symbols):
                is_odd = self.style in ("chequer", "seamless") and (row + col) % 2 == 1
                depth = (row + col) / (width + height) if self.style == "gloss" else 0
                key = (symbol, is_odd, depth if symbol in "HF?" else 0)
                if key not in tiles:
                    tiles[key] = self.tile(*key).resize(cell, Image.Resampling.HAMMING)
                board.paste(tiles[key], (col * across, row * down))
        if self.style == "chequer":
            self.draw_shore(board, rows, cell)
        return board

    def draw_shore(self, board: Image.Image, rows: list[str], cell: tuple[int, int]) -> None:
        """A darker line on the open side of where open and hidden cells meet."""
        (across, down), ink = cell, mix(self.hidden, BLACK, 0.2)
        reach = max(1, across // 12)
        places = [(r, c, at) for r, symbols in enumerate(rows) for c, at in enumerate(symbols)]
        covered = [(c * across, r * down) for r, c, at in places if at in "HF?"]
        before = board.copy()
        for x, y in covered:
            board.paste(ink, (x - reach, y - reach, x + across + reach, y + down + reach))
        for x, y in covered:
            board.paste(before.crop((x, y, x + across, y + down)), (x, y))


def wear(rng: Random, picture: Image.Image, scale: float, quality: int | None) -> Image.Image:
    """Scales a picture, sometimes blurs it, and passes it through JPEG if there is a quality."""
    if scale != 1:
        size = (round(picture.width * scale), round(picture.height * scale))
        filters = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]
        picture = picture.resize(
            size, rng.choice(filters + [Image.Resampling.NEAREST] * (scale > 1))
        )
    if rng.random() < 0.2:
        picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 0.9)))
    if quality is None:
        return picture
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=quality)
    return Image.open(saved).convert("RGB")
