"""Controls, in each of their states."""

from enum import IntEnum, auto

from pygame import Surface
from pygame.transform import smoothscale

from sprites.controls.keycap import NO_PROMPT, Prompt, keycap
from sprites.controls.label import Align, fitted, stamp
from sprites.controls.plate import (
    BLACK,
    DISABLED,
    LOST,
    PLAIN,
    WHITE,
    Tone,
    meter,
    well,
    widened,
)
from sprites.drawing import svg
from sprites.drawing.ornament import box as outline
from sprites.drawing.ornament import edged, fill, gradient, line, polygon
from sprites.drawing.palette import GOLD, INK, LILAC, VIOLET, Colour, mix, to_hex
from sprites.drawing.pictures import Box, Picture, picture, wordless_picture

OPTION_VALUE_SHARE = 0.5


class State(IntEnum):
    IDLE = auto()
    LIT = auto()
    PRESSED = auto()
    DISABLED = auto()


def tone_of(state: State, primary: bool, warns: bool = False) -> Tone:
    if state == State.DISABLED:
        return DISABLED
    ground, edge, ink = (GOLD, (0xFF, 0xE9, 0xA6), INK) if primary else LOST if warns else PLAIN
    if state == State.LIT:
        return Tone(mix(ground, WHITE if primary else VIOLET, 0.3), WHITE if primary else GOLD, ink)
    if state == State.PRESSED:
        return Tone(mix(ground, BLACK, 0.2), WHITE, ink)
    return Tone(ground, edge, ink)


def _body(box: Box, state: State, primary: bool, warns: bool = False) -> tuple[Surface, float]:
    """The button without its words, and the height of the middle of its face."""
    tone = tone_of(state, primary, warns)
    depth, corner = min(4 * box.scale, box.height * 0.08), min(12 * box.scale, box.height * 0.28)
    sink = depth if state == State.PRESSED else depth / 2 if state == State.DISABLED else 0
    edge = max(1, box.scale * (3 if state == State.LIT else 1.5))

    def draw(width: int, height: int) -> str:
        face = outline(edge / 2, sink + edge / 2, width - edge, height - depth - edge, corner)
        shades = to_hex(mix(tone.ground, WHITE, 0.08)), to_hex(mix(tone.ground, BLACK, 0.12))
        gleam = f"M{corner} {sink + edge * 1.6}H{width - corner}"
        # A pale edge hardly shows on gold, so a dark line parts the two.
        inside = outline(
            edge * 1.4, edge * 1.4, width - edge * 2.8, height - depth - edge * 2.8, corner - edge
        )
        parting = line(inside, to_hex(INK), edge * 0.8) if primary and state == State.LIT else ""
        return (
            gradient("g", *shades)
            + fill(outline(0, depth, width, height - depth, corner + edge / 2), "#05050f", 0.85)
            + edged(face, "url(#g)", to_hex(tone.edge), edge)
            + line(gleam, "#ffffff", box.scale, 0.04 if state == State.DISABLED else 0.2)
            + parting
        )

    body = widened(box, ("button", state, primary, warns), round(corner + edge) + 3, draw)
    return body, sink + (box.height - depth) / 2


@picture
def button(
    box: Box,
    state: State,
    words: str,
    prompt: Prompt = NO_PROMPT,
    primary: bool = False,
    detail: str = "",
    warns: bool = False,
) -> Surface:
    surface, middle = _body(box, state, primary, warns)
    ink, height = tone_of(state, primary, warns).ink, box.height / box.scale
    left = margin = box.px(min(9, height * 0.16))
    if prompt.text:
        cap = keycap(box, prompt, box.px(min(26, height * 0.66)), state == State.DISABLED)
        stamp(surface, cap, margin, middle, Align.LEFT)
        left += cap.width + margin // 2
    inner = box.resized(box.width - left - margin, box.height)
    title = fitted(inner, words, min(26, height * (0.42 if detail else 0.56)), ink)
    # Centred on the button where the prompt leaves room, so that a column of them lines up.
    centred = max(box.width / 2, left + title.width / 2)
    x = centred if box.width > box.px(240) else left + inner.width / 2
    stamp(surface, title, x, middle - (box.height * 0.16 if detail else 0))
    if detail:
        below = fitted(inner, detail, min(18, height * 0.3), ink)
        stamp(surface, below, x, middle + box.height * 0.22)
    return surface


@picture
def binding(box: Box, state: State, prompt: Prompt) -> Surface:
    """A button that shows nothing but a key."""
    surface, middle = _body(box, state, False)
    shown = keycap(box, prompt, box.px(30)) if prompt.text else fitted(box, "–", 24, LILAC)
    stamp(surface, shown, box.width / 2, middle)
    return surface


@picture
def option(box: Box, state: State, name: str, value: str, level: float | None = None) -> Surface:
    """A named value between two arrows; a `level` shows as a meter in place of the value."""
    surface, middle = _body(box, state, False)
    ink, size = tone_of(state, False).ink, min(22, box.height / box.scale * 0.52)
    split, margin = box.width * (1 - OPTION_VALUE_SHARE) if name else 0, box.px(14)
    if name:
        image = fitted(box.resized(split - margin, box.height), name, size, ink)
        stamp(surface, image, margin, middle, Align.LEFT)
    accent: Colour = ink if state == State.DISABLED else GOLD
    inner = box.resized(box.width - split - box.px(60), box.height)
    if level is None:
        shown = fitted(inner, value, size, accent)
    else:
        shown = meter(level, GOLD).render(inner.resized(inner.width, box.px(12)))
    stamp(surface, shown, (split + box.width) / 2, middle)
    for x, way in ((split + box.px(16), -1), (box.width - box.px(18), 1)):
        stamp(surface, arrow(box, way, accent if state == State.LIT else LILAC), x, middle)
    return surface


def arrow(box: Box, way: int, colour: Colour) -> Surface:
    shape = fill(polygon([(5 + 4 * way, 7), (5 - 4 * way, 1), (5 - 4 * way, 13)]), to_hex(colour))
    size = box.px(11), box.px(15)
    return box.keep(("arrow", way, colour), lambda: svg.render(svg.document(shape, 10, 14), size))


@wordless_picture
def tile(box: Box, state: State) -> Surface:
    """A large control, on which other pictures are laid."""
    tone = tone_of(State.IDLE if state == State.DISABLED else state, False)
    if state in (State.IDLE, State.DISABLED):
        return well(Tone(mix(INK, tone.ground, 0.35), tone.edge, tone.ink)).render(box)
    # Among many tiles, a thin edge is too little to find the focus by.
    surface, rim = well(Tone(tone.edge, tone.edge, tone.ink)).render(box), box.px(2.5)
    face = well(Tone(mix(INK, tone.ground, 0.5), tone.edge, tone.ink))
    surface.blit(face.render(box.resized(box.width - 2 * rim, box.height - 2 * rim)), (rim, rim))
    return surface


@picture
def token(box: Box, state: State, face: Picture) -> Surface:
    """A round picture, such as a chip, that can be pressed."""
    share = {State.LIT: 1.0, State.PRESSED: 0.8}.get(state, 0.9)
    whole = box.keep((face, box.size), lambda: face.render(box))
    image = smoothscale(whole, box.resized(box.width * share, box.height * share).size)
    surface = box.blank()
    if state == State.DISABLED:
        image.set_alpha(70)
    stamp(surface, image, box.width / 2, box.height / 2)
    return surface
