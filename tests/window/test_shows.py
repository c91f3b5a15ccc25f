"""Wins that feel their size, rivals and their standings, and words that nothing hides."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.locales import LANGUAGES, Words
from game.locales.figures import chip_units
from game.locales.phrases import rival_title
from game.messages import Message
from game.modes.rivals import RIVALS
from game.rules.view import HandView, SeatView
from game.window.table.pieces import pieces_of
from game.window.table.win_sizes import WinSize, size_for_goal, size_for_money
from sounds.cue import Cue
from sprites.drawing import svg
from sprites.effects import Banner, Flight, UnderWords
from sprites.fanfare import Marquee
from sprites.table.chip_art import DENOMINATIONS, chip_caption
from tests.window.driver import WIN, texts
from tests.window.own_deck_walks import TOUR, arrange

DOUBLE, LOSS = "6S 9H 5D 8C KH ", "KS 9H 6D 8C "
TWO_DOUBLES = "8S 9H 8D 8C 3H KH 3D KD "
FANFARES = {Cue.BIG_WIN, Cue.HUGE_WIN, Cue.JACKPOT}
SHOWS = [
    (WIN, "enter", "s", set()),
    (DOUBLE, "enter", "d", {Cue.BIG_WIN}),
    (WIN, "a enter", "s", {Cue.HUGE_WIN}),
    (TWO_DOUBLES, "2 5 0 0 enter p d", "d", {Cue.JACKPOT}),
]


def winner(bet, net, money_before):
    return SeatView("", money_before + net, hands=(HandView(stake=bet, net=net),))


def effects(game, kind):
    return [effect for effect in game.table.stage.effects if isinstance(effect, kind)]


@pytest.mark.parametrize(
    ("bet", "net", "size"),
    [
        (100, 150, 0),
        (100, 200, 1),
        (100, 300, 1),
        (100, 600, 2),
        (100, 800, 3),
        (2000, 2000, 1),
        (2500, 7500, 2),
        (5000, 10_000, 2),
        (9000, 72_000, 3),
    ],
)
def test_a_win_is_sized_by_the_bet_and_by_what_rode_on_it(bet, net, size):
    assert size_for_money(winner(bet, net, 10_000)) == size


def test_in_a_tour_a_large_multiple_is_small_beside_a_distant_goal():
    sizes = [
        size_for_goal(winner(100, n, 1000), 1000, 21_000) for n in (3000, 6000, 15_000, 25_000)
    ]
    assert sizes == list(WinSize)
    assert size_for_goal(winner(100, 3000, 20_900), 1000, 21_000) == WinSize.BIG


def test_each_size_has_its_own_sound_and_none_holds_up_the_next_round(deal):
    waits = set()
    for cards, bet, move, fanfare in SHOWS:
        game = deal(cards)
        game.keys(bet)
        game.tap(move)
        game.until(lambda game=game: game.shown.seats[0].hands[-1].outcome)
        won_at = game.app.ticks
        game.until(lambda game=game: game.scene == "Bet")
        waits.add(game.app.ticks - won_at)
        assert set(game.cues) & FANFARES == fanfare
        game.close()
    assert len(waits) == 1


@pytest.mark.parametrize("calm", [False, True])
def test_a_jackpot_rolls_up_to_the_win_unless_motion_is_reduced(deal, calm):
    game = deal(TWO_DOUBLES + WIN)
    game.app.change(reduced_motion=calm)
    game.keys("2 5 0 0 enter p d d")
    (marquee,) = effects(game, Marquee)
    assert marquee.figures[-1] == "+¥10,000"
    assert (len(marquee.figures) > 1) == bool(effects(game, UnderWords)) == (not calm)
    game.tap("enter")
    game.until(lambda: game.scene == "Deal")
    assert not effects(game, Marquee)


def test_in_a_tall_window_a_marquee_leaves_no_sliver_of_the_dealers_cards(deal):
    game = deal(WIN, size="960x720")
    game.keys("a enter s")
    (marquee,) = effects(game, Marquee)
    assert all(map(marquee.rect.contains, game.table.stage.layout.dealer.cards))


def test_a_marquee_leaves_no_sliver_of_the_dealers_total(deal):
    game = deal("5S 6H 6D KC 9D 9S")
    game.keys("2 5 0 0 enter d")
    (marquee,) = effects(game, Marquee)
    assert marquee.rect.contains(game.table.stage.layout.dealer.total)


def test_a_sum_that_charms_have_counted_up_is_not_rolled_up_again(start):
    game = start(*TOUR)
    arrange(game, DOUBLE, charms=("matchbook", "cigar", "crown"))
    game.keys("e")
    game.tap("d")
    game.until(lambda: effects(game, Marquee))
    assert len(effects(game, Marquee)[0].figures) == 1


def test_the_duel_celebrates_a_streak(deal):
    game = deal(WIN * 5, mode="duel")
    for _ in range(5):
        game.keys("enter s")
    assert [cue for cue in game.cues if cue in FANFARES] == [Cue.BIG_WIN] * 2 + [Cue.HUGE_WIN]


@pytest.mark.parametrize("edition", ["1", "2"])
def test_one_total_climbs_with_rising_pitch_and_ends_on_the_hand(deal, edition):
    game = deal("KS 9H 3D 8C 8H", "--edition", edition, mode="tour")
    game.keys("enter" if edition == "1" else "")
    tour, table, heard = game.session.game, game.table, []
    tour.run = table.mode.run = replace(tour.run, charms=("matchbook", "crown", "bullseye"))
    game.keys("enter")
    game.app.mixer.play = lambda cue, step=0: cue == Cue.CHARM and heard.append(step)
    game.tap("h")
    totals = []
    for lines in (1, 2, 3):
        game.until(lambda lines=lines: len(heard) == lines)
        totals.append(game.shown.seats[0].net)
        pieces = pieces_of(table.tableau, table.stage.layout, table.words)
        result = next(piece for piece in pieces if piece.key == ((0, 0), "result"))
        assert result.picture.arguments[0] == f"+¥{totals[-1]:,}"
        assert result.picture.arguments[0] in texts(game)
    assert (heard, totals) == (sorted(set(heard)), sorted(set(totals)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rival_has_a_face_a_name_and_a_way(language):
    titles = {rival_title(Words(language), "seat.computer", name) for name in RIVALS}
    faces = {svg.picture(f"rivals/{name.lower()}", (27, 27)).get_buffer().raw for name in RIVALS}
    assert len(titles) == len(faces) == len(RIVALS)


def test_a_person_with_a_rivals_name_keeps_it_as_typed(deal):
    game = deal("", "--players", "Ada", "--cpu", "1", lang="ja")
    assert "Ada | ¥10,000 | ブレーズ | ¥10,000" in texts(game)
    assert [player.name for player in game.session.setup.players] == ["Ada", "Blaise"]


def test_the_standings_count_open_stakes_and_the_last_round_says_what_is_needed(deal, start):
    game = deal("KS KH KD 9S 6D QH QD 9C", "--cpu", "2", "--rounds", "2", mode="five")
    game.keys("enter")
    assert "You | ¥10,000 | Ada | ¥10,000 | Blaise | ¥10,000" in texts(game)
    game.keys("s")
    game.close()
    again = start("--resume")
    assert "Blaise | ¥12,000 | Ada | ¥10,500 | You | ¥9,500" in texts(again)
    assert "Win more than ¥2,500 to pass Blaise" in texts(again)


def test_only_first_place_is_a_new_high_score(start):
    titles = []
    for money in (20_000, 15_000, 30_000):
        game = start("--mode", "endless")
        game.session.game.players[0].money = money
        game.keys("enter")
        while game.scene == "PlayerTurn":
            game.keys("n" if "decline" in game.enabled() else "s")
        game.session.leave()
        game.table.move_on()
        game.until(lambda game=game: "name" in game.enabled())
        titles.append([title in texts(game) for title in ("NEW HIGH SCORE", "No. 2 IN")])
        game.close()
    assert titles == [[True, False], [False, True], [True, False]]


def test_chips_count_in_the_languages_own_units():
    def captions(language):
        return [chip_caption(value, chip_units(Words(language))) for value in DENOMINATIONS]

    assert captions("en")[5:14:2] == ["500", "5K", "50K", "500K", "5M"]
    assert captions("ja")[5:18:2] == ["500", "5000", "5万", "50万", "500万", "5千万", "5億"]
    assert len(set(captions("ja"))) == len(DENOMINATIONS)


def test_the_coachs_remark_keeps_clear_of_the_felts_print_and_the_pay(deal):
    game = deal(LOSS)
    game.keys("enter c")
    game.tap("s")
    game.until(lambda: game.table.remark)
    remark, frame = game.table.mode.notice(game.table.remark), game.table.frame
    assert remark.rect.top >= frame.hands.bottom > frame.banner.bottom


def test_no_notice_covers_the_dealers_face(deal):
    game = deal(WIN)
    notices, face = game.app.notices, game.table.frame.figure.inflate(-140, 0)
    for tell in (lambda: game.tap("m"), lambda: notices.add(Message("notice.rules_changed"))):
        tell()
        game.wait(0.1)
        game.picture()
        assert notices.showing and not notices.covers(face)


def test_the_dealer_speaks_of_a_streak_only_beside_its_badge(deal):
    second_wins = "KS KH 9H 6D QD 8C "
    game = deal(second_wins * 5, "--players", "Aki,Ben")
    for _ in range(5):
        game.keys("1 0 0 enter 2 0 0 enter s s")
        lines = (text for key, text in game.app.words.templates.items() if ".streak_" in key)
        assert not any(line in texts(game) for line in lines)
    assert (game.table.tallies[1].streak, game.table.mode.streak()) == (5, 0)


def test_chips_that_are_paid_pass_beneath_the_rounds_sum(deal):
    game = deal("8S 8D 8H KS 9D", "--table", "macau")
    game.keys("q enter")
    game.tap("s")
    game.until(lambda: game.scene == "Settle")
    chips = effects(game, Flight)
    assert chips and all(isinstance(flight, UnderWords) for flight in chips)


def test_chips_that_are_bet_pass_beneath_the_caption(deal):
    game = deal(WIN)
    game.tap("a")
    chips = effects(game, Flight)
    assert chips and all(isinstance(flight, UnderWords) for flight in chips)


def test_only_the_hand_in_play_counts_an_ace_both_ways(deal):
    game = deal("AS AH 9H 6D 7D 8C", "--players", "Aki,Ben")
    game.keys("enter enter s")
    pieces = pieces_of(game.table.tableau, game.table.stage.layout, game.app.words)
    words = {piece.key: piece.picture.arguments[:1] for piece in pieces}
    assert [words[(seat, 0), "total"] for seat in (0, 1)] == [("17",), ("8 / 18",)]


@pytest.mark.parametrize("players", ["Aki", "Aki,Ben"])
def test_the_bonus_21s_can_be_read_at_a_full_table(deal, players):
    others = str(7 - len(players.split(",")))
    game = deal(WIN, "--table", "spanish", "--players", players, "--cpu", others)
    on_a_panel = game.app.words("felt.bonus_title") in texts(game)
    assert on_a_panel != bool(game.table.frame.bonuses)


def test_a_computers_bet_slides_to_its_place_and_is_never_in_the_players_field(deal):
    game = deal(WIN, "--cpu", "2")
    game.keys("4 0 0 0")
    game.tap("enter")
    game.until(lambda: game.shown.seats[1].bet)
    assert game.scene == "Bet" and "amount" not in [c.id for c in game.top.controls()]
    assert effects(game, Flight)[-1].path[1] == game.table.stage.layout.seats[1].bet.chips.center


def test_a_computers_move_is_called_out_clear_of_its_name_and_total(deal):
    game = deal("KS KH 9H QD 9D 8C", "--cpu", "1")
    game.keys("enter")
    game.tap("s")
    game.until(lambda: effects(game, Flight))
    (call,), seat = effects(game, Flight), game.table.stage.layout.seats[1]
    for point in call.path:
        rect = FRect((0, 0), call.size).move_to(center=point)
        assert not rect.collidelistall([seat.plate, seat.hands[0].total])


@pytest.mark.parametrize(
    ("cards", "called"), [("KS KH AH QD 9D 8C", "No insurance"), ("KS KH AH QD AD 8C", "Play on")]
)
def test_a_computer_says_what_it_has_declined(deal, cards, called):
    game = deal(cards, "--cpu", "1")
    game.keys("enter")
    game.tap("n")
    game.until(lambda: effects(game, Flight))
    assert effects(game, Flight)[0].drawing.arguments[0] == called


def test_a_blackjack_among_several_people_says_whose_it_is(deal):
    game = deal("KS AH 9H 6D KD 8C", "--players", "Aki,Ben")
    game.keys("enter")
    game.tap("enter")
    game.until(lambda: effects(game, Banner))
    (banner,) = effects(game, Banner)
    assert banner._drawing.arguments[0] == "Ben: BLACKJACK!"
    assert not banner._rect.colliderect(game.table.stage.layout.seats[0].name)


@pytest.mark.parametrize(("cards", "hinted"), [("8S 9H 8D 8C", True), (WIN, False)])
def test_a_newcomer_is_not_told_to_split_a_20(deal, cards, hinted):
    game = deal(cards)
    game.keys("enter")
    assert (game.app.words("hint.split") in texts(game)) == hinted
