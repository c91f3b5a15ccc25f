"""The second edition on the command line: its records and its options."""

import json
from functools import cache

import pytest

from game.locales import LANGUAGES, Words
from game.modes.start import new_game
from game.modes.tour import events as told
from game.modes.tour.editions.second import SECOND
from game.modes.tour.run import Ware
from game.rules import events as ev
from game.rules.cards import Card
from game.storage.records import record_bytes
from game.text.console import Console
from game.text.tour_narrator import narrator_of
from tests.cli.running import run
from tests.tour.second import staging as s
from tests.tour.second.wandering import FORTUNE, any_setup, wander

GLASS, NINE = Card.parse("KD*glass"), Card.parse("9S")
SMALL, LARGE = SECOND.rooms[0].table.min_bet, SECOND.rooms[0].table.max_bet
# Events, and a word that the English must have for each.
TOLD = {
    told.RoomCleared(0, 7): "cleared",
    told.RoomEntered(0): "Buy-in",
    told.FeatEarned("halfway"): "Halfway",
    told.CharmBought("cigar", 0, 0): "buys Fat Cigar",
    told.CharmSold("cigar", 0): "sells Fat Cigar",
    told.WareBought(Ware(GLASS), 0): "K of Diamonds (Glass)",
    told.WareBought(Ware(favour="drumroll"), 2): "Drumroll",
    told.CharmGained("cigar", 0): "Fat Cigar",
    told.CharmRaised("cigar", 2): "level 2",
    told.CharmGrew("ivy", 1): "Ivy",
    told.CharmsSwapped(0): "Matchbook",
    told.SlotAdded(): "one more charm",
    told.FavourGained("drumroll"): "Gained: Drumroll",
    told.FavourUsed("drumroll"): "used: Drumroll",
    **{told.TokensChanged(-2, cause): "−2" for cause in told.TokenCause},
    told.DeckChanged(None, NINE): "joins",
    told.DeckChanged(NINE, None): "leaves",
    told.DeckChanged(NINE, GLASS): "becomes",
    told.Shattered(GLASS, None): "shatters",
    told.PocketEarned(): "earns a pocket",
    told.CardTaken(NINE): "taken",
    told.LeadDealt(NINE): "Lead card: 9 of Spades",
    told.LinePaid(0, "boss.miser", -50, 0, 0, 0): "The Miser: −¥50",
    told.BossThreatened("miser"): "Next hand",
    told.BossMoved("miser"): "The Miser",
    told.BossChanged("house_2"): "Shaken",
    told.EncounterBegan("fireplace"): "The Fireplace",
    told.Chose("fireplace", "low"): "Feed it",
    ev.Credited(0, "mark.minus", 50): "Minus Three",
    ev.DeckShuffled(0, ()): "shuffled",
}
words_in = cache(Words)


def replay(folder, setup, moves, *options):
    path = folder / "record.json"
    path.write_bytes(record_bytes(setup, moves))
    return run(folder, "replay", path, *options)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_told(language, capsys):
    kinds = {
        kind for kind in vars(told).values() if getattr(kind, "__module__", "") == told.__name__
    }
    # A reroll is announced as a move.
    assert kinds - set(map(type, TOLD)) == {told.RunChanged, told.Restocked, told.TokenCause}
    narrator = narrator_of(words_in(language), Console(), new_game(s.set_up()))
    for event, word in TOLD.items():
        narrator.tell([event])
        line = capsys.readouterr().out
        assert word in line if language == "en" else not line.isascii(), event


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_a_whole_run_is_replayed_as_text_and_as_json(tmp_path, seed, language):
    tour, moves, leads = new_game(setup := any_setup(seed)), [], 1
    for move in wander(tour, seed, 80):
        moves.append(str(move))
        leads += len(s.of_kind(told.LeadDealt, tour.push(move)))
    ran = replay(tmp_path, setup, moves, "--lang", language)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.count(words_in(language)("text.tour.lead", card="")) == leads
    seen = json.loads(replay(tmp_path, setup, moves, "--json").out)
    assert (seen["money"], seen["legal"]) == ([tour.money], list(tour.legal_moves))


def test_the_sleeve_is_told_and_seen(tmp_path):
    setup = s.set_up(s.stack(s.POCKET, s.FROM_SLEEVE))
    moves = [f"bet {SMALL}", "hit", "pocket", "stand", f"bet {SMALL}", "sleeve"]
    lines = replay(tmp_path, setup, moves).lines
    assert {"The 9 of Clubs is pocketed.", "The 9 of Clubs is played from the sleeve."} <= set(
        lines
    )
    seen = json.loads(replay(tmp_path, setup, moves, "--json").out)
    assert (seen["dealer"], seen["hands"]) == ("10C ??", [["6S 5D 9C"]])


@pytest.mark.parametrize(
    ("moves", "parts"),
    [
        ("use 0", ["Move 1", f"bet {SMALL}-{LARGE}."]),
        ("{bet},door one", ["move 2", '"one" is not a whole number from 0']),
        ("{bet},sleeve", ["Move 2", "hit, stand, double, pocket."]),
        ("{bet},stand,next", ["Move 3", "sell 0, ", "remove 0-25, ", "door 0-1."]),
        ("{bet},stand,buy 4,remove 27", ["Move 4", "3, buy 5, ", "remove 0-26, "]),
    ],
)
def test_an_illegal_move_is_numbered_and_the_open_ones_have_their_ranges(tmp_path, moves, parts):
    setup = s.set_up(s.stack(s.WIN), money=FORTUNE)
    ran = replay(tmp_path, setup, moves.format(bet=f"bet {SMALL}").split(","))
    assert (ran.status, ran.out) == (2, "")
    assert [part for part in parts if part not in ran.err] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", [(), ("simulate",)])
def test_the_help_names_the_options(tmp_path, command, language):
    out = run(tmp_path, *command, "--help", "--lang", language).out
    assert "--edition 1|2" in out and "--guest NAME" in out


@pytest.mark.parametrize(
    ("argv", "said"),
    [
        ("--edition 2", "--edition needs --mode tour"),
        ("--mode five --guest acrobat", "--guest needs --mode tour"),
        ("simulate --guest acrobat", "--guest needs --mode tour"),
        ("text --edition 2", "in the window or in simulate"),
        ("replay x.json --guest acrobat", "in the window or in simulate"),
        ("--mode tour --edition 1 --guest acrobat", "--guest cannot go with --edition 1"),
        ("--mode tour --edition 3", "--edition"),
        ("--mode tour --edition 2 --guest acrobot", "acrobat"),
        (f"--mode tour --edition 2 --money {SMALL - 1}", f"needs ¥{SMALL:,} or more"),
    ],
)
def test_an_option_is_refused_where_it_makes_no_sense(tmp_path, argv, said):
    ran = run(tmp_path, *argv.split())
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err
