"""ms_toollib, which the benchmarks compare with, and the picture libraries, in the cache folder."""

import importlib
import os
import subprocess
import sys
import venv
from pathlib import Path
from types import ModuleType

PEER_VERSION = "1.5.20"
PACKAGES = (f"ms-toollib=={PEER_VERSION}", "numpy==2.4.6", "pillow==13.0.0")


def load_peer() -> ModuleType:
    enter_environment()
    return importlib.import_module("ms_toollib")


def enter_environment() -> None:
    """Starts this script again inside the virtual environment, unless it is there already."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "minesweeper-bench" / "venv"
    if Path(sys.prefix).resolve() == folder.resolve():
        return
    python = folder / "bin" / "python"
    if not python.exists():
        venv.create(folder, with_pip=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([python, *install, *PACKAGES], check=True)
    os.execv(python, [str(python), *sys.argv])
