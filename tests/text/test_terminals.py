import io
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.cli.running import Terminal, finish, play, read_until, run, send, spawn
from tests.text.test_text_game import transcript

CARDS = ("--cards", "10S 10C 9D 2C 5H")


def test_the_end_of_input_leaves_quietly_with_the_hand_saved(tmp_path: Path) -> None:
    left = play(tmp_path, "700", *CARDS)
    assert (left.status, left.err) == (0, "")
    resumed = play(tmp_path, "2", "--resume")
    assert resumed.lines[2:6] == [
        "Round 1 begins.",
        "You bet ¥700.",
        "Dealer's hand",
        "  => 10 of Clubs",
    ]
    assert "¥10,700" in resumed.lines[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_leaves_quietly_with_the_hand_saved(tmp_path: Path) -> None:
    # A test runner in the background hands down an ignored SIGINT.
    listen = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    process = spawn(tmp_path, "text", *CARDS, before=listen)
    send(process, "700")
    read_until(process, "2:Stand")
    process.send_signal(signal.SIGINT)
    process.wait(60)
    ran = finish(process)
    assert (ran.status, ran.out, ran.err) == (0, "", "")
    assert "¥10,700" in play(tmp_path, "2", "--resume").lines[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has another error for this")
def test_a_closed_pipe_is_no_error(tmp_path: Path) -> None:
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn(tmp_path, "text", stdout=writing)
    os.close(writing)
    ran = finish(process, b"100\n2\n")
    assert (ran.status, ran.err) == (0, "")


def test_an_ascii_terminal_gets_english_and_is_told_why(tmp_path: Path) -> None:
    process = spawn(tmp_path, "text", "--lang", "ja", *CARDS, env={"PYTHONIOENCODING": "ascii"})
    ran = finish(process, b"\xff\xfe\n700\n2\n", "ascii")
    assert ran.status == 0
    assert "Please enter a number" in ran.lines
    assert "Y10,700" in ran.lines[-1]
    assert ran.err.count("\n") == ran.err.count("UTF-8") == 1


def test_a_shift_jis_terminal_gets_the_transcript_and_no_pygame_is_loaded(tmp_path: Path) -> None:
    game = ("text", "--lang", "ja", "--cards", transcript("broke", "cards").strip())
    no_pygame = "sys.modules['pygame'] = None"
    process = spawn(tmp_path, *game, env={"PYTHONIOENCODING": "cp932"}, before=no_pygame)
    ran = finish(process, transcript("broke", "in").replace("2", "２").encode("cp932"), "cp932")
    assert (ran.status, ran.out, ran.err) == (0, transcript("broke", "out"), "")


@pytest.mark.parametrize(
    ("screen", "speed", "pauses"),
    [(Terminal, "1", [1, 1, 1]), (Terminal, "4", [0.25] * 3), (io.StringIO, "1", [])],
)
def test_the_reveal_pauses_only_on_a_terminal(
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    screen: type[io.StringIO],
    speed: str,
    pauses: list[float],
) -> None:
    monkeypatch.setattr("time.sleep", lambda seconds: print(f"pause {seconds}"))
    lines = run(tmp_path, "text", *CARDS, "--speed", speed, typed="1\n2\n", screen=screen).lines
    paused = [number for number, line in enumerate(lines) if line.startswith("pause")]
    assert [float(lines[number].split()[1]) for number in paused] == pauses
    assert all(lines[number + 1].startswith("  => ") for number in paused)
