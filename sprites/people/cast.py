"""Who can deal: the colours and the build of each. Their costumes are in `art/dealer`."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Eyes(NamedTuple):
    """`glare` lowers the inner end of lids and brows. `lid` is the colour of a lowered lid."""

    iris: str
    lid: str
    white: str = "#ffffff"
    lashes: bool = False
    size: float = 1
    level: float = -8.2
    glare: float = 0
    opening: float = 1


class Brows(NamedTuple):
    colour: str = "#12142b"
    weight: float = 1.7
    outlined: bool = False


class Arms(NamedTuple):
    """`shoulder` is how far from the middle they hang. A `band` is worn above the elbow."""

    sleeve: str
    cuff: str
    hand: str
    hand_shade: str
    shoulder: float = 47
    girth: float = 1
    band: str = ""


@dataclass(frozen=True, eq=False)
class Person:
    """`top` is the height of the hat, and `mouth` of the mouth. `lips` is the colour of paint."""

    art: str
    top: float
    eyes: Eyes
    brows: Brows
    arms: Arms
    mouth: float = 22
    lips: str = ""
    rigid: bool = False  # a building has no neck, and mouths of its own


_INK, _GOLD, _IVORY, _WHITE, _LILAC = "#12142b", "#f2c14e", "#fbf3df", "#ffffff", "#b9bcea"
_NAVY, _COAL, _SILVER = "#2f3468", "#2a2748", "#e6e8fa"
_GLOVES = _WHITE, _LILAC
_HOUSE = Person(
    "house",
    -89,
    Eyes(_INK, _INK, "#5ff2c0", size=1.45, level=-3, glare=0.6, opening=1.3),
    Brows(_GOLD, 5, outlined=True),
    Arms("#eadcb8", _GOLD, _GOLD, "#b57a24", 56, 1.2, _GOLD),
    rigid=True,
)
_PEOPLE = (
    Person(
        "dealer",
        -64,
        Eyes("#1f9a7a", "#c98a86", lashes=True, size=1.08, opening=1.08),
        Brows("#6e200e", 1.8),
        Arms(_IVORY, _WHITE, *_GLOVES, 41, 0.92, "#a81838"),
        mouth=17.5,
        lips="#d1203f",
    ),
    Person(
        "baron",
        -84,
        Eyes("#3f66c9", "#dc9b7e", level=-9, opening=0.85),
        Brows(_INK, 3.4),
        Arms("#d92b4b", _GOLD, *_GLOVES, 52, 1.12),
        mouth=26,
    ),
    Person(
        "bouncer",
        -62,
        Eyes("#3f66c9", "#e0a284", glare=0.6, opening=0.72),
        Brows("#3a2018", 5.2),
        Arms(_NAVY, _WHITE, "#f6c4a4", "#d08f70", 62, 1.45),
        mouth=21,
    ),
    Person(
        "clockmaker",
        -80,
        Eyes("#4a2410", "#c4865c", lashes=True, level=-9, opening=0.9),
        Brows(),
        Arms(_IVORY, "#14958c", "#e5ac7e", "#c4865c", 43, 0.92, "#b57a24"),
        mouth=20,
        lips="#d92b4b",
    ),
    Person(
        "conductor",
        -76,
        Eyes("#4a2410", "#9a5f3a", glare=0.3, opening=0.85),
        Brows(_SILVER, 4, outlined=True),
        Arms(_NAVY, _GOLD, *_GLOVES, 49, 1.08),
        mouth=24,
    ),
    Person(
        "countess",
        -84,
        Eyes("#14958c", "#6c70c9", lashes=True, level=-9, opening=0.8),
        Brows(_INK, 1.4),
        Arms(_NAVY, _GOLD, *_GLOVES, 43, 0.82),
        mouth=20,
        lips="#a81838",
    ),
    Person(
        "deacon",
        -68,
        Eyes("#3a1d10", "#74452c", level=-9, glare=0.5, opening=0.85),
        Brows("#d5d8f2", 3.8, outlined=True),
        Arms(_NAVY, _IVORY, "#96603f", "#74452c", girth=1.1),
    ),
    Person(
        "inspector",
        -76,
        Eyes("#6b3d1a", "#c4865c", glare=0.3, opening=0.85),
        Brows(_INK, 3.6),
        Arms("#c9a061", "#8a6a44", "#3d3550", "#8f94cf", 50, 1.12),
        mouth=24,
    ),
    Person(
        "magpie",
        -84,
        Eyes(_GOLD, "#14958c", lashes=True, level=-9, glare=0.3, opening=0.9),
        Brows(_GOLD, 0.9),
        Arms(_NAVY, "#5ff2c0", *_GLOVES, 42, 0.82),
        mouth=21,
        lips="#d92b4b",
    ),
    Person(
        "miser",
        -62,
        Eyes("#7a6a10", "#bfae84", level=-9, glare=0.7, opening=0.8),
        Brows(_WHITE, 3.8, outlined=True),
        Arms("#3d3550", "#a81838", "#e6d8b0", "#bfae84", 44, 0.88),
    ),
    Person(
        "phantom",
        -76,
        Eyes("#5ff2c0", _INK, _INK, level=-9, glare=0.4, opening=1.3),
        Brows(_GOLD, 1.6),
        Arms(_COAL, _IVORY, *_GLOVES, 49, 1.05),
        mouth=23,
    ),
    Person(
        "professor",
        -70,
        Eyes("#23264f", "#b5d6e6", size=1.08, opening=1.35, glare=-0.2),
        Brows(_WHITE, 4, outlined=True),
        Arms("#8a5a34", _IVORY, "#efd3ae", "#cfa67e"),
    ),
    Person(
        "widow",
        -74,
        Eyes("#a81838", "#7443c4", lashes=True, opening=0.8),
        Brows(_INK, 1.5),
        Arms(_COAL, "#8f7cc4", "#7a58b0", "#43217f", 43, 0.82),
        mouth=20,
        lips="#7a0f2a",
    ),
    _HOUSE,
    replace(
        _HOUSE,
        art="house_2",
        eyes=_HOUSE.eyes._replace(white="#ffa63a", glare=1.1),
        arms=_HOUSE.arms._replace(sleeve="#c3c7ea"),
    ),
    replace(
        _HOUSE,
        art="house_3",
        eyes=_HOUSE.eyes._replace(white="#ffe066", glare=1.6),
        arms=_HOUSE.arms._replace(sleeve=_COAL, band="#ffa63a"),
    ),
)
CAST = {person.art: person for person in _PEOPLE}
