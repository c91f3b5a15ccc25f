"""Where each intent is live. Two that are never live together may share a key."""

from enum import Flag, auto

from game.window.kit.intents import DIRECTIONS, Device, Intent


class Where(Flag):
    MENU = auto()
    BET = auto()
    LEAD = auto()  # a Tour's bet on a lead card
    HAND = auto()
    OFFER = auto()
    SHOP = auto()
    TYPING = auto()  # the keys on screen; a keyboard in a text field has no bindings

    TABLE = BET | LEAD | HAND | OFFER
    ANYWHERE = MENU | TABLE | SHOP | TYPING


_STEERED = Where.MENU | Where.SHOP | Where.TYPING
# In the order in which the settings and the help list them.
LIVE = {
    Intent.HIT: Where.HAND,
    Intent.STAND: Where.HAND,
    Intent.DOUBLE: Where.HAND,
    Intent.SPLIT: Where.HAND,
    Intent.SURRENDER: Where.HAND,
    Intent.YES: Where.OFFER | Where.SHOP,
    Intent.NO: Where.OFFER,
    Intent.CLEAR: Where.BET | Where.SHOP,
    Intent.MAXIMUM: Where.BET,
    Intent.COACH: Where.TABLE,
    Intent.CHART: Where.TABLE | Where.MENU,
    Intent.PAUSE: Where.ANYWHERE,
    Intent.HELP: Where.ANYWHERE,
    Intent.FULLSCREEN: Where.ANYWHERE,
    Intent.MUTE: Where.ANYWHERE,
    Intent.CONFIRM: _STEERED | Where.BET | Where.LEAD,
    Intent.BACK: _STEERED,
    **dict.fromkeys(DIRECTIONS, _STEERED | Where.BET | Where.LEAD),
    Intent.NEXT: _STEERED,
    Intent.PREVIOUS: _STEERED,
    Intent.ERASE: Where.TYPING,
    Intent.PAIRS: Where.BET,
    Intent.POKER: Where.BET,
    Intent.LADIES: Where.BET,
    Intent.MAIN_BET: Where.BET,
    Intent.FORESEE: Where.HAND | Where.OFFER,
    Intent.BURN: Where.HAND | Where.OFFER,
    Intent.SPY: Where.HAND | Where.OFFER,
    Intent.SLEEVE: Where.HAND,
    Intent.DECK: Where.LEAD | Where.HAND,
    Intent.SMALL_BET: Where.LEAD,
    Intent.MEDIUM_BET: Where.LEAD,
    Intent.LARGE_BET: Where.LEAD,
    Intent.ENOUGH_BET: Where.LEAD,
    Intent.FIRST_FAVOUR: Where.LEAD,
    Intent.SECOND_FAVOUR: Where.LEAD,
}
_ALSO_ON_A_KEYBOARD = {
    Intent.NEXT: Where.BET,
    Intent.PREVIOUS: Where.BET,
    Intent.ERASE: Where.BET | Where.LEAD | Where.MENU,
}
# A screen that has one of a pair has no other use for its partner.
_PARTNERS: dict[Device, list[set[Intent]]] = {
    Device.KEYBOARD: [{Intent.BACK, Intent.PAUSE}, {Intent.CHART, Intent.DECK}],
    Device.PAD: [{Intent.CHART, Intent.DECK}],
}


def live(intent: Intent, device: Device) -> Where:
    if device == Device.PAD:
        return LIVE[intent]
    return (LIVE[intent] | _ALSO_ON_A_KEYBOARD.get(intent, Where(0))) & ~Where.TYPING


def rivals(one: Intent, other: Intent, device: Device) -> bool:
    """Whether the two need different keys."""
    together = bool(live(one, device) & live(other, device))
    return together and one != other and {one, other} not in _PARTNERS[device]
