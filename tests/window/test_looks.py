"""Nothing overlaps, clips or leaves the window, and everything can be read and reached."""

import math
from itertools import combinations, groupby, pairwise

import pygame
import pytest
from pygame import FRect

from game.locales import LANGUAGES, Words
from game.rules.cards import DECK
from game.rules.side_bets import SideBet
from game.rules.view import HandView, SeatView, SideBetView, View
from game.window.kit.controls import Control
from game.window.kit.intents import DIRECTIONS, Press
from game.window.kit.places import Menu
from game.window.kit.where import LIVE
from game.window.table.frame import Company, frame_of
from game.window.table.layout import lay_out
from game.window.table.pieces import pieces_of
from game.window.table.presenter import Presenter
from sprites.controls import graphs, plate
from sprites.controls.button import State, tone_of
from sprites.drawing import palette, text
from sprites.drawing.canvas import Canvas, stage_bounds
from sprites.table.rail import half_width
from tests.window import gallery

SIZES = [
    (960, 540),
    (1920, 1080),
    (3840, 2160),
    (960, 720),
    (1600, 1200),
    (2560, 1080),
    (5120, 1440),
]
# Pictures that are there to have others laid on them.
GROUNDS = ("panel", "well", "tile", "card", "card_frame", "spotlight", "sum_plate", "aim")


def overlap(a, b):
    shared = a.clip(b)
    return shared.width > 0.6 and shared.height > 0.6


def hand(cards):
    return HandView(DECK[:cards], tuple(range(cards)))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", [1, 2, 4, 6, 7])
@pytest.mark.parametrize("side_bets", [False, True])
@pytest.mark.parametrize("hands", [(2,), (11,), (11, 2), (2, 11, 1), (11, 1, 1, 1), (11,) * 4])
def test_the_layout_keeps_everything_apart_and_inside(size, seats, hands, side_bets):
    bounds = stage_bounds(size)
    sides = tuple(SideBetView(bet, 1) for bet in SideBet if side_bets)
    view = View(
        (SeatView("", 0, hands=tuple(map(hand, hands)), side_bets=sides),) * seats, hand(11)
    )
    frame = frame_of(bounds, Company(seats if seats > 1 else 0, side_bets=side_bets))
    homes = set()
    for focus in range(seats):
        layout = lay_out(view, frame, focus, focus % len(hands))
        central = layout.seats[focus]
        areas = [frame.shoe, frame.tray, frame.dealer.inflate(-48, 0), frame.left_box]
        areas += [
            frame.ledger if side_bets else frame.right_box,
            frame.caption,
            frame.buttons,
            frame.banner,
        ]
        areas += [frame.figure.inflate(-100, 0), frame.progress, frame.target]
        areas += [central.area, central.insurance, *frame.slots, *frame.side_bets]
        areas += [frame.bonuses] if frame.bonuses else []
        areas += [central.name, frame.standings] if seats > 1 else []
        homes.add(tuple(tuple(seat.plate or ()) for seat in layout.seats))
        assert all(bounds.inflate(0.1, 0.1).contains(area) for area in areas)
        assert not [pair for pair in combinations(areas, 2) if overlap(*pair)]
        for seat in layout.seats:
            held = [*(spot.area for spot in seat.hands), *seat.badges.values()]
            assert not [pair for pair in combinations(held, 2) if overlap(*pair)]
            assert all(seat.area.inflate(1, 1).contains(spot.area) for spot in seat.hands)
        for spot in (layout.dealer, *(spot for seat in layout.seats for spot in seat.hands)):
            cards = spot.cards[0].unionall(spot.cards)
            tags = {tuple(rect) for rect in (spot.total, spot.stake, spot.chips) if rect}
            things = [cards, *map(FRect, tags)]
            assert all(spot.area.inflate(1, 1).contains(thing) for thing in things)
            assert not [pair for pair in combinations(things, 2) if overlap(*pair)]
    assert len(homes) == 1, "a seat moved when the turn passed"
    for slot in frame.slots:
        reach = max(abs(x - 640) for x in (slot.left, slot.right))
        assert reach < half_width(frame.rim, 0, slot.bottom), "a seat lies on the rail"


def inked(canvas, part):
    """Where the part really puts pixels, in stage units."""
    picture = part.look(State.IDLE) if isinstance(part, Control) else part.picture
    image = canvas.image(picture, *part.rect.size)
    ink = image.get_bounding_rect(min_alpha=160).move(-image.width / 2, -image.height / 2)
    rect = FRect([side / canvas.scale for side in ink]).move(part.rect.center)
    is_ground = picture.paint.__name__ in GROUNDS or picture.arguments[:1] == ("",)
    return rect, is_ground, picture


def assert_reachable_by_arrows(name, screen):
    wanted = {c.id for c in screen.controls() if c.enabled and c.focusable and not c.hot}
    focus, reached, edge = screen.focus, set(), {screen.focus}
    controls = screen.controls()
    screen.controls = lambda: controls
    while edge:
        start = edge.pop()
        reached.add(start)
        adjusts = any(c.id == start and c.adjust for c in controls)
        for intent, (across, _) in DIRECTIONS.items():
            if not (across and adjusts) and not any(c.hot == intent for c in controls):
                screen.focus = start
                screen.press(Press("", (intent,)))
                edge |= {screen.focus} - reached
    del screen.controls
    screen.focus = focus
    assert wanted <= reached, name


def in_each_language(screens):
    languages = [Words(language) for language in LANGUAGES]
    for name, game in screens:
        for game.app.words in reversed(languages):
            yield f"{name}, {game.app.words.language}", game


@pytest.mark.parametrize("through", gallery.WALKS)
def test_every_screen_fits_and_can_be_worked(through, tmp_path, monkeypatch):
    fits = []
    for fitter in ("fit_line", "fit_paragraph"):
        real = getattr(text, fitter)
        monkeypatch.setattr(text, fitter, lambda *a, real=real: fits.append(real(*a)) or fits[-1])
    for name, game in in_each_language(gallery.walk(through, tmp_path, "en", "960x540")):
        game.picture()
        canvas = game.app.canvas
        assert not [fit for fit in fits if fit.cut], name
        parts = [inked(canvas, part) for part in game.top.parts()]
        assert all(canvas.bounds.contains(rect) for rect, _, _ in parts), name
        things = [
            (rect.inflate(-1.5, -1.5), picture) for rect, ground, picture in parts if not ground
        ]
        if any(picture.paint.__name__ == "dial" for _, picture in things):
            # The gauge's pieces lie on one another, and all else keeps off the whole of it.
            pieces = list(game.top.mode._bets.gauge.parts())
            things = [thing for thing in things if thing[1] not in [p.picture for p in pieces]]
            things.append((pieces[0].rect.inflate(-1.5, -1.5), "gauge"))
        if isinstance(game.top, Presenter):
            seats = game.top.stage.layout.seats
            things += [
                (rect, "card") for seat in seats for spot in seat.hands for rect in spot.cards[-1:]
            ]
        assert not [(a, b) for a, b in combinations(things, 2) if overlap(a[0], b[0])], name
        # The settings let two intents share a key unless they are known to be live together.
        hot = {control.hot for control in game.top.controls() if control.hot}
        assert name.startswith("entry") or all(LIVE[a] & LIVE[b] for a, b in combinations(hot, 2))
        if game.top.focus:
            assert_reachable_by_arrows(name, game.top)


def test_repainting_only_what_changed_gives_the_same_picture(deal):
    game = deal("AS 8S 9H KD 8D 8C 3C", "--players", "Aki,Ben", draws=True)
    canvas = game.app.canvas
    for key in ("enter", "enter", "p", "esc", "esc", "s", "s"):
        game.tap(key)
        for _ in range(8):
            game.wait(0.25)
            whole = Canvas(pygame.Surface(canvas.size))
            whole._blits = list(canvas._compositor._last)
            whole.present()
            assert pygame.image.tobytes(whole.surface, "RGB") == pygame.image.tobytes(
                canvas.surface, "RGB"
            )


@pytest.mark.parametrize("calm", [False, True])
def test_with_no_time_to_spare_a_screen_opens_whole_behind_the_old_one(start, tmp_path, calm):
    pictures = []
    for budget in (math.inf, -1):
        game = start(draws=True, folder=tmp_path / str(budget))
        game.app.change(reduced_motion=calm)
        game.app.budget, canvas = budget, game.app.canvas
        seen = [pygame.image.tobytes(game.picture(), "RGB")]
        game.app.go(Menu.SETTINGS)
        frames = 0
        while canvas.held:
            game.step()
            frames += 1
            if (now := pygame.image.tobytes(canvas.surface, "RGB")) != seen[-1]:
                seen.append(now)
        assert (len(seen) == 2) == calm
        assert (frames > 20) == (budget < 0)
        pictures.append(seen[-1])
    assert pictures[0] == pictures[1] == pygame.image.tobytes(game.picture(), "RGB")


def test_hover_focus_and_press_each_show_in_the_next_frame(start):
    game = start(draws=True)
    game.wait(0.5)
    pictures = [pygame.image.tobytes(game.app.canvas.surface, "RGB")]
    events = [
        (pygame.MOUSEMOTION, {"pos": game.place_of("tour")}),
        (pygame.KEYDOWN, {"key": pygame.K_DOWN}),
        (pygame.KEYDOWN, {"key": pygame.K_RETURN}),
    ]
    for kind, details in events:
        game.post(kind, **details)
        game.step()
        pictures.append(pygame.image.tobytes(game.app.canvas.surface, "RGB"))
    assert len(set(pictures)) == 4


def test_resizing_in_mid_deal_lands_on_the_new_layout(deal, tmp_path):
    resized = deal("KS 9H QD 8C", draws=True)
    resized.tap("enter")
    resized.wait(0.6)
    resized.resize(1280, 540)
    resized.rest()
    opened = deal("KS 9H QD 8C", size="1280x540", folder=tmp_path / "other")
    opened.keys("enter")
    assert pygame.image.tobytes(resized.picture(), "RGB") == pygame.image.tobytes(
        opened.picture(), "RGB"
    )


def luminance(colour):
    linear = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_text_has_a_contrast_of_at_least_four_and_a_half():
    tones = [tone for tone in vars(plate).values() if isinstance(tone, plate.Tone)]
    tones += [tone_of(state, primary) for state in State for primary in (False, True)]
    pairs = [(tone.ground, tone.ink) for tone in tones]
    pairs += [*graphs.MOVE_COLOURS.values(), *graphs.LEVEL_COLOURS, graphs.UNSEEN]
    inks = (palette.CREAM, palette.GOLD, palette.LILAC, palette.MINT, palette.ROSE)
    pairs += [
        (ground, ink) for ground in (palette.INK, palette.PANEL, palette.BUTTON) for ink in inks
    ]
    pairs.append((tone_of(State.LIT, False).ground, palette.GOLD))
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_no_bulb_flashes_more_than_three_times_a_second(deal):
    game = deal("AS 9H KD 8C", "--speed", "4", draws=True)
    stage, canvas = game.table.stage, game.app.canvas
    stage.dealer.snap()  # A waving hand comes back to the same place too.
    stage.chasing = stage.chasing._replace(start=0, length=100)
    lit = []
    for _ in range(60):
        game.step()
        lit.append({(blit.x, blit.y) for blit in canvas._compositor._last})
    flashes = [place for before, now in pairwise(lit) for place in now - before]
    assert 1 <= max(map(flashes.count, flashes)) <= 3


def test_with_no_time_to_spare_a_press_shows_at_once_and_the_rest_catches_up(deal, tmp_path):
    pictures = []
    for budget in (math.inf, -1):
        cards, folder = "8S KH 9H 8D 9C 8C 3C", tmp_path / str(budget)
        game = deal(cards, "--players", "Aki,Ben", draws=True, folder=folder)
        game.app.budget, canvas = budget, game.app.canvas
        game.keys("enter enter c c")
        game.tap("p")
        pressed = canvas.image(game.control("split").look(State.PRESSED), 177, 58)
        assert canvas._compositor.showing("split") is pressed
        behind = longest = 0
        for _ in range(90):
            game.step()
            behind = behind + 1 if canvas.unfinished else 0
            longest = max(longest, behind)
        assert (longest > 0, longest <= 10, canvas.unfinished) == (budget < 0, True, False)
        pictures.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("fps", [8, 30])
def test_on_a_slow_machine_no_total_is_stale_and_no_picture_is_long_in_coming(deal, fps):
    game = deal("2S KH 5C 9H 3D 9C 6S 8C 4H", "--players", "Aki,Ben,Mio", draws=True, fps=fps)
    game.keys("enter enter")
    game.app.budget, canvas, stage = -1, game.app.canvas, game.table.stage
    grants, put_off = canvas._allowance.grants, [False]

    def watched(kind):
        put_off[-1] |= not (granted := grants(kind))
        return granted

    canvas._allowance.grants = watched
    game.tap("enter")
    while game.table.animating or canvas.unfinished:
        put_off.append(False)
        game.step()
        for piece in pieces_of(stage.tableau, stage.layout, stage.words):
            if piece.key == "dealer" or piece.key[1] == "total":
                assert canvas._images.get(canvas._key(piece.picture, *piece.rect.size))
    frames = max(len(list(run)) for late, run in groupby(put_off) if late)
    assert frames <= max(1, 0.1 * fps)


def test_on_a_slow_machine_a_screen_is_not_long_in_opening(start):
    game = start(draws=True, fps=10)
    game.app.budget = -1
    game.app.go(Menu.SETTINGS)
    game.until(lambda: not game.app.canvas.held, seconds=0.8)
