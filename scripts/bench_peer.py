"""ms_toollib, which the benchmarks compare with, in a virtual environment in the cache folder."""

import importlib
import os
import subprocess
import sys
import venv
from pathlib import Path
from types import ModuleType

PEER_VERSION = "1.5.20"


def load_peer() -> ModuleType:
    """Starts this script again inside the virtual environment, unless it is there already."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "minesweeper-bench" / "venv"
    if Path(sys.prefix).resolve() == folder.resolve():
        return importlib.import_module("ms_toollib")
    python = folder / "bin" / "python"
    if not python.exists():
        venv.create(folder, with_pip=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([python, *install, f"ms-toollib=={PEER_VERSION}"], check=True)
    os.execv(python, [str(python), *sys.argv])
