"""What goes into a download. It is found by walking the source and its requirements."""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PACKAGES = ("game", "sprites", "sounds")

_CODE = (".py", ".pyd", ".so")
# These tell PyInstaller what they need. Taken whole, they would bring their tests and manuals.
_WITH_HOOKS = {"numpy", "pygame-ce"}
# Optional parts of Python, each of which would bring a native library and its licence.
_UNUSED = (
    *("_bz2", "_curses", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_tkinter", "_uuid", "_zstd"),
    *("readline", "ssl", "tkinter"),
)
# A programmer's tools, which NumPy alone mentions.
_TOOLS = ("doctest", "numpy.f2py", "numpy.testing", "pdb", "pydoc", "unittest")
# pygame loads these at every start if it finds them, and does without if not.
_UNUSED_PYGAME = (
    *("pygame._debug", "pygame.cursors", "pygame.mask", "pygame.pixelarray"),
    *("pygame.sprite", "pygame.typing"),
)
# Two font packages ask for it, but nothing imports it, and it comes without its licence.
_NEVER_IMPORTED = {"fontpkg"}
# Every desktop has these. On Linux an older copy would stop the system's own drivers loading.
_SYSTEM_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s|z)\.so|ucrtbase\.dll|api-ms-win-", re.I)
_IMPORT_ALL = """
import importlib, sys
sys.modules.update(dict.fromkeys(sys.argv[1].split()))
for name in sys.argv[2].split():
    importlib.import_module(name)
"""


@cache
def requirements() -> list[metadata.Distribution]:
    """The installed packages that the game needs, and those that they need."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    found: dict[str, metadata.Distribution] = {}
    waiting = list(project["dependencies"])
    while waiting:
        wanted = Requirement(waiting.pop())
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            package = metadata.distribution(wanted.name)
            if package.name not in {*found, *_NEVER_IMPORTED}:
                found[package.name] = package
                waiting += package.requires or []
    return [found[name] for name in sorted(found)]


def modules() -> list[str]:
    """Named one by one, as many are imported by a name that is only known at run time."""
    return _module_names(_own_files() | _required_files())


def data() -> list[tuple[str, str]]:
    """Each file that is not code, and the folder that it goes to."""
    files = (_own_files() | _required_files()).items()
    return [(str(file), str(name.parent)) for name, file in files if name.suffix not in _CODE]


def left_out() -> list[str]:
    """Whatever else happens to be installed must not find its way in by an optional import."""
    required = {package.name for package in requirements()}
    installed = metadata.packages_distributions().items()
    others = {name for name, packages in installed if required.isdisjoint(packages)}
    others -= {*PACKAGES, *sys.stdlib_module_names}
    installed_only = sorted(name for name in others if name.isidentifier())
    return [*_UNUSED, *_TOOLS, *_UNUSED_PYGAME, *installed_only]


def is_system_library(name: str) -> bool:
    return bool(_SYSTEM_LIBRARIES.match(name))


def check_imports() -> None:
    """Stop now if any module needs what is left out, or a player would be the one to find it."""
    own = _module_names(_own_files())
    command = [sys.executable, "-c", _IMPORT_ALL, " ".join(left_out()), " ".join(own)]
    if subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"The game imports something that {Path(__file__).name} leaves out.")


def _own_files() -> dict[Path, Path]:
    """Where each file is, by its name within the download."""
    files = (file for package in PACKAGES for file in sorted((ROOT / package).rglob("*")))
    return {file.relative_to(ROOT): file for file in files if file.is_file() and _is_kept(file)}


def _required_files() -> dict[Path, Path]:
    packages = (package for package in requirements() if package.name not in _WITH_HOOKS)
    return {
        Path(file): Path(str(file.locate()))
        for package in packages
        for file in package.files or []
        # A top folder with a dot in its name holds a package's metadata, scripts or libraries.
        if _is_kept(file) and not any("." in top for top in file.parent.parts[:1])
    }


def _is_kept(file: PurePath) -> bool:
    return file.suffix not in (".pyc", ".pyi")


def _module_names(files: Iterable[Path]) -> list[str]:
    code = (file for file in files if file.suffix in _CODE)
    names = (".".join([*file.parent.parts, file.name.partition(".")[0]]) for file in code)
    return [name.removesuffix(".__init__") for name in names]
