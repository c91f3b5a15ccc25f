"""Where the Tour's own things lie. The places of the cards are in `table/layout.py`."""

from pygame import FRect

from game.window.table.frame import Frame

TOTAL_WIDTH = 190


def tokens(frame: Frame) -> FRect:
    return FRect(frame.target.right + 8, frame.bar.top + 8, 82, 34)


def house(frame: Frame) -> FRect:
    return FRect(frame.left_box.topleft, (426, 124))


def speech(frame: Frame) -> FRect:
    panel = house(frame)
    return FRect(panel.left + 110, panel.bottom - 56, panel.width - 117, 49)


def hostages(frame: Frame, count: int) -> list[FRect]:
    first = FRect(0, 0, 40, 56).move_to(bottomleft=house(frame).move(7, -6).bottomleft)
    apart = min(22, 62 / max(1, count - 1))
    return [first.move(apart * place, 0) for place in range(count)]


def streak(frame: Frame) -> FRect:
    return FRect(frame.tray.left, frame.tray.bottom - 34, 122, 24)


def charm(frame: Frame, place: int) -> FRect:
    return FRect(frame.left_box.left, frame.lower + 190 + 70 * place, 310, 66)


def favour(frame: Frame, place: int) -> FRect:
    return FRect(frame.strip.left, frame.sleeve_mat.bottom + 8 + 75 * place, 300, 71)


def trick(frame: Frame, place: int) -> FRect:
    return FRect(frame.strip.left + 40, frame.sleeve_mat.bottom + 8 + 49 * place, 260, 46)


def pay(frame: Frame) -> FRect:
    """Over the felt's print, which it hides whole while cards are in play."""
    return FRect(0, 0, 600, 80).move_to(center=frame.banner.center)


def recap(frame: Frame) -> FRect:
    return FRect(0, 0, 340, 76).move_to(midtop=frame.dealer.move(0, 26).midtop)


def gauge(frame: Frame) -> FRect:
    return FRect(frame.lead.right + 10, frame.lead.top, 232, frame.lead.height)


def bets(frame: Frame) -> FRect:
    return FRect(frame.buttons.left, frame.buttons.bottom - 88, frame.buttons.width, 88)


def caption(frame: Frame, *, betting: bool) -> FRect:
    """Between the two columns, where the bets' tall buttons have its usual place."""
    return FRect(330, frame.lower + 577, 630, 42) if betting else frame.caption
