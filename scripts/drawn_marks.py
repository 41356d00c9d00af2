"""Digits, flags, mines and stray marks in endless variety, each on a clear square of SIDE pixels."""

import functools
import math
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

SIDE = 64
Colour = tuple[int, int, int]
Point = tuple[float, float]

FONT_PACKAGES = (
    "fonts-b612 fonts-cabin fonts-cantarell fonts-comic-neue fonts-dejavu fonts-dosis "
    "fonts-freefont-ttf fonts-go fonts-hack fonts-jura fonts-lato fonts-league-spartan "
    "fonts-liberation fonts-open-sans fonts-oxygen fonts-play fonts-quicksand "
    "fonts-roboto-unhinted fonts-urw-base35"
)
TUNING_FONTS = "b612 comic-neue dejavu freefont fonts-go jura liberation open-sans play quicksand"
TUNING_FONTS += " roboto urw-base35"
HELD_OUT_FONTS = "cabin cantarell dosis hack lato league-spartan oxygen"
UNFIT_FONTS = ("D050000L", "Symbols", "Z003", "Math", "Hairline", "Thin", "ExtraLight")

# Rows of the digits 1 to 8, as bits.
PIXEL_FONTS = (
    "26227 71747 71717 55711 74717 74757 71111 75757",
    "26222 61247 61216 55711 74616 34757 71222 75257",
    "4c4444e eh1248v eh161he 26aiv22 vgu11he 68guhhe v124888 ehhehhe",
    "4c44v u1egv u1e1u aiv22 vgu1u eguhe v1244 ehehe",
)
PIXEL_WIDTHS = (3, 3, 5, 5)
# The rows of each digit in a font of 10 x 10 pixels, as heavy as those of the oldest games.
BLOCK_FONT = (
    "030 070 0f0 1f0 070 070 070 070 1fc 1fc",
    "1fe 3ff 387 007 01e 07c 1f0 3c0 3ff 3ff",
    "3fe 3ff 007 007 07e 07e 007 007 3ff 3fe",
    "0ee 0ee 1ce 1ce 3ff 3ff 00e 00e 00e 00e",
    "3ff 3ff 380 380 3fe 3ff 007 007 3ff 3fe",
    "1fe 3fe 380 380 3fe 3ff 387 387 3ff 1fe",
    "3ff 3ff 007 007 00e 00e 01c 01c 038 038",
    "1fe 3ff 387 387 1fe 1fe 387 387 3ff 1fe",
)
# Places on a 3 x 3 grid.
DICE = ("4", "08", "048", "0268", "02468", "023568", "0234568", "01235678")


@functools.cache
def fonts(held_out: bool) -> list[Path]:
    families = set((HELD_OUT_FONTS if held_out else TUNING_FONTS).split())
    files = sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))
    if not families <= {part for file in files for part in file.parts}:
        sys.exit(f"Fonts are missing: apt-get install {FONT_PACKAGES}")
    fit = (file for file in files if not any(name in file.name for name in UNFIT_FONTS))
    return [file for file in fit if families & set(file.parts)]


@functools.cache
def font_at(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@dataclass(frozen=True)
class Lettering:
    # A font's file, the index of a pixel font, or None for the block font.
    face: Path | int | None
    # A small size gives hinted, jagged digits.
    size: int
    weight: int
    height: float
    stretch: float
    shift: Point
    shadow: Colour | None

    @staticmethod
    def random(rng: Random, held_out: bool) -> "Lettering":
        choices = fonts(held_out)
        face: Path | int = rng.choice(choices)
        for _ in range(2):
            if "Ital" in str(face) or "Obl" in str(face):
                face = rng.choice(choices)
        if not held_out and rng.random() < 0.14:
            face = rng.randrange(len(PIXEL_FONTS))
        if not held_out and rng.random() < 0.1:
            return Lettering(
                None, 48, 0, rng.uniform(0.54, 0.7), rng.uniform(0.85, 1.1), (0, 0), None
            )
        if rng.random() < 0.12:
            # As heavy and as wide as the classic game's.
            height, stretch = rng.uniform(0.58, 0.68), rng.uniform(1.25, 1.45)
            return Lettering(face, 48, rng.choice((2, 3)), height, stretch, (0, 0), None)
        return Lettering(
            face,
            size=rng.choice((12, 14, 48, 48, 48, 48, 48, 48)),
            weight=rng.choice((0, 0, 0, 1, 1, 2)),
            height=rng.uniform(0.32, 0.74),
            stretch=rng.choice((1, 1, rng.uniform(0.85, 1.45))),
            shift=(rng.uniform(-0.03, 0.03), rng.uniform(-0.05, 0.05)),
            shadow=rng.choice(((0, 0, 0), (255, 255, 255))) if rng.random() < 0.1 else None,
        )

    def stencil(self, text: str) -> Image.Image:
        is_digit = text in list("12345678")
        if self.face is None and is_digit:
            lines = BLOCK_FONT[int(text) - 1].split()
            packed = b"".join(int(line, 16).to_bytes(2) for line in lines)
            stencil = Image.frombytes("1", (16, 10), packed).resize((96, 60)).convert("L")
        elif isinstance(self.face, int) and is_digit:
            rows = PIXEL_FONTS[self.face].split()[int(text) - 1]
            width, across = PIXEL_WIDTHS[self.face], 5 if self.face == 2 else 6
            stencil = Image.new("L", (64, 64))
            for row, bits in enumerate(rows):
                for col in range(width):
                    if int(bits, 32) >> (width - 1 - col) & 1:
                        x, y = col * across, row * 6
                        box = (x, y, x + across - 1 + 2 * self.weight, y + 5)
                        ImageDraw.Draw(stencil).rectangle(box, 255)
        else:
            file = self.face if isinstance(self.face, Path) else fonts(False)[0]
            stencil = Image.new("L", (self.size * (len(text) + 1), self.size * 2))
            pen = ImageDraw.Draw(stencil)
            is_small = self.size < 20
            pen.fontmode = "1" if is_small else "L"
            weight = 0 if is_small else self.weight
            pen.text((4, 2), text, 255, font_at(file, self.size), stroke_width=weight)
        return stencil.crop(stencil.getbbox())

    def write(self, text: str, ink: Colour) -> Image.Image:
        stencil = self.stencil(text)
        height = round(SIDE * self.height)
        width = min(round(height * self.stretch * stencil.width / stencil.height), SIDE * 3 // 4)
        stencil = stencil.resize((max(width, 3), height), Image.Resampling.BOX)
        x = round((SIDE - width) / 2 + SIDE * self.shift[0])
        y = round((SIDE - height) / 2 + SIDE * self.shift[1])
        mark = Image.new("RGBA", (SIDE, SIDE), (*ink, 0))
        if self.shadow:
            mark.paste((*self.shadow, 140), (x + 2, y + 2), stencil)
        mark.paste((*ink, 255), (x, y), stencil)
        return mark


class Sketch:
    """Draws in units of the cell's side, from its centre."""

    def __init__(self, scale: float = 1, slant: float = 0, mirror: bool = False) -> None:
        self.image = Image.new("RGBA", (SIDE, SIDE))
        self.pen = ImageDraw.Draw(self.image)
        self.scale, self.slant, self.sign = scale * SIDE, slant, -1 if mirror else 1

    def at(self, x: float, y: float) -> Point:
        return SIDE / 2 + self.sign * (x - self.slant * y) * self.scale, SIDE / 2 + y * self.scale

    def shape(self, points: list[Point], ink: Colour, hollow: bool = False) -> None:
        corners = [self.at(*point) for point in points]
        self.pen.polygon(corners, None if hollow else ink, ink, 4 if hollow else 1)

    def line(self, start: Point, end: Point, width: float, ink: Colour) -> None:
        self.pen.line([self.at(*start), self.at(*end)], ink, max(2, round(width * self.scale)))

    def disc(self, x: float, y: float, radius: float, ink: Colour) -> None:
        self.pen.circle(self.at(x, y), radius * self.scale, ink)


def dots(rng: Random, count: int, ink: Colour) -> Image.Image:
    sketch = Sketch()
    step = rng.uniform(0.2, 0.27)
    places = [((int(at) % 3 - 1) * step, (int(at) // 3 - 1) * step) for at in DICE[count - 1]]
    radius = rng.uniform(0.08, 0.17 if count < 6 else 0.11)
    if count in (2, 3) and rng.random() < 0.5:
        pair = [(-step, 0.0), (step, 0.0)]
        places = pair if count == 2 else [(-step, -step), (step, -step), (0, step)]
    mirror = rng.choice((-1, 1))
    for x, y in places:
        sketch.disc(x * mirror, y, radius + (0.02 if count < 5 else 0), ink)
    return sketch.image


def flag(rng: Random, cloth: Colour, dark: Colour) -> Image.Image:
    slant = rng.choice((0, 0, 0, rng.uniform(-0.3, 0.3)))
    sketch = Sketch(rng.uniform(0.42, 0.8), slant, mirror=rng.random() < 0.35)
    pole = rng.choice((cloth, dark, dark, (150, 150, 150)))
    has_foot = rng.random() < 0.55
    x = rng.uniform(-0.3, 0) if has_foot else rng.uniform(-0.42, -0.2)
    tip, hem = x + rng.uniform(0.4, 0.8 if x < -0.2 else 0.5), rng.uniform(-0.05, 0.2)
    sketch.line((x, -0.5 if rng.random() < 0.6 else 0), (x, 0.5), rng.uniform(0.05, 0.15), pole)
    middle, half, wave = (hem - 0.5) / 2, (x + tip) / 2, rng.uniform(0.04, 0.12)
    pennant = [(tip, middle + rng.choice((0, 0, rng.uniform(-0.1, 0.25))))]
    square = [(tip, -0.5), (tip, hem)]
    swallowtail = [(tip, -0.5), (tip - 0.2, middle), (tip, hem)]
    folded = [(half + 0.05, -0.5), (half + 0.1, wave - 0.5), (tip, wave - 0.5), (tip, hem + wave)]
    folded += [(half, hem + wave), (half - 0.05, hem)]
    outline = rng.choice((pennant, pennant, pennant, square, swallowtail, folded))
    sketch.shape([(x, -0.5), *outline, (x, hem)], cloth, hollow=rng.random() < 0.07)
    if has_foot:
        reach, rise = rng.uniform(0.15, 0.42), rng.uniform(0.08, 0.25)
        centre = x / 2 if reach > 0.3 else x
        top = reach * rng.uniform(0.1, 1)
        foot = [(-reach, 0.5), (-reach, 0.42), (-top, 0.5 - rise), (top, 0.5 - rise)]
        sketch.shape([(centre + a, b) for a, b in [*foot, (reach, 0.42), (reach, 0.5)]], pole)
    return sketch.image


def mine(rng: Random, ink: Colour) -> Image.Image:
    sketch = Sketch(rng.uniform(0.52, 0.88))
    kind, rays = rng.random(), rng.choice((4, 6, 8, 8, 8, 10, 12))
    turn, body = rng.choice((0, 0, rng.random())), rng.uniform(0.28, 0.42)

    def ray(index: float, length: float) -> Point:
        angle = turn + index * math.tau / rays
        return length * math.cos(angle), length * math.sin(angle)

    if kind < 0.6:
        width, diagonal = rng.uniform(0.05, 0.2), rng.choice((0.5, 0.43))
        for index in range(rays):
            sketch.line((0, 0), ray(index, diagonal if index % 2 else 0.5), width, ink)
        sketch.disc(0, 0, body, ink)
    elif kind < 0.8:
        rays = max(rays, 7)
        lengths = [body - 0.1 if at % 2 else rng.uniform(0.4, 0.52) for at in range(2 * rays)]
        fire = rng.choice((ink, (230, 90, 20)))
        sketch.shape([ray(at / 2, length) for at, length in enumerate(lengths)], fire)
        sketch.disc(0, 0, 0.2, rng.choice((fire, (255, 200, 30))))
    elif kind < 0.92:
        sketch.line((0, 0), (0.3, -0.4), 0.16, ink)
        sketch.disc(0.38, -0.44, 0.08, rng.choice((ink, (255, 150, 0))))
        sketch.disc(-0.04, 0.08, 0.38, ink)
    else:
        sketch.disc(0, 0, 0.48, ink)
    if rng.random() < 0.5:
        shine = rng.choice((-0.12, -0.12, 0))
        sketch.disc(shine, shine, rng.uniform(0.06, 0.12), (235, 235, 235))
    return sketch.image


def stray(rng: Random, lettering: Lettering, ink: Colour) -> Image.Image:
    """What the reader must ask about: a cross, a pointer, a hint's box, a letter."""
    kind = rng.randrange(6)
    sketch = Sketch(rng.uniform(0.45, 0.85))
    if kind == 0:
        under = rng.choice((sketch.image, mine(rng, ink), flag(rng, ink, ink)))
        for side in (-0.5, 0.5):
            sketch.line((side, -0.5), (-side, 0.5), 0.14, rng.choice((ink, (230, 0, 0))))
        return Image.alpha_composite(under, sketch.image)
    if kind == 1:
        box = [(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)]
        sketch.shape(box, ink)
    elif kind == 2:
        x, y = rng.uniform(-0.4, 0.1), rng.uniform(-0.5, 0)
        arrow = [(0, 0), (0.6, 0.6), (0.3, 0.6), (0.45, 0.95), (0.3, 1), (0.17, 0.65), (0, 0.85)]
        points = [(x + a, y + b) for a, b in arrow]
        sketch.shape(points, (255, 255, 255))
        sketch.shape(points, (0, 0, 0), hollow=True)
        return Image.alpha_composite(lettering.write(rng.choice("12345"), ink), sketch.image)
    elif kind == 3:
        for _ in range(rng.randint(2, 5)):
            ends = [(rng.uniform(-0.8, 0.8), rng.uniform(-0.8, 0.8)) for _ in range(2)]
            sketch.line(ends[0], ends[1], rng.uniform(0.05, 0.3), ink)
    else:
        number = str(rng.randint(10, 99))
        return lettering.write(
            rng.choice((*"09CEHKMNUVWXacekmnwx#%+", number, number, number)), ink
        )
    return sketch.image
