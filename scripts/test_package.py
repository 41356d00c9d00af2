"""Tests of scripts/package, on stand-ins for the binaries."""

import plistlib
import subprocess
import sys
import tarfile
import tempfile
import unittest
import zipfile
from pathlib import Path

SCRIPTS = Path(__file__).parent
ICON = (SCRIPTS.parent / "packaging/windows/icon.ico").read_bytes()
MANIFEST = (SCRIPTS.parent / "packaging/windows/manifest.xml").read_bytes()


class Package(unittest.TestCase):
    def pack(self, system: str, code: bytes) -> subprocess.CompletedProcess[str]:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "binary").write_bytes(code)
        command = [sys.executable, str(SCRIPTS / "package"), system, "binary", "out"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)

    def test_linux_gets_a_program_that_can_be_run(self) -> None:
        with tarfile.open(self.pack("linux", b"code").stdout.strip()) as archive:
            self.assertEqual(archive.getmember("minesweeper/minesweeper").mode, 0o755)
            self.assertIn("minesweeper/LICENSE", archive.getnames())

    def test_windows_gets_an_exe(self) -> None:
        with zipfile.ZipFile(self.pack("windows", ICON + MANIFEST).stdout.strip()) as archive:
            self.assertEqual(archive.read("minesweeper/minesweeper.exe"), ICON + MANIFEST)

    def test_the_mac_app_holds_what_its_property_list_names(self) -> None:
        contents = "minesweeper/Minesweeper.app/Contents"
        with zipfile.ZipFile(self.pack("macos", b"code").stdout.strip()) as archive:
            info = plistlib.loads(archive.read(f"{contents}/Info.plist"))
            program = archive.getinfo(f"{contents}/MacOS/{info['CFBundleExecutable']}")
            icon = archive.read(f"{contents}/Resources/{info['CFBundleIconFile']}")
        self.assertEqual(program.external_attr >> 16 & 0o777, 0o755)
        self.assertEqual(icon[:8], b"icns" + len(icon).to_bytes(4, "big"))
        self.assertRegex(info["CFBundleShortVersionString"], r"^\d+\.\d+\.\d+")

    def test_a_binary_that_falls_short_is_refused(self) -> None:
        for system, code, reason in [
            ("linux", bytes(35_000_001), "35,000,001 bytes"),
            ("windows", MANIFEST, "no icon"),
            ("windows", ICON, "no manifest"),
        ]:
            with self.subTest(reason):
                refusal = self.pack(system, code)
                self.assertEqual(refusal.returncode, 1)
                self.assertIn(reason, refusal.stderr)
