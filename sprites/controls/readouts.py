"""Plates that carry several things at once: a charm's row, a bet's tile, and a sum."""

from typing import NamedTuple

from pygame import Surface

from sprites.controls.button import State, button, tone_of
from sprites.controls.keycap import NO_PROMPT, Prompt, keycap
from sprites.controls.label import Align, fitted, paragraph, squeezed, stamp
from sprites.controls.plate import ACTIVE, DARK, TIED, Tone, framed, meter, note, tag, well
from sprites.drawing import svg
from sprites.drawing.ornament import box as outline
from sprites.drawing.ornament import fill, line, lozenge, polygon
from sprites.drawing.palette import FADED, GOLD, LILAC, MINT, ROSE, Colour, to_hex
from sprites.drawing.pictures import Box, Picture, picture

Badge = tuple[str, Tone]


class Step(NamedTuple):
    """One term of a sum."""

    icon: Picture
    figure: str
    tone: Tone


@picture
def listing(
    box: Box,
    icon: Picture,
    name: str,
    text: str,
    tone: Tone,
    badges: tuple[Badge, ...] = (),
    corner: str = "",
    prompt: Prompt = NO_PROMPT,
) -> Surface:
    """A thing that is held. `corner` is on its icon, and its `badges` follow its name."""
    surface, side = well(tone).render(box), min(box.px(50), box.height - box.px(8))
    stamp(surface, icon.render(box.resized(side, side)), box.px(5), box.height / 2, Align.LEFT)
    if corner:
        level = tag(corner, TIED).render(box.resized(side, box.px(17)))
        stamp(surface, level, box.px(5) + side / 2, box.height - box.px(12))
    left, right, y = side + box.px(11), box.width - box.px(6), box.px(15)
    ends = [keycap(box, prompt, box.px(21))] if prompt.text else []
    ends += (tag(*badge).render(box.resized(box.px(116), box.px(22))) for badge in badges)
    for image in ends:
        stamp(surface, image, right, y, Align.RIGHT)
        right -= image.width + box.px(3)
    stamp(surface, squeezed(box.resized(right - left, 1), name, 18, GOLD), left, y, Align.LEFT)
    room = box.resized(box.width - left - box.px(10), box.height - box.px(29))
    surface.blit(paragraph(text, 16, tone.ink, Align.LEFT).render(room), (left, box.px(24)))
    return surface


@picture
def bet_tile(
    box: Box,
    state: State,
    name: str,
    amount: str,
    detail: str,
    prompt: Prompt,
    primary: bool = False,
    charges: tuple[int, int] = (0, 0),
) -> Surface:
    """`charges` are those that are left, and all that there were."""
    surface, ink = button(state, "", primary=primary).render(box), tone_of(state, primary).ink
    sink, margin = box.px(3) * (state == State.PRESSED), box.px(8)
    cap = keycap(box, prompt, box.px(23), state == State.DISABLED)
    stamp(surface, cap, margin, box.px(18) + sink, Align.LEFT)
    left, right = cap.width + 1.7 * margin, box.width - margin
    accent = ink if primary or state == State.DISABLED else GOLD
    if charges[1]:
        gems = pips(*charges, accent).render(box.resized(box.px(66), box.px(15)))
        stamp(surface, gems, right, box.px(18) + sink, Align.RIGHT)
        right -= gems.width + box.px(3)
    title = squeezed(box.resized(right - left, 1), name, 19, ink)
    stamp(surface, title, left, box.px(18) + sink, Align.LEFT)
    inner = box.resized(box.width - 2 * margin, 1)
    stamp(surface, fitted(inner, amount, 26, accent), box.width / 2, box.px(43) + sink)
    stamp(surface, fitted(inner, detail, 17, ink), box.width / 2, box.px(67) + sink)
    return surface


@picture
def pips(box: Box, left: int, whole: int, colour: Colour = GOLD) -> Surface:
    """A gem for each use, hollow once it is spent."""
    step, y = min(box.height * 0.9, box.width / max(1, whole)), box.height / 2
    body = ""
    for place in range(whole):
        gem = lozenge(step * (place + 0.5), y, step * 0.42, y * 0.88)
        body += fill(gem, to_hex(colour)) if place < left else line(gem, to_hex(FADED), box.scale)
    return svg.render(body, (max(1, round(step * whole)), box.height))


@picture
def sum_plate(box: Box, steps: tuple[Step, ...], total_width: float, words: str) -> Surface:
    """The steps of a sum in order, or else words, and room at the right for its total."""
    surface, room = well(DARK).render(box), box.width - box.px(total_width + 14)
    stamp(surface, fitted(box.resized(room, 1), words, 22, LILAC), room / 2, box.height / 2)
    across = min(box.px(88), room / max(1, len(steps)))
    for place, step in enumerate(steps):
        x, side = box.px(8) + room / 2 + across * (place - (len(steps) - 1) / 2), box.px(40)
        stamp(surface, step.icon.render(box.resized(side, side)), x, box.px(26))
        figure = tag(step.figure, step.tone).render(box.resized(across - box.px(2), box.px(23)))
        stamp(surface, figure, x, box.height - box.px(18))
    return surface


@picture
def total_plate(box: Box, name: str, figure: str, tone: Tone, ink: Colour | None = None) -> Surface:
    surface, inner = well(tone).render(box), box.resized(box.width - box.px(14), 1)
    stamp(surface, fitted(inner, name, 17, tone.ink), box.width / 2, box.px(15))
    stamp(surface, fitted(inner, figure, 38, ink or tone.ink), box.width / 2, box.height * 0.66)
    return surface


@picture
def goal_meter(box: Box, share: float, notches: tuple[float, ...]) -> Surface:
    surface = meter(share, MINT if share >= 1 else GOLD).render(box)
    for notch in notches:
        surface.fill(ROSE, (box.width * notch - box.scale, 0, box.px(3), box.height))
    return surface


@picture
def speech(box: Box, words: str, tone: Tone) -> Surface:
    """Words in a bubble whose tail points left."""
    tail, surface, y = box.px(9), box.blank(), box.height / 2
    surface.blit(
        note(words, 18, tone, True).render(box.resized(box.width - tail, box.height)), (tail, 0)
    )
    point = polygon([(0, y), (tail + 1, y - tail * 0.8), (tail + 1, y + tail * 0.8)])
    surface.blit(svg.render(fill(point, to_hex(tone.edge)), (tail + 1, box.height)))
    return surface


@picture
def spotlight(box: Box) -> Surface:
    """A frame round the thing that a lesson is about."""
    edge = 3 * box.scale

    def corners(side: int) -> str:
        shape = outline(edge, edge, side - 2 * edge, side - 2 * edge, 15 * box.scale)
        glow = line(shape, to_hex(ACTIVE.ground), 2 * edge, 0.45)
        return glow + line(shape, to_hex(ACTIVE.edge), edge)

    return framed(box, "spotlight", box.px(19), corners)
