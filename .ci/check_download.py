"""Checks a download on the system that it is for, without a screen.

python .ci/check_download.py FOLDER [--time]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from download.unpacked import environment, find_archive, terminal_program, unpack, wait_for

ROOT = Path(__file__).resolve().parents[1]
SOURCE = [sys.executable, str(ROOT / "main.py")]
LAUNCHES = 61
# SDL's stand-in for a screen then writes each picture to the working folder.
NO_SCREEN = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
}


class Checks:
    def __init__(self, download: Path, home: Path) -> None:
        self.download, self.home = download, home
        self.program = [str(terminal_program(download))]
        self.env = environment(home) | NO_SCREEN

    def holds_the_data_and_licences(self) -> None:
        held = {path.as_posix() for path in self.download.rglob("*")}
        wanted = [path for package in ("game", "sprites") for path in (ROOT / package).rglob("*")]
        names = [p.relative_to(ROOT).as_posix() for p in wanted if p.suffix in (".svg", ".toml")]
        names += ["licences/python/LICENSE.txt", "licences/native/sdl2.txt"]
        names += ["licences/noto-cjk-sans-jp-bold/LICENSE", "licences/numpy/LICENSE.txt"]
        missing = [name for name in names if not any(path.endswith(name) for path in held)]
        assert not missing, missing

    def shares_saves_with_the_source(self) -> None:
        """Each leaves a hand in the usual data folder, for the other to finish."""
        for first, second in ((SOURCE, self.program), (self.program, SOURCE)):
            start = [*first, "text", "--lang", "en", "--rounds", "1", "--cards", "KS 9H QD 8C"]
            assert "10,700" not in self._output(start, "700\n")
            assert "10,700" in self._output([*second, "text", "--lang", "en", "--resume"], "2\n")

    def follows_the_advice_about_utf8(self) -> None:
        """This matters most on Windows, where a pipe has the system's code page."""
        argv = [*self.program, "text", "--lang", "ja", "--rounds", "1", "--cards", "KS 9H QD 8C"]
        assert "10700円" in self._output(argv, "７００円\nスタンド\n", LC_ALL="C", PYTHONUTF8="1")

    def simulates_as_the_source_does(self) -> None:
        argv = ["simulate", "--rounds", "20000", "--seed", "1", "--json"]
        expected, workers = json.loads(self._output([*SOURCE, *argv])), set()
        with self._start([*self.program, *argv], self.home) as process:
            # Only Linux shows a process's children so simply.
            while sys.platform == "linux" and process.poll() is None:
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
                workers.update(children.read_text().split())
                time.sleep(0.02)
            output, errors = process.communicate()
        assert (json.loads(output), errors) == (expected, b""), (output, errors)
        if sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1:
            # One child only keeps track of the others' locks.
            assert len(workers) > 2, "simulate used one core"

    def opens_its_window(self) -> None:
        """A Tour's table needs every font, the art and the sound."""
        self._first_picture([*self.program, "--mode", "tour", "--lang", "ja"], then_wait=2)
        assert not list(self.home.rglob("*.log")), "an error was logged"

    def opens_no_console_on_a_double_click(self) -> None:
        """On Windows."""
        import pefile

        for name, subsystem in (("blackjack.exe", "GUI"), ("blackjack.com", "CUI")):
            with pefile.PE(self.download / name) as program:
                wanted = pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_WINDOWS_{subsystem}"]
                assert program.OPTIONAL_HEADER.Subsystem == wanted, name

    def time_launches(self) -> None:
        """To the title's first picture, by turns. The first pair only warms the caches."""
        pairs = [
            [self._first_picture(argv) for argv in (self.program, SOURCE)]
            for _ in range(LAUNCHES + 1)
        ]
        ratio = statistics.median(download / source for download, source in pairs[1:])
        print(f"The download's first picture takes {ratio:.2f} times as long as the source's.")

    def _first_picture(self, argv: list[str], then_wait: float = 0) -> float:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as pictures:
            started = time.perf_counter()
            with self._start(argv, Path(pictures)) as game:
                try:
                    wait_for(
                        lambda: any(Path(pictures).iterdir()) or game.poll() is not None,
                        "a picture",
                        pause=0.003,
                    )
                    seconds = time.perf_counter() - started
                    time.sleep(then_wait)
                    assert game.poll() is None, game.communicate()
                finally:
                    game.kill()
                errors = game.communicate()[1]
        assert not errors, errors
        return seconds

    def _start(self, argv: list[str], folder: Path, **more: str) -> subprocess.Popen[bytes]:
        env = self.env | more
        if argv[0] == sys.executable:
            env["PATH"] = os.environ["PATH"]
        pipe = subprocess.PIPE
        return subprocess.Popen(argv, cwd=folder, env=env, stdin=pipe, stdout=pipe, stderr=pipe)

    def _output(self, argv: list[str], typed: str = "", **more: str) -> str:
        with self._start(argv, self.home, **more) as process:
            output, errors = process.communicate(typed.encode())
        assert process.returncode == 0, (argv, errors)
        return output.decode(errors="replace")


def main() -> None:
    parser = argparse.ArgumentParser(description="Check a download without a screen.")
    parser.add_argument("folder", type=Path, help="where the archive is")
    parser.add_argument("--time", action="store_true", help="also time its start and the source's")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch, "プレイヤー")
        home.mkdir()
        checks = Checks(unpack(find_archive(arguments.folder), Path(scratch)), home)
        for check in (
            checks.holds_the_data_and_licences,
            checks.shares_saves_with_the_source,
            checks.follows_the_advice_about_utf8,
            checks.opens_its_window,
            *([checks.opens_no_console_on_a_double_click] if sys.platform == "win32" else []),
            checks.simulates_as_the_source_does,
        ):
            check()
            print(f"The download {check.__name__.replace('_', ' ')}.", flush=True)
        if arguments.time:
            checks.time_launches()


if __name__ == "__main__":
    main()
