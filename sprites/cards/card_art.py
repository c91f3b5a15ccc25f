"""Card faces and backs, laid out on a card 250 by 350."""

import pygame

from sprites.cards.card_backs import back_pattern
from sprites.cards.courts import FIGURES, court
from sprites.cards.marks import add_emblem, frame, treat
from sprites.drawing.lettering import inked
from sprites.drawing.ornament import (
    DARK_GILT,
    GILT,
    PALE_GILT,
    PAPER,
    Point,
    box,
    disc,
    edged,
    fan,
    fill,
    gradient,
    line,
    lozenge,
    moved,
    polar,
    star,
    suit_mark,
)
from sprites.drawing.svg import document, render

CARD_ASPECT = 5 / 7

_EDGE = "#b8a988"
_CORNER = 16
# Each ink, and the lighter one that catches the top of a pip.
_BLACK, _RED = ("#12142b", "#343866"), ("#c81a3c", "#e8405a")
_INKS = {"S": _BLACK, "H": _RED, "D": _RED, "C": _BLACK, "": ("#5a2394", "#8048c0")}
_FOUR_INKS = _INKS | {"D": ("#1257c4", "#3680e8"), "C": ("#0a7038", "#1c9854")}


def _pairs(*rows: float, apart: float = 36) -> list[Point]:
    return [(x, y) for y in rows for x in (-apart, apart)]


# The size of a rank's pips, and where they lie about the card's centre.
_PIPS: dict[str, tuple[int, list[Point]]] = {
    "2": (76, [(0, -98), (0, 98)]),
    "3": (74, [(0, -104), (0, 0), (0, 104)]),
    "4": (57, _pairs(-104, 104, apart=34)),
    "5": (57, [*_pairs(-104, 104, apart=34), (0, 0)]),
    "6": (57, _pairs(-108, 0, 108, apart=34)),
    "7": (53, [*_pairs(-114, 0, 114), (0, -57)]),
    "8": (53, [*_pairs(-114, 0, 114), (0, -57), (0, 57)]),
    "9": (49, [*_pairs(-124, -44, 44, 124, apart=39), (0, 0)]),
    "10": (49, [*_pairs(-126, -38, 38, 126, apart=39), (0, -82), (0, 82)]),
}
# What a card reads where its mark changes that, and how much a second figure adds to its index.
_COUNTS, _SECOND_COUNT = {"two_faced": ("2", "12"), "minus": ("−3",)}, 62
# The typeface's own Q has so slight a tail that it passes for a zero.
_Q = "M7 21A15 15 0 0 1 37 21V41A15 15 0 0 1 7 41ZM22 39L43 64"
_BRACKET = line("M196 11H227L239 23V120M214 17H224.5L233 25.5V76", "#d9b45e", 1.6) + fill(
    lozenge(239, 127, 3, 7) + lozenge(189, 11, 7, 3), "#d9b45e"
)


def card_face(
    rank: str,
    suit: str,
    height: int,
    four_colour: bool = False,
    mark: str = "",
    sheet: pygame.Surface | None = None,
) -> pygame.Surface:
    """`sheet` is its `unlettered` picture, if that has been made."""
    inks = _inks(suit, four_colour)
    card = sheet.copy() if sheet else unlettered(rank, suit, height, four_colour, mark)
    counts = _COUNTS.get(mark, (rank,))
    if mark in _COUNTS:
        _add_counts(card, counts, inks[0])
    _add_indices(card, counts, suit, inks)
    if mark:
        add_emblem(card, mark, 136 + _SECOND_COUNT * (len(counts) - 1))
    return _trimmed(card)


def unlettered(rank: str, suit: str, height: int, four_colour: bool, mark: str) -> pygame.Surface:
    card = _double_headed(court(rank, suit, four_colour) if rank in FIGURES else _BRACKET, height)
    if mark not in _COUNTS:
        _add_pips(card, rank, suit, _inks(suit, four_colour))
    if mark:
        treat(card, mark)
    if mark and rank in FIGURES:
        frame(card, mark)
    return card


def card_back(design: str, height: int) -> pygame.Surface:
    return _trimmed(_double_headed(moved(back_pattern(design), 125, 175), height))


def _double_headed(top: str, height: int) -> pygame.Surface:
    """An untrimmed card whose lower half is its upper half turned about: half the work."""
    card = pygame.Surface((round(height * CARD_ASPECT), height), pygame.SRCALPHA)
    card.fill(PAPER)
    rows = (height + 1) // 2
    edge = max(1.6, 300 / height)
    outline = box(-9, -9, 268, 368) + box(edge, edge, 250 - 2 * edge, 350, _CORNER - 1)
    markup = document(top + fill(outline, _EDGE), 250, 350 * rows / height)
    half = render(markup, (card.width, rows))
    card.blit(half)
    card.blit(pygame.transform.flip(half, True, True), (0, height - rows))
    return card


def _trimmed(card: pygame.Surface) -> pygame.Surface:
    """Round the corners in alpha alone: black left there would fringe a scaled card."""
    radius = card.height * _CORNER / 350
    side = int(radius) + 1
    mask = render(fill(box(0, 0, 4 * side, 4 * side, radius), "#ffffff"), (side, side))
    mask.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    for right in (False, True):
        for low in (False, True):
            place = ((card.width - side) * right, (card.height - side) * low)
            card.blit(pygame.transform.flip(mask, right, low), place, None, pygame.BLEND_RGBA_MIN)
    return card


def _like(whole: int, part: float) -> int:
    """`part`, made odd or even as `whole` is, so that it centres on whole pixels."""
    return max(1, whole - 2 * round((whole - part) / 2))


def _stamp(card: pygame.Surface, mark: pygame.Surface, offset: Point) -> None:
    left, top = (card.width - mark.width) // 2, (card.height - mark.height) // 2
    card.blit(mark, (left + round(offset[0]), top + round(offset[1])))


def _pip(suit: str, inks: tuple[str, str], side: float) -> pygame.Surface:
    body = gradient("ink", inks[1], inks[0], inks[0]) + suit_mark(suit, "url(#ink)")
    return render(document(body, 104, 104, -52, -52), (max(1, round(side)),) * 2)


def _inks(suit: str, four_colour: bool) -> tuple[str, str]:
    return (_FOUR_INKS if four_colour else _INKS)[suit]


def _add_pips(card: pygame.Surface, rank: str, suit: str, inks: tuple[str, str]) -> None:
    unit = card.height / 350
    if rank in FIGURES:
        _stamp(card, _pip(suit, inks, 30 * unit), (0, 0))
    elif rank == "A":
        size = (_like(card.width, 180 * unit), _like(card.height, 300 * unit))
        _stamp(card, render(document(_ace(suit, inks), 180, 300, -90, -150), size), (0, 0))
    else:
        side, places = _PIPS[rank]
        upright = _pip(suit, inks, side * unit)
        inverted = pygame.transform.flip(upright, True, True)
        for x, y in places:
            _stamp(card, inverted if y > 0 else upright, (x * unit, y * unit))


def _add_counts(card: pygame.Surface, counts: tuple[str, ...], ink: str) -> None:
    """In place of pips, which would say the wrong number."""
    unit, middle = card.height / 350, (len(counts) - 1) / 2
    for place, count in enumerate(counts):
        offset = (place - middle) * unit
        figure = inked(count, round(136 * unit), ink, round(92 * unit))
        _stamp(card, figure, (6 * unit - 8 * offset, 150 * offset))


def _add_indices(
    card: pygame.Surface, counts: tuple[str, ...], suit: str, inks: tuple[str, str]
) -> None:
    unit, rank, drop = card.height / 350, counts[0], _SECOND_COUNT * (len(counts) - 1)
    left, right = max(1, round(8 * unit)), int(card.width * 0.24)
    index = pygame.Surface((max(1, right - left), round((120 + drop) * unit)), pygame.SRCALPHA)
    if rank == "Q":
        size = (max(1, round(48 * unit)), max(1, round(68 * unit)))
        letter = render(document(line(_Q, inks[0], 12), 48, 68), size)
    else:
        # On a small card a plain bar for the one leaves the nought room to stay open.
        text = "I0" if rank == "10" and card.height < 90 else rank
        letter = inked(text, round(86 * unit), inks[0], index.width - int(4 * unit))
    index.blit(letter, ((index.width - letter.width) // 2, 0))
    if drop:
        second = inked(counts[1], round(72 * unit), inks[0], index.width - int(4 * unit))
        index.blit(second, ((index.width - second.width) // 2, round(72 * unit)))
    pip = _pip(suit, (inks[0], inks[0]), min(index.width, 41 * unit))
    index.blit(pip, ((index.width - pip.width) // 2, round((71 + drop) * unit)))
    place = index.get_rect(topleft=(left, round(14 * unit)))
    card.blit(index, place)
    opposite = (card.width - place.right, card.height - place.bottom)
    card.blit(pygame.transform.flip(index, True, True), opposite)


def _ace(suit: str, inks: tuple[str, str]) -> str:
    plume = moved(fill(fan(96, -32, 32, 5), "#d9ab48") + fill(fan(62, -32, 32, 5), inks[0]), 0, -44)
    beads = "".join(lozenge(*polar(70, angle), 2.2, 2.2) for angle in range(0, 360, 10))
    # How far below its middle each sign's bulk lies.
    weight = {"S": 6, "H": -6, "D": 0, "C": 3}[suit]
    return (
        gradient("ink", inks[1], inks[0], inks[0])
        + plume
        + moved(plume, 0, 0, turn=180)
        + edged(disc(0, 0, 76), PAPER, DARK_GILT, 2.2)
        + fill(beads, DARK_GILT)
        + fill(star(0, 0, 65, 44, 24), PALE_GILT)
        + moved(suit_mark(suit, "url(#ink)", GILT, 2.5), 0, -weight / 2, 1.16)
        + (moved(suit_mark(suit, "none", GILT, 1.6), 0, -weight / 4, 0.9) if suit in "HD" else "")
        + fill(star(0, weight / 2, 22, 5, 4), PALE_GILT)
        + moved(fill(star(0, 0, 13, 4, 4), GILT), 0, weight / 2, turn=45)
    )
