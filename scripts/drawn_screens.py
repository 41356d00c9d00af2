"""Whole screenshots of made-up Minesweepers in mid-game, with the positions that they show."""

from dataclasses import dataclass
from itertools import product
from random import Random

from drawn_looks import BLACK, WHITE, Look, legible, mix, tint, wear
from drawn_marks import font_at, fonts
from PIL import Image, ImageDraw

BOARDS = ((9, 9, 10), (16, 16, 40), (30, 16, 99), (10, 8, 10), (18, 14, 40), (12, 19, 40))
SCENES = ("window", "window", "desktop", "phone")


@dataclass(frozen=True)
class Screenshot:
    picture: Image.Image
    rows: list[str]
    # The style, the scene, the side of a cell and the JPEG quality.
    description: str


def play(rng: Random, width: int, height: int, count: int) -> list[str]:
    """A game after some moves. One in eight is lost, and shows its mines as `*`."""
    cells = list(product(range(height), range(width)))

    def around(cell: tuple[int, int]) -> list[tuple[int, int]]:
        rows, cols = (range(at - 1, at + 2) for at in cell)
        return [(r, c) for r, c in product(rows, cols) if 0 <= r < height and 0 <= c < width]

    start = rng.choice(cells)
    mines = set(rng.sample(sorted(set(cells) - set(around(start))), count))
    shown: dict[tuple[int, int], str] = {}
    frontier, goal = {start}, rng.uniform(0.15, 0.85) * (len(cells) - count)
    while frontier - mines and len(shown) < goal:
        waiting = [rng.choice(sorted(frontier - mines))]
        while waiting:
            if (cell := waiting.pop()) not in shown:
                shown[cell] = str(len(mines.intersection(around(cell))))
                frontier.update(around(cell))
                waiting += around(cell) if shown[cell] == "0" else []
        frontier -= shown.keys()
    flagging = rng.choice((0, 0.5, 0.9))
    shown |= {cell: "F" for cell in sorted(frontier & mines) if rng.random() < flagging}
    if rng.random() < 1 / 8:
        shown = dict.fromkeys(mines, "*") | shown
    return ["".join(shown.get((row, col), "H") for col in range(width)) for row in range(height)]


def window(rng: Random, look: Look, board: Image.Image, cell: int) -> Image.Image:
    """The board in a frame, under a bar with counters."""
    margin, bar = rng.randint(cell // 3, 2 * cell), rng.randint(3 * cell // 2, 3 * cell)
    size = (board.width + 2 * margin, board.height + 2 * margin + bar)
    picture = Image.new("RGB", size, look.page)
    pen, colour = ImageDraw.Draw(picture), rng.choice((look.page, tint(rng, 0.1, 0.9)))
    pen.rectangle((0, 0, size[0], bar), colour)
    font = font_at(rng.choice(fonts(held_out=False)), cell)
    for share, anchor in ((0.05, "lm"), (0.95, "rm")):
        place, ink = (share * size[0], bar / 2), legible(colour, colour, 110)
        pen.text(place, f"{rng.randrange(200):03}", ink, font, anchor)
    pen.circle((size[0] / 2, bar / 2), cell * 0.6, (250, 210, 40), BLACK)
    if look.style != "seamless" and rng.random() < 0.6:
        edge = rng.randint(1, max(1, cell // 5))
        left, top = margin - edge, margin + bar - edge
        right, bottom = margin + board.width + edge - 1, margin + bar + board.height + edge - 1
        pen.rectangle(
            (left, top, right, bottom), rng.choice((look.line, mix(look.line, WHITE, 0.7)))
        )
        pen.polygon([(left, top), (right, top), (left, bottom)], look.line)
    picture.paste(board, (margin, margin + bar))
    return picture


def desktop(rng: Random, size: tuple[int, int]) -> Image.Image:
    """A wallpaper with windows of text and tables on it."""
    picture = Image.frombytes("RGB", (16, 9), rng.randbytes(432)).resize(size)
    for _ in range(3):
        paper = rng.choice((WHITE, (30, 30, 36)))
        page = Image.new("RGB", (rng.randint(300, 800), rng.randint(200, 600)), paper)
        pen, leading = ImageDraw.Draw(page), rng.randint(16, 26)
        font = font_at(rng.choice(fonts(held_out=False)), leading * 2 // 3)
        column = rng.choice((0, 0, leading, rng.randint(40, 90)))
        for y in range(0, page.height, leading):
            text = "".join(rng.choices("etaoin shrdlu 1234", k=rng.randint(5, 70)))
            pen.text((6, y), text, legible(paper, paper, 150), font)
            if column:
                pen.line((0, y, page.width, y), (160, 160, 160))
        for x in range(0, page.width, column) if column else ():
            pen.line((x, 0, x, page.height), (160, 160, 160))
        picture.paste(page, (rng.randrange(size[0] - 300), rng.randrange(size[1] - 200)))
    return picture


def screenshot(seed: str, held_out: bool) -> Screenshot:
    rng = Random(seed)
    look, scene = Look(rng, held_out), rng.choice(SCENES)
    width, height, count = rng.choice(BOARDS)
    if scene == "phone":
        width, height = min(width, height), max(width, height)
    rows = play(rng, width, height, count)
    scale = 1 if scene == "desktop" else rng.choice((1, rng.uniform(0.6, 1.6)))
    # Cells end up with at least 16 pixels, and digits with 8.
    least = round(max(16, 8 / look.lettering.height) / min(scale, 1))
    most = {"window": 48, "desktop": min(860 // (height + 4), 56), "phone": 1000 // (width + 1)}[
        scene
    ]
    cell = max(least, most if scene == "phone" else rng.randint(16, most))
    down = round(cell * rng.choice((1, 1, 1, 1, 1, rng.uniform(0.88, 1))))
    picture = framed = window(rng, look, look.board(rows, (cell, down)), cell)
    if scene == "desktop":
        picture = desktop(rng, (1920, 1080))
        spare = (max(1, 1920 - framed.width), max(1, 1080 - framed.height))
        picture.paste(framed, (rng.randrange(spare[0]), rng.randrange(spare[1])))
    elif scene == "phone":
        picture = Image.new("RGB", (1080, max(2200, framed.height)), look.page)
        picture.paste(framed, ((1080 - framed.width) // 2, (picture.height - framed.height) // 3))
    quality = rng.choice((None, rng.randint(50, 95)))
    description = f"{look.style}-{scene}-{round(cell * scale)}px-{quality or 'png'}"
    rows = [row.replace("*", "H") for row in rows]
    return Screenshot(wear(rng, picture, scale, quality), rows, description)
