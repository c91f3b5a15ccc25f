"""Builds the download for this system: one archive, which plays without Python.

pip install ".[bundle]"
python .ci/bundle.py FOLDER
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from game import __version__  # noqa: E402

NAME = "midnight-blackjack"
MOST_BYTES = 50_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# xz's usual 6 takes four times as long, to save a tenth.
XZ_PRESET = 1


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the download for this system.")
    parser.add_argument("folder", type=Path, help="where the archive is put")
    folder = parser.parse_args().folder.resolve()
    if not all(map(find_spec, ("PyInstaller", "PIL", "packaging"))):
        sys.exit('First run: pip install ".[bundle]"')
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        archive = pack(build(Path(scratch)))
        size = archive.stat().st_size
        if size > MOST_BYTES:
            sys.exit(
                f"The archive is {size / 1e6:.1f} MB, over the {MOST_BYTES / 1e6:.0f} allowed."
            )
        shutil.move(archive, folder / archive.name)
    print(f"{archive.name}: {size / 1e6:.1f} MB")


def build(scratch: Path) -> Path:
    """The folder that a player gets by unpacking."""
    from download import contents, licences

    contents.check_imports()
    draw_icon(scratch / "icon.png")
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN"]
    command += ["--workpath", str(scratch / "work"), "--distpath", str(scratch / "built")]
    command += [str(HERE / "download/blackjack.spec"), "--", str(scratch / "icon.png")]
    subprocess.run(command, check=True)

    download = scratch / NAME
    if SYSTEM == "macos":
        download.mkdir()
        (scratch / "built/blackjack.app").rename(download / "blackjack.app")
    else:
        (scratch / "built/blackjack").rename(download)
    if SYSTEM == "windows":
        (download / "console.exe").rename(download / "blackjack.com")
    if SYSTEM == "linux":
        strip_python(download / "_internal")
        shutil.copy(scratch / "icon.png", download / "_internal")
        shutil.copy(HERE / "download/add-to-menu", download)
    shutil.copy(HERE / "download/README.txt", download)
    licences.write(download)
    return download


def draw_icon(path: Path) -> None:
    """PyInstaller makes each system's own kind of icon from this."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    (art,) = (HERE.parent / "sprites").rglob("icon.svg")
    pygame.image.save(pygame.image.load_sized_svg(art, (512, 512)), path)


def strip_python(folder: Path) -> None:
    """Drop Python's debugging symbols. Stripping a wheel's libraries can break them."""
    files = [*folder.glob("libpython*"), *folder.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", *files], check=True)


def pack(download: Path) -> Path:
    """As a zip for Windows; elsewhere as a tar, which keeps links and the right to run."""
    stem = download.with_name(f"{NAME}-{__version__}-{SYSTEM}-{platform.machine().lower()}")
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(stem), "zip", download.parent, NAME))
    archive = Path(f"{stem}.tar.xz")
    with tarfile.open(archive, "w:xz", preset=XZ_PRESET) as tar:
        tar.add(download, NAME, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    main()
