"""Runs windowed programs on an X server of their own, and watches their screen and their log."""

import json
import mmap
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = int(os.environ.get("E2E_TIMEOUT", "60"))
WIDTH, HEIGHT = 1280, 1200
LEFT, RIGHT = "1", "3"
# An empty window on the black screen makes two colours, or three with a border.
COLOURS_OF_CONTENT = 5
# A prime, so that the samples do not line up with a grid.
PIXELS_PER_SAMPLE = 211
# Shorter than a tick of the game's clock.
REST_SECONDS = 0.6
MOST_CONTROLS = 60


class Failure(Exception):
    """A program did not do what it should."""


def find_programs(packages: dict[str, str]) -> dict[str, str]:
    """The path of each program. Exits with the Debian packages to install if any is missing."""
    search = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    found = {name: path for name in packages if (path := shutil.which(name, path=search))}
    if missing := [package for name, package in packages.items() if name not in found]:
        sys.exit(f"Programs are missing. On Debian: apt-get install {' '.join(missing)}")
    return found


def rgb(pixel: int) -> bytes:
    return (pixel & 0xFFFFFF).to_bytes(3, "big")


class Desktop:
    """An X server and an empty home folder."""

    def __init__(self, home: Path, display: str, pixels: memoryview) -> None:
        self.home, self.pixels = home, pixels
        self.data = home / "data"
        self.environment = {
            "PATH": os.pathsep.join(os.get_exec_path()),
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "NO_COLOR": "1",
            # A zone in which it is about noon, so that no run meets the turn of the day.
            "TZ": f"NOON{time.gmtime().tm_hour - 12:+d}",
            "MINESWEEPER_DATA_DIR": str(self.data),
            # No program may find or start a session bus, whose start-up would count as its own.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            # Nothing is heard on the developer's own sound server. Only sound-test listens here.
            "PULSE_SERVER": f"unix:{home / 'sound'}",
        }
        # What only a started program gets, and not the tools that drive it.
        self.overrides: dict[str, str] = {}

    def colours(self) -> int:
        return len(set(self.pixels[::PIXELS_PER_SAMPLE]))

    def screenshot(self) -> bytes:
        """As a PPM file."""
        colours = b"".join(rgb(pixel) for pixel in self.pixels)
        return f"P6 {WIDTH} {HEIGHT} 255\n".encode() + colours

    def run(self, *command: str, typed: str | None = None) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            command,
            input=typed,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        if done.returncode != 0:
            raise Failure(f"{' '.join(command[:3])} ended with {done.returncode}: {done.stderr}")
        return done

    def stored_games(self, binary: str) -> list[dict[str, Any]]:
        stats = self.run(binary, "stats", "--json")
        if stats.stderr:
            raise Failure(f"stats said: {stats.stderr}")
        return [json.loads(line) for line in stats.stdout.splitlines()]

    @contextmanager
    def start(self, *command: str, log_level: str = "debug") -> Iterator["Program"]:
        """Yields the program as soon as its window shows something, and kills it afterwards."""
        program = Program(self, command, log_level)
        try:
            program.wait_for("a picture", lambda: self.colours() >= COLOURS_OF_CONTENT)
            program.seconds_to_show = time.monotonic() - program.started
            yield program
        finally:
            program.kill()
        # Or the next program would be credited with this one's picture.
        wait_for("the window to close", lambda: self.colours() == 1)


@contextmanager
def open_desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory(prefix="minesweeper-desktop.") as home:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        command += ["-fbdir", home, "-nolisten", "tcp", "-noreset", "-nocursor", "-br"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                if not (number := server.stdout.readline().decode().strip()):
                    raise Failure("Xvfb did not start")
                yield Desktop(Path(home), f":{number}", map_screen(Path(home, "Xvfb_screen0")))
            finally:
                server.terminate()


def map_screen(xwd_file: Path) -> memoryview:
    """The server's own pixels, so that a look at them costs neither it nor the program anything."""
    with xwd_file.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    header = struct.unpack_from(">20I", mapped)
    header_bytes, palette_bytes = header[0], 12 * header[19]
    return memoryview(mapped)[header_bytes + palette_bytes :][: 4 * WIDTH * HEIGHT].cast("I")


def wait_for(what: str, has_happened: Callable[[], bool], every: float = 0.004) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not has_happened():
        if time.monotonic() > deadline:
            raise Failure(f"waited {PATIENCE_SECONDS} s for {what}")
        time.sleep(every)


class Program:
    """A running program. Its log and its board are those of the game."""

    def __init__(self, desktop: Desktop, command: tuple[str, ...], log_level: str) -> None:
        self.desktop = desktop
        self.log: list[str] = []
        self.window = ""
        self.seconds_to_show = 0.0
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            command,
            env=desktop.environment | desktop.overrides | {"RUST_LOG": f"minesweeper={log_level}"},
            cwd=desktop.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.reader = threading.Thread(target=self.read_log)
        self.reader.start()

    def read_log(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self.log.append(line)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.reader.join()

    def check_running(self) -> None:
        if self.process.poll() is not None:
            tail = "".join(self.log[-20:])
            raise Failure(f"the program ended by itself with {self.process.returncode}:\n{tail}")

    def wait_for(self, what: str, has_happened: Callable[[], bool], every: float = 0.004) -> None:
        def check() -> bool:
            self.check_running()
            return has_happened()

        wait_for(what, check, every)

    def count(self, text: str, since: int = 0) -> int:
        return sum(text in line for line in self.log[since:])

    def wait_for_log(self, text: str, since: int = 0) -> None:
        self.wait_for(f"{text!r} in the log", lambda: self.count(text, since) > 0, every=0.0005)

    def cpu_seconds(self) -> float:
        """Of all threads, the software renderer's included."""
        self.check_running()
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        user_ticks, system_ticks = map(int, fields[11:13])
        return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")

    def wait_for_rest(self) -> None:
        """Until it has stopped drawing: the layout is then final."""
        readings = [-1.0]

        def is_still() -> bool:
            readings.append(self.cpu_seconds())
            return readings[-1] == readings[-2]

        self.wait_for("the program to rest", is_still, every=REST_SECONDS)

    def resident_megabytes(self) -> float:
        self.check_running()
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * mmap.PAGESIZE / 1e6

    def focus(self) -> None:
        """There is no window manager to give it the keyboard."""
        if "WAYLAND_DISPLAY" in self.desktop.environment:
            # The window fills the screen, and the keyboard follows the pointer.
            self.send("mousemove", "1", "1")
            return
        search = ["search", "--onlyvisible", "--limit", "1", "^minesweeper$"]
        self.window = self.desktop.run("xdotool", *search).stdout.strip()
        self.send("windowfocus", "--sync", self.window)

    def send(self, *actions: str) -> None:
        self.desktop.run("xdotool", *actions)

    def choose(self, label: str) -> None:
        """Presses Tab until the name of the open page's focused control begins so, then Enter."""
        for _ in range(MOST_CONTROLS):
            since = len(self.log)
            self.send("key", "Tab")
            deadline = time.monotonic() + REST_SECONDS * 5
            # Two neighbours may have one name, and then nothing is logged.
            while not self.count("focus=", since) and time.monotonic() < deadline:
                time.sleep(0.005)
            if self.count(f"focus={label}", since):
                return self.send("key", "Return")
        raise Failure(f"no control is called {label}")

    def pixel(self, x: int, y: int) -> bytes:
        """The colour at this point of the window."""
        geometry = self.desktop.run("xdotool", "getwindowgeometry", "--shell", self.window).stdout
        corner = dict(line.split("=") for line in geometry.splitlines())
        return rgb(self.desktop.pixels[(int(corner["Y"]) + y) * WIDTH + int(corner["X"]) + x])

    def middle(self, row: int, col: int) -> tuple[int, int]:
        """Where a cell, from 1, is in the window."""
        placements = (
            re.search(r"board x=(\S+) y=(\S+) cell=(\d+)", line) for line in self.log[::-1]
        )
        if not (placed := next(filter(None, placements), None)):
            raise Failure("the log does not say where the board is")
        left, top, cell = map(int, placed.groups())
        return left + col * cell - cell // 2, top + row * cell - cell // 2

    def point_at(self, row: int, col: int) -> list[str]:
        origin = ["--window", self.window] if self.window else []
        return ["mousemove", *origin, *map(str, self.middle(row, col))]

    def click(self, row: int, col: int, button: str = LEFT) -> list[str]:
        """The actions that click a cell."""
        return [*self.point_at(row, col), "mousedown", button, "mouseup", button]


@contextmanager
def keeping_evidence(game: Program) -> Iterator[None]:
    """Exits on a failure, and keeps the log and a screenshot."""
    try:
        yield
    except Failure as failure:
        folder = Path(tempfile.mkdtemp(prefix="minesweeper-e2e."))
        (folder / "game.log").write_text("".join(game.log))
        (folder / "screen.ppm").write_bytes(game.desktop.screenshot())
        sys.exit(f"{''.join(game.log[-30:])}FAILED: {failure}\nthe evidence is in {folder}")
