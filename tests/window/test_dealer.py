"""The dealer: what they give away (nothing), what they say, and the slow reveal."""

from itertools import pairwise, product

import pygame
import pytest
from pygame import FRect

from game.locales import LANGUAGES, Words
from game.locales.tour_phrases import boss_move, boss_move_now
from game.modes.tour.editions import LATEST
from game.modes.tour.editions.first import FIRST
from game.window.table import dealer_gestures
from game.window.table.dealer import Dealer
from game.window.table.dealer_gestures import MANNERS
from game.window.table.dealer_lines import Lines
from game.window.table.dealer_part import SPEECH_SIZE
from sprites.drawing import text
from sprites.drawing.canvas import Canvas
from sprites.people.arms import Arm, forearm
from sprites.people.cast import CAST
from sprites.people.expressions import Face, Mood
from sprites.people.figure import draw_hands, features
from sprites.people.speech import bubble
from tests.window.driver import BLACKJACK, WIN, texts
from tests.window.own_deck_walks import TOUR, arrange, meeting

CLOSE_CALL = "KS 10H 9D 8C "


def said(game):
    return [part.picture.arguments[0] for part in game.table.mode.dealer.parts()]


def lines_for(occasion, who="dealer"):
    lines = Words("en").templates
    return [lines[key] for key in lines if key.startswith(f"says.{who}.{occasion}_")]


def listen_for_ducking(game):
    game.app.mixer.duck = lambda on: game.cues.append(("duck", on))


def bet(game, amount):
    for digit in str(amount):
        game.tap(digit)
    game.tap("enter")


def all_that_is_sensed(game, until, pictures_every=12):
    """Tick by tick, standing on the hand: the dealer, the words, the sounds, and some pictures."""
    listen_for_ducking(game)
    stage, ticks = game.table.stage, []
    while not until(game):
        if game.scene == "PlayerTurn" and len(ticks) % 60 == 0:
            game.tap("s")
        game.step()
        looks = len(ticks) % pictures_every == 0
        picture = hash(pygame.image.tobytes(game.picture(), "RGB")) if looks else 0
        sensed = stage.dealer.pose(), texts(game), tuple(game.cues), stage.suspense.light
        ticks.append((*sensed, picture))
        assert len(ticks) < 900
    return ticks[:-1]


def turning(number):
    """Until that card of the dealer's is about to show its face."""
    began = []

    def is_edge_on(game):
        if not began and game.table.tableau.placed.dealer.shown[number:]:
            began.append(game.table.stage.now)
        return began and game.table.stage.now - began[0] > 0.15

    return is_edge_on


@pytest.mark.parametrize(
    ("known", "secrets", "number"),
    [("KS 10H 9D", ("7C", "QC", "4C"), 1), ("KS 6H 9D KC", ("5S", "QS"), 2)],
    ids=["the hole card", "a card to be drawn"],
)
def test_a_slow_reveal_is_the_same_whatever_the_card(deal, tmp_path, known, secrets, number):
    runs = []
    for secret in secrets:
        game = deal(f"{known} {secret}", folder=tmp_path / secret)
        bet(game, 5000)
        runs.append(all_that_is_sensed(game, turning(number)))
        assert game.table.stage.suspense.on
        assert ("duck", True) in game.cues
    assert len({pose.face.mood for pose, *_ in runs[0]}) > 1
    assert all(run == runs[0] for run in runs)


def test_a_peek_looks_the_same_whatever_it_finds(deal, tmp_path):
    runs = []
    for hole in ("AC", "7C"):
        game = deal(f"KS 10H 9D {hole}", folder=tmp_path / hole)
        bet(game, 5000)
        runs.append(all_that_is_sensed(game, lambda g: g.shown.peeked and g.scene != "Deal"))
    assert any(pose.face.mood == Mood.INTENT for pose, *_ in runs[0])
    assert runs[0] == runs[1]


@pytest.mark.parametrize("rule", ["peek", "no_peek"])
def test_two_queens_look_the_same_until_the_dealers_blackjack_shows(deal, tmp_path, rule):
    def peek_is_over(game):
        return game.shown.peeked and game.scene != "Deal"

    runs, rules = [], ("--rule", "side_bets=true", "--rule", f"hole_card={rule}")
    for secret in ("AC", "9C"):
        game = deal(f"QH KS QH {secret}", *rules, folder=tmp_path / secret)
        game.keys("e")
        game.tap("enter")
        until = peek_is_over if rule == "peek" else turning(1)
        runs.append(all_that_is_sensed(game, until, pictures_every=45))
        assert game.shown.seats[0].side_bets[0].line == "queens"
        game.rest()
        assert (game.shown.seats[0].side_net == 100_000) == (secret == "AC")
    assert runs[0] == runs[1]


def was_slow(game, amount):
    bet(game, amount)
    game.rest()
    listen_for_ducking(game)
    game.cues.clear()
    game.keys("s")
    ducks = [cue[1] for cue in game.cues if isinstance(cue, tuple)]
    assert ducks in ([], [True, False])
    assert game.table.stage.suspense.light == 1
    return bool(ducks)


@pytest.mark.parametrize(
    ("cards", "amount", "slow"),
    [(CLOSE_CALL, 5000, True), (CLOSE_CALL, 500, False), ("KS 10H 5D 8C", 5000, False)],
    ids=["a large stake", "a small one", "a card that cannot win it"],
)
def test_a_reveal_is_slow_only_when_much_hangs_on_it(deal, cards, amount, slow):
    assert was_slow(deal(cards), amount) == slow


def test_slow_reveals_are_rare_but_the_last_round_has_one(deal):
    ties = "KS 10H 9D 9C KH 10D 9H 9S " * 3
    endless = deal(ties)
    assert [was_slow(endless, 5000) for _ in range(6)] == [True, False, False, False, True, False]
    endless.close()
    five = deal(ties, mode="five")
    assert [was_slow(five, amount) for amount in (100, 100, 100, 5000, 2000)][3:] == [True, True]


def test_any_key_ends_a_slow_reveal(deal):
    game = deal(CLOSE_CALL)
    listen_for_ducking(game)
    bet(game, 5000)
    game.rest()
    game.tap("s")
    game.until(lambda: game.table.stage.suspense.light < 0.5)
    game.tap("space")
    assert (game.scene, game.table.stage.suspense.light) == ("Bet", 1)
    assert ("duck", False) in game.cues


def test_the_dealer_greets_remarks_and_falls_silent(deal):
    game = deal(BLACKJACK + WIN + "KH 10H 9D QC " + WIN, mode="five")
    assert said(game)[0] in lines_for("greeting")
    game.keys("enter")
    assert said(game)[0] in lines_for("natural")
    game.wait(4)
    game.keys("enter s")
    assert not said(game)
    game.keys("enter s")
    assert said(game)[0] in lines_for("bad_beat")
    game.keys("enter s")
    assert said(game)[0] in lines_for("last_round")


def test_a_setting_silences_the_dealer(deal):
    game = deal(BLACKJACK)
    game.app.change(dealer_talks=False)
    assert not said(game)
    game.wait(2)
    game.tap("enter")
    for _ in range(400):
        game.step()
        assert not (said(game) or game.table.stage.dealer.pose().face.talking)


def test_no_line_is_said_twice_running_or_soon_again():
    lines, words = Lines(1), Words("en")
    picks = [(n, key) for n in range(200) if (key := lines.pick(words, "dealer", "bust", n))]
    assert len(picks) > 30
    assert all(one != other for (_, one), (_, other) in pairwise(picks))
    assert all(
        b - a >= 12 for (a, one), (b, other) in product(picks, picks) if one == other and a < b
    )


def test_an_idle_dealer_stirs_seldom_and_not_without_the_focus(deal):
    game = deal(WIN)
    game.wait(5)

    def poses():
        seen = []
        for _ in range(600):
            game.step()
            seen.append(game.table.stage.dealer.pose())
        return seen

    awake = poses()
    assert any(pose.face.blinking for pose in awake)
    assert sum(one != other for one, other in pairwise(awake)) <= 12
    game.post(pygame.WINDOWFOCUSLOST)
    assert len(set(poses())) == 1


def test_reduced_motion_leaves_the_dealer_only_expressions(deal):
    game = deal(BLACKJACK)
    game.app.change(reduced_motion=True)
    game.wait(2)
    game.tap("enter")
    poses = set()
    for _ in range(400):
        game.step()
        poses.add(game.table.stage.dealer.pose())
    assert (
        len({pose._replace(face=pose.face._replace(mood=None)) for pose in poses}) == 1 < len(poses)
    )


def test_a_boss_deals_and_speaks_their_move(start):
    game = start(*TOUR)
    run = meeting(game, "countess", 1) | {"goal": 10**9}
    arrange(game, "KS 9H QD 8C", **run, threat="countess")
    game.keys("w s")
    assert game.table.stage.dealer.who == "countess"
    assert said(game) == lines_for("move", "countess")


def test_a_threat_is_on_the_bosss_panel_and_is_not_said_as_well(start):
    game = start(*TOUR)
    arrange(game, WIN * 3, **meeting(game, "countess", 1) | {"goal": 10**9})
    while not game.session.game.run.threat:
        game.keys("q s")
    threat = boss_move(game.app.words, game.session.game.edition, "countess")
    assert texts(game).count(threat) == 1


def test_a_large_bet_in_the_tour_is_a_large_stake(start):
    game = start(*TOUR)
    arrange(game, CLOSE_CALL, money=20_000, goal=10**9)
    game.keys("e")
    game.tap("s")
    game.until(lambda: game.table.stage.suspense.on, seconds=2)


def test_every_boss_has_a_figure_a_manner_and_lines():
    bosses = {*FIRST.bosses, *LATEST.bosses}
    assert CAST.keys() == MANNERS.keys() == {"dealer", *bosses}
    for boss, occasion in product(bosses, ("greeting", "won", "lost", "move", "beaten")):
        assert f"says.{boss}.{occasion}_1" in Words("en").templates


@pytest.mark.parametrize("who", CAST)
def test_every_figure_can_make_its_faces_and_its_gestures(who):
    canvas, room, manner = Canvas(pygame.Surface((640, 360))), FRect(490, 8, 300, 190), MANNERS[who]
    faces = [canvas.image(features(CAST[who], Face(mood), 0), 104, 94) for mood in Mood]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(Mood)
    work = dealer_gestures.DEAL, dealer_gestures.PEEK, dealer_gestures.SWEEP
    for gesture in (manner.flourish, manner.won[1], manner.lost[1], *work):
        dealer = Dealer(who, lambda: False)
        rest = dealer.pose()
        dealer.do(gesture)
        for now in (0.1, 0.3, 0.6, 0.7, 3, 3):
            dealer.advance(now, 0)
            draw_hands(canvas, dealer.pose(), room)
        assert dealer.pose() == rest


def test_a_wrist_may_cross_its_elbow():
    person = CAST["professor"]
    elbow_x, wrist_x = 70, 70 + (person.arms.shoulder - 44) / 2
    shapes, area = forearm(person, Arm(elbow_x, 100, wrist_x, 100, 0))
    assert person.arms.sleeve in shapes
    assert area.top < 60


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_fits_its_bubble(language, monkeypatch):
    words, fits, fit = Words(language), [], text.fit_paragraph
    monkeypatch.setattr(text, "fit_paragraph", lambda *a: fits.append(fit(*a)) or fits[-1])
    lines = [words(key) for key in words.templates if key.startswith("says.")]
    lines += [say(words, LATEST, b) for b in LATEST.bosses for say in (boss_move, boss_move_now)]
    canvas = Canvas(pygame.Surface((960, 540)))
    for line in lines:
        canvas.image(bubble(line), *SPEECH_SIZE)
    assert len(fits) == len(set(lines))
    assert not [fit for fit in fits if fit.cut or fit.pixels < 12]
