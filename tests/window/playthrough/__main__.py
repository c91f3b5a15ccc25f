"""Plays every mode and table in a real window, by each device alone, in each language.

    python -m tests.window.playthrough [FOLDER] [mouse|keyboard|pad] [en|ja] [five|floor|tour|...]

Screenshots go to FOLDER; the other words narrow the run. Needs Xvfb and xdotool.
"""

import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.locales import LANGUAGES
from tests.window.playthrough import floor, modes, tour, trainer
from tests.window.playthrough.devices import DEVICES
from tests.window.playthrough.live import LiveGame
from tests.window.xvfb import ROOT, virtual_screen

# Each is a script, and the options that the game is started with.
CHAPTERS = modes.CHAPTERS | floor.CHAPTERS | tour.CHAPTERS | trainer.CHAPTERS
LONGEST_CHAPTER = 600  # seconds
# Shared by all chapters and runs, so that each chart is worked out once.
CACHE = ROOT / ".pytest_cache" / "playthrough"


def play(device, language, chapter, folder, pictures):
    """One chapter, in this process."""
    steps, *options = CHAPTERS[chapter]

    def script(game):
        steps(game)
        game.see("Title")
        game.press("quit")

    speed = () if "--speed" in options else ("--speed", "instant")
    argv = [*options, *speed, "--size", "960x540", "--lang", language, "--data-dir", folder]
    return LiveGame(DEVICES[device], pictures).run(script, argv)


def launch(case, target, env):
    """What went wrong with the case, in a process of its own; empty if nothing did."""
    pictures = str(target / "-".join(case)) if target else ""
    # Making the sounds is slow, so only one chapter has a device to play them on.
    env = env if case[-1] == "five" else env | {"SDL_AUDIODRIVER": "none"}
    # Off the window, where it lights no button.
    subprocess.run(["xdotool", "mousemove", "0", "0"], env=env, check=True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cache").symlink_to(CACHE)
        command = [sys.executable, "-m", __spec__.name, "--play", *case, folder, pictures]
        try:
            ended = subprocess.run(
                command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=LONGEST_CHAPTER
            )
        except subprocess.TimeoutExpired:
            return f"still running after {LONGEST_CHAPTER} s"
        fault = f"exit status {ended.returncode}\n" * bool(ended.returncode) + ended.stderr
        return fault + "".join(log.read_text("utf-8") for log in Path(folder).rglob("*.log"))


def main(words):
    axes = (DEVICES, LANGUAGES, CHAPTERS)
    others = [word for word in words if not any(word in axis for axis in axes)]
    if others not in ([], words[:1]) or any(word.startswith("-") for word in others):
        return __doc__
    target = Path(others[0]).resolve() if others else None
    if target:
        target.mkdir(parents=True, exist_ok=True)
    cases = list(itertools.product(*([n for n in axis if n in words] or axis for axis in axes)))
    CACHE.mkdir(parents=True, exist_ok=True)
    failed = 0
    with virtual_screen() as env:
        for case in cases:
            began = time.monotonic()
            fault = launch(case, target, env)
            failed += bool(fault)
            verdict = f"FAILED\n{fault}" if fault else "ok"
            print(f"{' '.join(case):20} {time.monotonic() - began:3.0f} s  {verdict}", flush=True)
    print(f"{len(cases) - failed} of {len(cases)} played through")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(play(*sys.argv[2:]) if sys.argv[1:2] == ["--play"] else main(sys.argv[1:]))
