"""Side bets, free stakes and the floor's other rules, as they are seen and worked at the table."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.coach.side_bets import side_bet_values
from game.locales import LANGUAGES, Words
from game.locales.figures import signed_percent
from game.locales.table_phrases import felt_print
from game.rules.built_in import TABLES
from game.rules.cards import DECK, parse_cards
from game.rules.events import Outcome
from game.rules.side_bets import SideBet
from game.rules.view import HandView, SeatView, View
from game.window.table.frame import frame_of
from game.window.table.layout import lay_out
from game.window.table.pieces import pieces_of
from game.window.table.side_pieces import side_pieces
from game.window.table.suspense import hangs_on_a_card
from game.window.table.tableau import Tableau
from sounds.cue import Cue
from sprites.drawing import text
from sprites.drawing.canvas import Canvas
from sprites.effects import Banner
from sprites.fanfare import Marquee
from tests.window.driver import WIN, texts

SIDE_BETS = ("--rule", "side_bets=true")
MISS = "KS 9H 7D 8C "
FANFARES = {Cue.BIG_WIN, Cue.HUGE_WIN, Cue.JACKPOT}


def drafted(game):
    return game.table.tableau.draft, dict(game.table.tableau.draft_sides)


def on_the_felt(game):
    table = game.table
    pieces = (of(table.tableau, table.stage.layout, table.words) for of in (pieces_of, side_pieces))
    return [
        piece.picture.arguments[0] for some in pieces for piece in some if piece.picture.arguments
    ]


def banners(game):
    return [e._drawing.arguments[0] for e in game.table.stage.effects if isinstance(e, Banner)]


@pytest.mark.parametrize("device", ["keyboard", "mouse", "pad"])
def test_each_device_places_side_bets_and_they_are_offered_again(deal, device):
    game = deal(MISS, *SIDE_BETS)
    if device == "keyboard":
        game.keys("q q w e x b up")
    elif device == "mouse":
        game.click("pairs", "chip 100", "poker", "ladies")
        game.press_mouse(game.place_of("ladies"), button=3)
        game.click("main", "chip 100")
    else:
        for value in (30_000, 0):
            axis = pygame.CONTROLLER_AXIS_TRIGGERLEFT
            game.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=0)
        game.pad("↑ LB B ↑")
    wanted = 600, {"pairs": 200, "poker": 100}
    assert drafted(game) == wanted
    game.keys("enter")
    assert game.shown.seats[0].money == 9100
    game.keys("s")
    assert drafted(game) == wanted


def test_a_side_bet_stops_at_each_limit_and_names_it(deal):
    game = deal(MISS, *SIDE_BETS)
    game.keys("q 9 9 9")
    assert drafted(game) == (500, {"pairs": 500})
    assert "no more than your main bet, ¥500" in texts(game)
    game.keys("b 9 8 0 0")
    assert drafted(game) == (9800, {"pairs": 200})
    assert "no more than your ¥10,000" in texts(game)
    game.keys("backspace")
    assert drafted(game) == (980, {"pairs": 500})
    game.keys("x 3 0 0")
    assert drafted(game) == (300, {})


def test_each_person_has_their_own_side_bets(deal):
    game = deal("8S KH 9H 8D 7C 8C", *SIDE_BETS, "--players", "Aki,Ben")
    game.keys("q enter")
    assert drafted(game) == (500, {})
    game.keys("e e enter s")
    assert {"6:1", "Miss"} <= set(on_the_felt(game))
    game.keys("s")
    assert drafted(game) == (500, {"pairs": 100})


@pytest.mark.parametrize(("mode", "rules"), [("five", ()), ("duel", SIDE_BETS)])
def test_without_side_bets_or_without_money_there_are_no_spots(deal, mode, rules):
    game = deal(WIN, *rules, mode=mode)
    game.keys("q w e")
    assert not game.table.frame.side_bets and not game.table.tableau.draft_sides
    game.keys("enter s")
    assert game.table.tallies[0].counts.wins == 1


def test_a_spot_shows_its_pay_table_and_the_coach_its_value_for_the_cards_left(deal):
    game = deal("QH QH QH QH", *SIDE_BETS)
    game.keys("enter s")
    game.post(pygame.MOUSEMOTION, pos=game.place_of("ladies"))
    game.step()
    assert "1000:1" in texts(game) and "%" not in texts(game)
    game.keys("c e")
    game.app.adviser.quick.finish()
    value = side_bet_values(game.table.tableau.table, game.shown)[SideBet.LADIES]
    assert value < -0.3 and signed_percent(value, 2) in texts(game)


@pytest.mark.parametrize(
    ("cards", "key", "fanfare"),
    [
        ("8S 5H 8D", "q", set()),
        ("8H 5H 8D", "q", {Cue.BIG_WIN}),
        ("8H 5H 8H", "q", {Cue.HUGE_WIN}),
        ("QH 5H QH", "e", {Cue.JACKPOT}),
    ],
)
def test_a_hit_is_shown_by_its_odds_before_play_and_hides_nothing_after(deal, cards, key, fanfare):
    game = deal(cards, *SIDE_BETS)
    game.keys(key)
    game.tap("enter")
    game.until(lambda: game.scene == "PlayerTurn")
    game.wait(0.1)
    assert set(game.cues) & FANFARES == fanfare
    assert game.shown.seats[0].side_bets[0].line
    assert not [effect for effect in game.table.stage.effects if isinstance(effect, Marquee)]


def test_the_total_climbs_bet_by_bet_and_the_hand_keeps_its_own_figure(deal):
    game = deal("KS KH KD 9C", *SIDE_BETS)
    game.keys("q w e enter")
    game.tap("s")
    for total in ("+¥600", "+¥3,600", "+¥4,000", "+¥4,500"):
        game.until(lambda total=total: f"Round | {total}" in texts(game), seconds=5)
    game.rest()
    assert "+¥500" in on_the_felt(game)
    game.keys("esc")
    game.click("leave", "0")
    game.wait(2)
    assert "Luck | +¥500 | Side bets | +¥4,000" in texts(game)


def test_free_moves_say_so_and_need_no_money(deal):
    game = deal("8S 6H 8D KC 3H 9C KD 4S", "--table", "free_bet")
    game.keys("a enter")
    assert "FREE SPLIT" in texts(game) and "FREE DOUBLE" not in texts(game)
    game.keys("p")
    assert "FREE DOUBLE" in texts(game)
    game.keys("d")
    assert on_the_felt(game).count("FREE") == 2
    assert game.shown.seats[0].money == 0


def test_a_dealers_22_is_no_bust(deal):
    game = deal("KS 6H 9D KC 6D", "--table", "free_bet")
    game.keys("enter")
    game.tap("s")
    game.until(lambda: game.shown.dealer.total.best == 22)
    assert "busts" not in texts(game) and banners(game) == ["22 PUSHES"]


@pytest.mark.parametrize("surrender", ["late", "none"])
def test_a_double_can_be_rescued(deal, surrender):
    game = deal("6D KH 5C 9S 2D", "--table", "spanish", "--rule", f"surrender={surrender}")
    game.keys("enter d")
    assert "RESCUE | ¥500 back" in texts(game)
    game.keys("r")
    assert game.shown.seats[0].money == 9500 and "Rescued" in on_the_felt(game)


@pytest.mark.parametrize(
    ("cards", "named"),
    [("6S 9H 7S KC 8S", "6-7-8 in spades pays 3:1"), ("KS 9H 7S KC 4S", "21 always wins")],
)
def test_a_21_that_wins_at_once_is_named_before_the_dealer_plays(deal, cards, named):
    game = deal(cards, "--table", "spanish")
    game.keys("enter")
    game.tap("h")
    game.until(lambda: banners(game))
    assert (banners(game), game.scene) == ([named], "PlayerTurn")


def test_a_double_comes_back_from_a_late_blackjack_and_an_ace_closes_surrender(deal):
    game = deal("6S AH 5D 9C KD", "--table", "macau")
    game.keys("enter n")
    assert "surrender" not in game.enabled() and "no surrender against an ace" in texts(game)
    game.tap("d")
    game.until(lambda: banners(game))
    assert banners(game) == ["EXTRA BETS RETURNED"] and game.shown.seats[0].money == 9500


def test_open_cards_are_not_peeked_at_and_a_losing_tie_is_named(deal):
    game = deal("KS KH 8D 8C", "--table", "exposure")
    game.keys("enter")
    assert "to stand is to lose" in texts(game) and not game.shown.peeked


def test_suspense_knows_who_wins_a_tie_and_a_21():
    def hand(*ranks):
        return HandView(tuple(next(c for c in DECK if c.rank == rank) for rank in ranks), stake=9)

    def hangs(table, *ranks):
        return hangs_on_a_card(SeatView("", 0, hands=(hand(*ranks),)), hand("K", "5"), table, 1)

    assert hangs(TABLES["exposure"], "K", "5", "6") and not hangs(TABLES["strip"], "K", "5", "6")
    assert not hangs(TABLES["spanish"].changed(ties="dealer"), "K", "5", "6")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_result_is_cut_short_in_any_size_of_hand(language, monkeypatch):
    fits, real = [], text.fit_line
    monkeypatch.setattr(text, "fit_line", lambda *a: fits.append((a[0], real(*a))) or fits[-1][1])
    canvas, words, drawn = Canvas(pygame.Surface((960, 540))), Words(language), set()
    plain = HandView(DECK[8:10], (0, 1), 500)
    settled = [replace(plain, outcome=outcome, net=500 * outcome.sign) for outcome in Outcome]
    # These have a word in place of their total.
    named = [
        replace(plain, cards=parse_cards("AS KH")),
        replace(plain, surrendered=True),
        replace(plain, surrendered=True, doubled=True),
        HandView(parse_cards("2S 2H 2D 2C 3S"), tuple(range(5)), 500),
    ]
    for hand, count, seats in product(settled + named, (1, 2, 4), (1, 7)):
        view = View((SeatView("", 0, hands=(hand,) * count),) * seats, plain)
        tableau = Tableau(TABLES["spanish"].changed(charlie=5), "", "", view, view)
        layout = lay_out(view, frame_of(canvas.bounds, tableau.company), 0, None)
        drawn |= {(p.picture, p.rect.size) for p in pieces_of(tableau, layout, words) if p.pops}
    for picture, size in drawn:
        canvas.image(picture, *size)
    assert {words(f"hand.{name}") for name in ("natural", "rescued", "charlie")} <= set(dict(fits))
    assert not {words for words, fit in fits if fit.cut}


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("macau", "TAKES ONE BET  ·  NO SURRENDER TO AN ACE"),
        ("sydney", "TAKES BUSTS AND ONE BET  ·  NO HOLE CARD"),
        ("spanish", "21 ALWAYS WINS  ·  BONUS 21s  ·  NO 10s"),
        ("free_bet", "DEALER 22 PUSHES  ·  FREE DOUBLES AND SPLITS"),
        ("exposure", "DEALER WINS TIES  ·  YOUR BLACKJACK ALWAYS WINS"),
    ],
)
def test_the_felt_says_what_sets_a_table_apart(table, printed):
    assert printed in felt_print(Words("en"), TABLES[table], True)[1]


@pytest.mark.parametrize(
    ("most", "printed"), [(0, "¥500"), (500, "EVERY BET IS ¥500"), (900, "¥900")]
)
def test_the_felt_ends_with_the_limits(most, printed):
    table = replace(TABLES["strip"], min_bet=500, max_bet=most)
    limits = felt_print(Words("en"), table, True)[1].split("  ·  ")[-1]
    assert printed in limits
    assert ("EVERY" in limits) == (most == 500)


def test_the_longest_hit_of_the_longest_name_is_not_cut_short(deal, monkeypatch):
    game = deal("QH 5C AS QH 5D KC", *SIDE_BETS, "--players", "W" * 16 + ",Ben")
    game.keys("e enter enter n")
    game.tap("n")
    game.until(lambda: game.shown.seats[0].side_bets[0].line == "queens_and_natural")
    fits, real = [], text.fit_line
    monkeypatch.setattr(text, "fit_line", lambda *a: fits.append(real(*a)) or fits[-1])
    game.picture()
    assert any(fit.lines[0].endswith("dealer blackjack pays 1000:1") for fit in fits)
