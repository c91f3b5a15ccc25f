"""What the window relies on from the art: sizes, transparency, legibility and fit."""

import math
import os
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from sprites.cards.card_art import CARD_ASPECT, card_back, card_face
from sprites.cards.card_backs import BACKS
from sprites.city.scenery import menu_backdrop, window_icon
from sprites.drawing import svg
from sprites.drawing.fonts import Face
from sprites.drawing.ornament import PAPER
from sprites.table.arc_print import PRINT_COLOUR, print_arc, print_ribbon, spaced
from sprites.table.chip_art import CLAYS, DENOMINATIONS, chip_face, chip_pile, chips_for
from sprites.table.felt import FELTS, table_backdrop
from sprites.table.furniture import chip_rack, shoe, tray
from sprites.table.rail import bulb_positions, lit_bulb

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

ART = Path(svg.__file__).parents[1] / "art"
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
DECK = [(rank, suit) for rank in RANKS for suit in "SHDC"] + [("JK", "")]
WINDOW = (1280, 720)
RIM = pygame.FRect(-130, -260, 1540, 880)


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGBA")


def ink(card: pygame.Surface) -> pygame.Mask:
    """Whatever has clearly less green than the paper and its gilding."""
    return pygame.mask.from_threshold(card, (128, 0, 128), (255, 140, 255, 255))


def luminance(colour: pygame.Color) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.normalize()[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@pytest.mark.parametrize("size", [(1, 1), (33, 7), (101, 333), (0, 5)])
def test_svg_is_stretched_over_exactly_the_size_asked(size: tuple[int, int]) -> None:
    image = svg.render(svg.document('<rect width="5" height="7" fill="#102030"/>', 5, 7), size)
    assert image.size == size
    assert pixels(image) == bytes((0x10, 0x20, 0x30, 0xFF)) * size[0] * size[1]


def test_art_files_use_nothing_that_the_rasteriser_drops() -> None:
    files = list(ART.rglob("*.svg"))
    assert files
    for file in files:
        assert not re.search(r"<(use|text|clipPath|mask|filter|pattern)\b", file.read_text("utf-8"))
        name = file.relative_to(ART).with_suffix("").as_posix()
        assert svg.picture(name, (64, 64)).get_bounding_rect(), name


def test_art_needs_no_display_game_or_numpy() -> None:
    script = (
        "import sys; sys.modules['numpy'] = sys.modules['game'] = None\n"
        "import pygame\n"
        "from sprites.cards import card_art\n"
        "from sprites.city import scenery\n"
        "from sprites.table import felt, furniture\n"
        "card_art.card_face('K', 'S', 60), scenery.window_icon(100)\n"
        "assert not pygame.display.get_init()"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ART.parents[1], check=True)


@pytest.mark.parametrize("height", [60, 131])
def test_every_card_is_known_by_its_fanned_corner(height: int) -> None:
    corners = set()
    for rank, suit in DECK:
        card = card_face(rank, suit, height)
        assert card.size == (round(height * CARD_ASPECT), height)
        corners.add(pixels(card.subsurface(0, 0, card.width * 0.24, height * 0.36)))
    assert len(corners) == len(DECK)


@pytest.mark.parametrize("suit", "SHDC")
@pytest.mark.parametrize("count", range(2, 11))
def test_pips_count_the_rank_and_touch_nothing(count: int, suit: str) -> None:
    card = card_face(str(count), suit, 175)
    strip = card.width * 0.24
    marks = [mark.get_bounding_rects()[0] for mark in ink(card).connected_components(20)]
    pips = [mark for mark in marks if mark.right > strip and mark.left < card.width - strip]
    assert len(pips) == count
    assert all(strip <= pip.left and pip.right <= card.width - strip for pip in pips)


@pytest.mark.parametrize(("four_colour", "colours"), [(False, 2), (True, 4)])
def test_suit_colours(four_colour: bool, colours: int) -> None:
    centres = {tuple(card_face("3", s, 140, four_colour).get_at((50, 73))) for s in "SHDC"}
    assert len(centres) == colours


def test_cut_corners_keep_a_light_colour() -> None:
    for card in (card_face("Q", "H", 200), card_back("midnight", 200)):
        for x in (0, card.width - 1):
            for y in (0, card.height - 1):
                corner = card.get_at((x, y))
                assert corner.a == 0
                assert min(corner[:3]) > 120
        assert card.get_at((4, 100)) == pygame.Color(PAPER)


def test_backs_differ_and_look_the_same_either_way_up() -> None:
    backs = [card_back(design, 140) for design in BACKS]
    assert len({pixels(back) for back in backs}) == 6
    for back in backs:
        assert pixels(pygame.transform.flip(back, True, True)) == pixels(back)


@pytest.mark.parametrize("amount", [0, 1, 4, 2500, 987_654_321, 3 * 10**12 + 7])
def test_chips_add_up_largest_first(amount: int) -> None:
    chips = chips_for(amount)
    assert sum(chips) == amount
    assert chips == sorted(chips, reverse=True)
    assert set(chips) <= set(DENOMINATIONS)


def test_neighbouring_chips_differ_in_colour() -> None:
    assert (DENOMINATIONS[0], DENOMINATIONS[-1]) == (1, 10**12)
    assert len(
        {pixels(chip_face(value, "3=K 6=M 9=B 12=T", 40, 40)) for value in DENOMINATIONS}
    ) == len(DENOMINATIONS)
    for pair in pairwise(DENOMINATIONS):
        low, high = (pygame.Color(CLAYS[value].body)[:3] for value in pair)
        assert math.dist(low, high) > 100, pair


@pytest.mark.parametrize("size", [(110, 64), (44, 30), (33, 22), (60, 200), (300, 40)])
@pytest.mark.parametrize("amount", [1, 2500, 4444, 999_999_999, 10**30])
def test_piles_stand_at_the_bottom_centre(amount: int, size: tuple[int, int]) -> None:
    pile = chip_pile(amount, "3=K 6=M 9=B 12=T", size)
    drawn = pile.get_bounding_rect(200)
    assert pile.size == size
    assert abs(drawn.centerx - size[0] / 2) <= 2
    assert drawn.bottom >= size[1] * 0.85


def test_no_money_is_no_pile() -> None:
    assert not chip_pile(0, "", (110, 64)).get_bounding_rect()


def test_shoe_and_tray_follow_their_cards_and_stay_in_bounds() -> None:
    for draw in (shoe, tray):
        stages = [draw((170, 130), fullness, "peacock") for fullness in (0, 0.3, 0.6, 1)]
        assert len({pixels(stage) for stage in stages}) == len(stages)
        assert pixels(draw((170, 130), 7, "peacock")) == pixels(stages[-1])
        assert pixels(draw((170, 130), 1, "ivory")) != pixels(stages[-1])
        for stage in stages:
            assert stage.get_rect().inflate(-2, -2).contains(stage.get_bounding_rect(30))


@pytest.mark.parametrize("felt", FELTS)
def test_print_is_legible_on_the_brightest_of_each_felt(felt: str) -> None:
    table = table_backdrop(WINDOW, RIM, 1, felt)
    brightest = max(
        luminance(table.get_at((x, y))) for x in range(600, 680, 2) for y in range(280, 360, 2)
    )
    assert (luminance(pygame.Color(PRINT_COLOUR)) + 0.05) / (brightest + 0.05) >= 4.5


def test_a_narrow_table_keeps_its_rail_to_the_top_of_the_window() -> None:
    rim = pygame.FRect(200, -260, 880, 880)
    table = table_backdrop(WINDOW, rim, 1, "green")
    for x in (199, 1080):
        assert table.get_at((x, 2)).r > 180
    assert bulb_positions(WINDOW, rim, 1)[0][1] < 40


def test_bulbs_run_left_to_right_along_the_rail() -> None:
    bulbs = bulb_positions(WINDOW, RIM, 1)
    assert len(bulbs) > 20
    assert bulbs == sorted(bulbs)
    assert all(35 < math.dist(*pair) < 41 for pair in pairwise(bulbs))
    table = table_backdrop(WINDOW, RIM, 1, "teal")
    assert all(table.get_at(bulb).r > 180 for bulb in bulbs)


@pytest.mark.parametrize(
    ("text", "face"),
    [("BLACKJACK PAYS 3 TO 2", Face.BOLD), ("ブラックジャックは1.5倍", Face.JAPANESE)],
)
def test_arc_is_centred_on_its_lowest_point(text: str, face: Face) -> None:
    surface = pygame.Surface((600, 200), pygame.SRCALPHA)
    print_arc(surface, text, face, 20, (300, 150), 300)
    drawn = surface.get_bounding_rect(60)
    assert abs(drawn.centerx - 300) <= 3
    assert 155 <= drawn.bottom <= 163
    assert drawn.top < 135
    print_ribbon(surface, spaced(text, face, 20)[1], 20, (300, 150), 300)
    assert surface.get_bounding_rect(60).width > drawn.width + 40


@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (1681, 721)])
def test_backdrops_are_opaque_and_repeatable(size: tuple[int, int]) -> None:
    menu = menu_backdrop(size)
    assert pixels(menu) == pixels(menu_backdrop(size))
    for backdrop in (menu, table_backdrop(size, RIM, 1, "onyx")):
        assert backdrop.size == size
        assert not backdrop.get_flags() & pygame.SRCALPHA


def test_small_pieces_have_their_size_and_clear_corners() -> None:
    pieces = {
        (480, 200): svg.picture("logo", (480, 200)),
        (32, 32): window_icon(32),
        (150, 44): chip_rack((150, 44)),
        (36, 36): lit_bulb(1),
        (50, 50): chip_face(500, "", 50, 50),
    }
    for size, piece in pieces.items():
        assert piece.size == size
        assert piece.get_at((0, 0)).a < 30
        assert piece.get_at(piece.get_rect().center).a > 250
