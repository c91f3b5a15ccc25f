"""What stays where it is on the felt: the shoe, the tray, the printed rules and the name plates."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.locales import Words
from game.locales.figures import short_yen
from game.locales.phrases import name_in, rival_title
from game.locales.table_phrases import felt_print
from game.modes.rivals import RIVALS
from game.window.table.frame import Frame
from game.window.table.layout import Layout
from game.window.table.rule_words import bonus_rows
from game.window.table.tableau import Tableau
from sprites.cards.card import Deck
from sprites.cards.own_deck import empty_sleeve, stack
from sprites.city.props import icon
from sprites.controls import plate
from sprites.drawing.canvas import Canvas
from sprites.drawing.fonts import Face
from sprites.drawing.palette import GOLD, INK
from sprites.table import table_props
from sprites.table.seat_plate import medal, seat_plate
from sprites.table.side_spots import printed_table

SHOE_LEVELS = 12
_CARDS_A_LAYER = 5


def draw_furniture(
    canvas: Canvas, tableau: Tableau, frame: Frame, deck: Deck, being_swept: int
) -> None:
    """The cards `being_swept` have not yet reached the tray."""
    view, size = tableau.shown, len(tableau.table.cards)
    on_table = sum(len(hand.shown) for hand in view.hands) + being_swept
    left, used = max(0, size - len(view.seen)), max(0, len(view.seen) - on_table)
    full, piled = (math.ceil(min(1, n / size) * SHOE_LEVELS) / SHOE_LEVELS for n in (left, used))
    canvas.draw_slow("shoe", (table_props.shoe(full, deck.back), frame.shoe))
    if own := tableau.own:
        canvas.draw(stack(math.ceil(own.left / _CARDS_A_LAYER), deck), frame.own_deck)
        canvas.draw(plate.mat(), frame.sleeve_mat)
        canvas.draw(empty_sleeve(), frame.sleeve)
    else:
        canvas.draw_slow("tray", (table_props.tray(piled, deck.back), frame.tray))


def draw_print(canvas: Canvas, tableau: Tableau, frame: Frame, words: Words) -> None:
    # With an own deck, a hand's pay lies there.
    if not tableau.printed or (tableau.own and tableau.placed.seats[0].hands):
        return
    main, lesser = felt_print(words, tableau.table, tableau.stakes)
    face = Face.JAPANESE if words.language == "ja" else Face.BOLD
    rect = FRect((0, 0), table_props.PRINT_SIZE).move_to(center=(640, frame.ribbon_y))
    # Apart, as both lines would take more than a frame to print.
    for printed, line in ((table_props.main_print, main), (table_props.lesser_print, lesser)):
        if line:
            canvas.draw(printed(line, face, ribbon=not frame.slots), rect)
    if tableau.table.bonus_21 and tableau.stakes and frame.bonuses:
        canvas.draw(printed_table(words("felt.bonus_title"), bonus_rows(words)), frame.bonuses)


def draw_plates(
    canvas: Canvas, tableau: Tableau, layout: Layout, words: Words, money: Sequence[int]
) -> None:
    """Each seat's `money` is as far as it has been counted."""
    for seat, place in enumerate(layout.seats):
        active = seat == tableau.acting
        name, stored = name_in(words, tableau.shown, seat), tableau.shown.seats[seat].name
        if seat in tableau.computers:
            name = rival_title(words, "seat.computer", stored)
        if place.name:
            canvas.draw(plate.tag(name, plate.ACTIVE if active else plate.GILDED), place.name)
        if home := place.home:
            colours = (plate.ACTIVE, INK) if active else (plate.DARK, GOLD)
            spare = home.chips.width if place.bet.chips == home.chips else 0
            figure = short_yen(words, money[seat], 6 if place.sum else 8)
            canvas.draw(seat_plate(name, figure, *colours, spare), home.plate, slot=("plate", seat))
            known = seat in tableau.computers and stored in RIVALS
            face = icon(f"rivals/{stored.lower()}") if known else medal(seat + 1)
            canvas.draw(face, home.face, slot=("face", seat))
