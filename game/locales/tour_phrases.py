"""The Tour's catalogues in words. The figures come from the catalogues, so they never differ."""

from game.locales import Words
from game.modes.tour.bosses import BOSSES
from game.modes.tour.charms import CHARMS
from game.modes.tour.feats import FEATS
from game.modes.tour.rooms import ROOMS, STAKES


def room_title(words: Words, room: int) -> str:
    name = words(f"room.{ROOMS[room].id}.name")
    return words("tour.room_title", number=room + 1, of=len(ROOMS), name=name)


def charm_effect(words: Words, charm: str) -> str:
    return words(f"charm.{charm}.effect", **CHARMS[charm].figures)


def boss_twist(words: Words, boss: str) -> str:
    return words(f"boss.{boss}.twist", **BOSSES[boss].figures)


def stake_effect(words: Words, stake: int) -> str:
    return words(f"stake.{stake}.effect", **STAKES[stake].figures)


def feat_goal(words: Words, feat: str) -> str:
    return words(f"feat.{feat}.goal", **FEATS[feat].figures)


def feat_prizes(words: Words, feat: str) -> str:
    prizes = [words(f"charm.{charm}.name") for charm in FEATS[feat].charms]
    if back := FEATS[feat].back:
        prizes.append(words("collection.back", name=words(f"back.{back}")))
    return words("common.list_separator").join(prizes)
