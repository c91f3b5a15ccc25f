"""What was played and saved with the second edition must go the same way."""

import json

import pytest

from game.modes.tour.editions.second import SECOND
from game.readers.records import read_record_file
from game.session import Session
from game.storage.store import Store
from tests.storage.keeping import notices, resumed
from tests.tour.second.pinning import figures, pinned, play_on, standing


def test_no_figure_of_the_catalogues_has_changed():
    assert figures() == pinned()["figures"]


@pytest.mark.parametrize("name", pinned()["games"])
def test_a_record_plays_as_it_did(name, tmp_path):
    game, path = pinned()["games"][name], tmp_path / "record.json"
    path.write_text(json.dumps(game["record"]))
    session = Session.unsaved(read_record_file(path).setup)
    assert play_on(session, game["record"]["moves"]) == game["result"]


@pytest.mark.parametrize("guest", SECOND.guests)
def test_a_save_resumes_where_it_was_and_goes_on_as_it_did(guest, tmp_path):
    expected = pinned()["saves"][guest]
    for name, content in expected["files"].items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(bytes.fromhex(content))
    session = resumed(store := Store(tmp_path))
    assert standing(session) == expected["resumes_to"]
    assert play_on(session, expected["then"]) == expected["result"]
    session.close()
    assert notices(store) == []
