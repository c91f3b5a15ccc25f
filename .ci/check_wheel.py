"""Run by the Python of a fresh installation, outside the source: is all of the game there?"""

import os
import subprocess
import sys
import time
from pathlib import Path

import game

source, installed = Path(sys.argv[1]), Path(game.__file__).parents[1]
assert source not in installed.parents and source != installed, installed

for package in ("game", "sprites", "sounds"):
    for path in (source / package).rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            assert (installed / path.relative_to(source)).is_file(), f"{path} is not in the wheel"

blackjack = [str(Path(sys.executable).with_name("blackjack")), "--data-dir", "data"]
env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONUTF8": "1"}
for lang, score in (("en", "10,100"), ("ja", "10100円")):
    argv = [*blackjack, "text", "--lang", lang, "--rounds", "1", "--cards", "KS 9H QD 8C"]
    played = subprocess.run(argv, input=b"100\n2\n", env=env, capture_output=True, check=True)
    assert score in played.stdout.decode(), played.stdout

# A Tour's table needs every font, the art and the sound, and its first frame comes before the
# signal is looked at.
argv = [*blackjack, "--mode", "tour", "--lang", "ja", "--record", "record.json"]
with subprocess.Popen(argv, env=env, stderr=subprocess.PIPE) as window:
    while window.poll() is None and not Path("record.json").exists():
        time.sleep(0.1)
    time.sleep(2)
    window.terminate()
    errors = window.communicate()[1]
assert (window.returncode, errors) == (0, b""), errors
print("The wheel holds the whole game, and plays from another folder.")
