# PyInstaller's recipe, run by bundle.py. It makes a folder: one file would unpack itself at
# every start, which doubles the wait.
import sys
from pathlib import Path

here = Path(SPECPATH)
sys.path[:0] = [str(here.parents[1]), str(here.parent)]

from PyInstaller import PACKAGEPATH

from download import contents
from game import __version__
from game.locales import LANGUAGES

# This hook would load multiprocessing at every start. start.py imports it for workers alone.
WORKER_HOOK = "pyi_rth_multiprocessing"
# These would slow every start, for programs that list their own modules or read their own source.
UNUSED_HOOKS = ("pyi_rth_pkgutil", "pyi_rth_inspect")

icon = sys.argv[1]
found = Analysis(
    [str(here / "start.py")],
    pathex=[str(contents.ROOT), str(Path(PACKAGEPATH, "hooks/rthooks"))],
    hiddenimports=[*contents.modules(), WORKER_HOOK],
    datas=contents.data(),
    excludes=contents.left_out(),
    # Python reads plain .pyc files sooner than PyInstaller reads its archive.
    noarchive=True,
)
code = PYZ(found.pure)
scripts = [entry for entry in found.scripts if entry[0] not in (WORKER_HOOK, *UNUSED_HOOKS)]
libraries = [entry for entry in found.binaries if not contents.is_system_library(entry[0])]
if sys.platform == "win32":
    # pygame's own hook puts its libraries at the top, and PyInstaller adds them once more.
    twice = {str(Path("pygame", entry[0])) for entry in libraries}
    libraries = [entry for entry in libraries if entry[0] not in twice]


def program(name, console):
    own_icon = None if sys.platform == "linux" else icon
    return EXE(code, scripts, exclude_binaries=True, name=name, console=console, icon=own_icon)


programs = [program("blackjack", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A Windows program either always has a console or never holds up the prompt, so there are
    # two. This one becomes blackjack.com, which a terminal prefers to blackjack.exe.
    programs.append(program("console", console=True))
folder = COLLECT(*programs, libraries, found.datas, name="blackjack")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="blackjack.app",
        icon=icon,
        version=__version__,
        bundle_identifier="midnight-blackjack",
        info_plist={
            "CFBundleName": "Midnight Blackjack",
            "CFBundleDisplayName": "Midnight Blackjack",
            "CFBundleLocalizations": list(LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
