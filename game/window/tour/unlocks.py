"""What a career has unlocked and not yet been shown, and the runs that it may start."""

from typing import Literal, NamedTuple

from game.modes.career import Career
from game.modes.setup import Entrant, Mode, Setup, TourSetup
from game.modes.tour.content import Edition
from game.modes.tour.seeds import random_seed
from game.rules.built_in import TABLES


class Unlock(NamedTuple):
    """`cause` is what the career notes once it has been shown: a feat, or the stake itself."""

    kind: Literal["guest", "charm", "back", "stake"]
    id: str
    cause: str


def open_stake(edition: Edition, career: Career) -> int:
    return max(0, min(career.open_stake, len(edition.difficulties) - 1))


def unrevealed(edition: Edition, career: Career) -> list[Unlock]:
    found = []
    for feat in (edition.feats[name] for name in career.feats if name in edition.feats):
        guests = (guest.id for guest in edition.guests.values() if guest.unlocked_by == feat.id)
        found += [Unlock("guest", guest, feat.id) for guest in guests]
        found += [Unlock("charm", charm, feat.id) for charm in edition.unlocked_charms([feat.id])]
        found += [Unlock("back", feat.back, feat.id)] * bool(feat.back)
    stakes = range(1, open_stake(edition, career) + 1)
    found += [Unlock("stake", str(stake), f"stake.{stake}") for stake in stakes]
    return [unlock for unlock in found if unlock.cause not in career.revealed]


def new_run(edition: Edition, career: Career, stake: int, guest: str = "", name: str = "") -> Setup:
    tour = TourSetup(
        stake,
        edition.unlocked_charms(career.feats),
        edition=edition.number,
        guest="" if guest == edition.guest().id else guest,
        number=career.runs + 1 if edition.has_doors else 0,
    )
    players = (Entrant(name),)
    return Setup(Mode.TOUR, TABLES["strip"], players, random_seed(), ranked=True, tour=tour)
