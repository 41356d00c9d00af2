"""A Wayland desktop with no XWayland: sway, which fills an X server's screen and takes its input."""

import os
import pwd
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import HEIGHT, WIDTH, Desktop, Failure, open_desktop, wait_for

CONFIG = f"""
xwayland disable
default_border none
swaybg_command -
output * mode --custom {WIDTH}x{HEIGHT}
"""


@contextmanager
def open_wayland() -> Iterator[Desktop]:
    with open_desktop() as desktop, tempfile.TemporaryDirectory(prefix="minesweeper-sway.") as name:
        folder = Path(name)
        config, log, socket = folder / "config", folder / "log", folder / "wayland-1"
        config.write_text(CONFIG)
        # Sway does not run as root.
        user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
        if user:
            os.chown(folder, user.pw_uid, user.pw_gid)
        settings = {"WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        with log.open("w") as output:
            sway = subprocess.Popen(
                ["sway", "--config", config],
                env=desktop.environment | settings | {"HOME": name, "XDG_RUNTIME_DIR": name},
                user=user.pw_uid if user else None,
                group=user.pw_gid if user else None,
                stderr=output,
            )
        with sway:
            try:
                wait_for("sway", lambda: socket.exists() or sway.poll() is not None)
                if sway.poll() is not None:
                    raise Failure(f"sway did not start: {log.read_text()}")
                desktop.environment["WAYLAND_DISPLAY"] = str(socket)
                desktop.overrides["DISPLAY"] = ""
                yield desktop
            finally:
                sway.terminate()
