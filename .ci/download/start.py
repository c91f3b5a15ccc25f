"""What a download runs in place of main.py."""

import importlib
import io
import os
import sys
import warnings

if __name__ == "__main__":
    # Modules are plain files here, so PyInstaller's own finder would only slow each import.
    sys.path_hooks.remove(sys.modules["pyimod02_importers"].PyiFrozenFinder.path_hook)
    sys.path_importer_cache.clear()

    # pygame misses these two parts, which the game never uses and contents.py leaves out.
    warnings.filterwarnings("ignore", "import (cursors|sprite):", RuntimeWarning)

    # The workers of `simulate` and their helper are this same program, and go no further than here.
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import multiprocessing

        importlib.import_module("pyi_rth_multiprocessing")
        multiprocessing.freeze_support()

    # A frozen Python ignores this variable, which the game advises where Japanese cannot be shown.
    if os.environ.get("PYTHONUTF8") == "1":
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8")

    from game.cli import main

    sys.exit(main())
