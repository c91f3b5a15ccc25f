"""One bay of the floor: the view into a place, and the table that stands before it."""

import pygame
from pygame import FRect, Surface

from sprites.controls.button import State
from sprites.controls.label import stamp
from sprites.drawing import svg
from sprites.drawing.ornament import GILT, box, disc, edged, fan, fill, glow, line, moved, polar
from sprites.drawing.palette import GOLD, mix, to_hex
from sprites.drawing.pictures import Box, picture
from sprites.floor.hall import opaque
from sprites.places import fittings as fit
from sprites.places.catalogue import PLACES
from sprites.places.fittings import BRASS, LAMP, OLD_BRASS, SHADOW
from sprites.table import furniture
from sprites.table.felt import FELTS

# About the middle of the table's far edge.
TABLE = FRect(-310, -28, 620, 238)
_SEEN_WIDTH = 1030  # of a place, in its own units
_HALF_WIDTH, _DEPTH = 268, 122


@picture
def vista(area: Box, place: str) -> Surface:
    """A place in small, in a gilt frame. With no place, the curtain is down."""
    width, height = _SEEN_WIDTH, _SEEN_WIDTH * area.height / area.width
    corner = fill("M0 0H64V10H40V22H22V40H10V64H0Z", SHADOW)
    corner += line("M64 0V10H40V22H22V40H10V64H0", BRASS, 3)
    frame = line(box(-width / 2, -height, width, height + 9), BRASS, 7)
    body = (_still_life(place) if place else _curtain()) + fit.both(
        moved(corner, -width / 2, -height)
    )
    return opaque(svg.document(body + frame, width, height, -width / 2, -height), area.size)


def _still_life(place: str) -> str:
    """The place, with those of its moving parts that stay where they are."""
    scenery = PLACES[place]()
    return scenery.still + "".join(life.poses[0] for life in scenery.life if not life.panes)


def _curtain() -> str:
    fold = fit.turned(box(0, -320, 41, 320), "#240818", "#7a1c3c", "#240818")
    swag = edged("M-65-230Q0-150 65-230V-330H-65Z", "#4c1028", OLD_BRASS, 3)
    return (
        fit.along(fold, range(-520, 520, 40))
        + fit.light(0, -70, 300, LAMP, 0.5, 0.7)
        + fit.along(swag, range(-520, 521, 130))
        + fit.dusk()
    )


@picture
def gaming_table(area: Box, felt: str, shoe_fullness: float, back: str) -> Surface:
    """Seen from a standing height, with its stools. With an empty shoe it is a bare one."""
    cloth = FELTS[felt]
    stops = (0.1, to_hex(cloth.lit), 1.0), (1, to_hex(mix(cloth.lit, cloth.shade, 0.8)), 1.0)
    bulbs = "".join(disc(*_on_rail(turn, 9), 2) for turn in range(94, 267, 4))
    pedestal = fit.turned("M-110 120H110L86 178H120V190H-120V178H-86Z", SHADOW, "#3c1c2c", SHADOW)
    body = (
        fit.light(0, 168, 310, SHADOW, 1, 0.14) * 2
        + pedestal
        + moved(edged(_half_moon(16), "#1c0818", OLD_BRASS, 1.4), 0, 18)
        + edged(_half_moon(18), "#4b153c", "#c8922e", 1.6)
        + line(_half_moon(5), "#722a5a", 3)
        + glow("cloth", (0, 50), _HALF_WIDTH, *stops)
        + edged(_half_moon(0), "url(#cloth)", GILT, 1.8)
        + line(_half_moon(-4), SHADOW, 6, 0.16)
        + line(_half_moon(-13), GILT, 0.8, 0.4)
        + fill(bulbs, "#ffd98a")
        + edged(box(-_HALF_WIDTH - 19, -4, 2 * _HALF_WIDTH + 38, 9, 4), "#3a1030", "#c8922e", 1.2)
        + "".join(moved(_stool(), *_on_rail(turn, 42)) for turn in (128, 158, 202, 232))
        + (_betting_spots() if shoe_fullness else _plan())
    )
    surface = svg.render(svg.document(body, *TABLE.size, *TABLE.topleft), area.size)
    if shoe_fullness:
        shoe = furniture.shoe((area.px(76), area.px(58)), shoe_fullness, back)
        surface.blit(shoe, (area.px(96 - TABLE.left), area.px(-24 - TABLE.top)))
    return surface


def _half_moon(grown: float) -> str:
    wide, deep = _HALF_WIDTH + grown, _DEPTH + grown
    return f"M{-wide} 0A{wide} {deep} 0 0 0 {wide} 0Z"


def _on_rail(turn: float, grown: float) -> tuple[float, float]:
    x, y = polar(1, turn)
    return x * (_HALF_WIDTH + grown), y * (_DEPTH + grown)


def _stool() -> str:
    return (
        fit.light(0, 48, 44, SHADOW, 0.9, 0.2)
        + fit.turned(box(-3, 10, 6, 38) + disc(0, 47, 19, 0.2), OLD_BRASS, GILT, OLD_BRASS)
        + fit.turned("M-32 0V9A32 11 0 0 0 32 9V0Z", "#2a0814", "#7a1830", "#2a0814")
        + line("M-32 9A32 11 0 0 0 32 9", BRASS, 1.2)
        + fit.shaded(disc(0, 0, 32, 0.34), "#c8384c", "#8a1830")
    )


def _betting_spots() -> str:
    rings = "".join(disc(x, y, 25, 0.5) for x, y in ((-66, 94), (0, 98), (66, 94)))
    return fill(rings, SHADOW, 0.16) + line(rings, GILT, 1.1, 0.7)


def _plan() -> str:
    """Where cards will lie, marked out in chalk round a plus sign."""
    cards = "".join(
        moved(f'<path d="{box(-23, -32, 46, 64, 5)}"/>', x, y, 1, -x / 12)
        for x, y in ((-170, 48), (-104, 62), (104, 62), (170, 48))
    )
    chalk = f'<g fill="none" stroke="{GILT}" stroke-width="1.6" stroke-dasharray="6 5">{cards}</g>'
    halo = fill(fan(50, 0, 360, 16), GILT, 0.3) + edged(disc(0, 0, 30), SHADOW, GILT, 2)
    return chalk + moved(halo + fit.stroke("M-14 0H14M0-14V14", GILT, 6), 0, 62)


@picture
def waypoint(area: Box, felt: str, here: bool, lit: bool) -> Surface:
    """A table on the plan of the floor. The one that is `here` is larger."""
    shape = "M-13-7A13 14 0 0 0 13-7Z"
    edge = "#ffffff" if here else GILT if lit else OLD_BRASS
    table = edged(shape, to_hex(FELTS[felt].lit), edge, 1.6) if felt else ""
    plus = fit.stroke("M-6 0H6M0-6V6", edge if here or lit else BRASS, 3)
    body = moved(table or plus, 0, 0, 1.4 if here else 1)
    return svg.render(svg.document(body, 42, 34, -21, -17), area.size)


@picture
def pointer(area: Box, way: int, lit: bool) -> Surface:
    """A round button that leads to the next table."""
    ring = edged(disc(0, 0, 25), GILT if lit else "#12142b", GILT, 2)
    chevron = fit.stroke(f"M{-5 * way}-11L{7 * way} 0L{-5 * way} 11", SHADOW if lit else GILT, 5)
    side = min(area.size)
    return svg.render(svg.document(ring + chevron, 56, 56, -28, -28), (side, side))


@picture
def card_frame(area: Box, state: State) -> Surface:
    """The edge of a table's picture that can be pressed, with an arrow at either end."""
    surface, lit = area.blank(), state != State.IDLE
    if lit:
        pygame.draw.rect(surface, GOLD, surface.get_rect(), area.px(3), area.px(12))
    for way in (-1, 1):
        arrow = pointer(way, False).render(area.resized(area.px(40), area.px(40)))
        stamp(surface, arrow, area.width / 2 + way * (area.width / 2 - area.px(58)), area.px(42))
    return surface
