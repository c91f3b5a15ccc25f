"""Writes the Tour's catalogue page from the editions: `python -m docs.make_catalogue`."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.locales import Words
from game.locales import tour_phrases as phrases
from game.locales.figures import yen
from game.locales.table_phrases import table_rules
from game.modes.tour.content import Edition, Entry
from game.modes.tour.editions import FIRST, SECOND
from game.modes.tour.terms import HIGH_ROLLER_GOAL, HIGH_ROLLER_PRIZE
from game.rules.cards import format_cards

TARGET = Path(__file__).with_name("tour-catalogue.md")
WORDS = Words("en")
Row = dict[str, object]


def page() -> str:
    parts = [
        "# The Tour's catalogue",
        "[The guide](tour.md) explains the terms. `python -m docs.make_catalogue` writes this page"
        " from the game's own entries and words. Charms are shown at level 1, before they grow.",
        *sections(SECOND, "##"),
        "## The first edition",
        *sections(FIRST, "###"),
    ]
    return "\n\n".join(parts) + "\n"


def sections(edition: Edition, level: str) -> Iterator[str]:
    shared = set.intersection(*(set(table_rules(WORDS, room.table)) for room in edition.rooms))
    everywhere = (rule for rule in table_rules(WORDS, edition.rooms[0].table) if rule in shared)
    tables = {
        "Rooms": rooms(edition, shared),
        "Guests": guests(edition),
        "Tokens": tokens(edition),
        "Charms": charms(edition),
        "Marks": effects(edition, "Mark", edition.marks),
        "Favours": effects(edition, "Favour", edition.favours),
        "Bosses": bosses(edition),
        "Harsh rules": effects(edition, "Rule", edition.harsh_rules),
        "Encounters": encounters(edition),
        "Stakes": effects(edition, "Stake", {stake.id: stake for stake in edition.difficulties}),
        "Feats": feats(edition),
    }
    for title, listed in tables.items():
        if rows := list(listed):
            yield f"{level} {title}"
            if title == "Rooms":
                yield f"At every table: {joined(everywhere, '; ')}."
            yield table(rows)


def rooms(edition: Edition, shared: set[str]) -> Iterator[Row]:
    for number, room in enumerate(edition.rooms, 1):
        bets = filter(None, (room.table.min_bet, room.medium_bet, room.table.max_bet))
        rules = [rule for rule in table_rules(WORDS, room.table) if rule not in shared]
        yield {
            "Room": f"{number}. {name('room', room.id)}",
            "Buy-in": room.buy_in and yen(room.buy_in),
            "Goal": yen(room.goal),
            "Rounds": room.rounds,
            "Bets": joined(map(yen, bets), " / " if room.medium_bet else " to "),
            "Prize": f"{room.prize} tokens" if edition.tariff else room.prize and yen(room.prize),
            "Boss": name("boss", room.boss) or (room.has_boss and "Yes"),
            "Rules": joined(rules, "; "),
        }


def guests(edition: Edition) -> Iterator[Row]:
    for guest in filter(lambda guest: guest.deck, edition.guests.values()):
        yield {
            "Guest": f"{name('guest', guest.id)} (`{guest.id}`)",
            "Plays": phrases.effect(WORDS, edition, guest),
            "Charm": joined(name("charm", charm) for charm in guest.charms),
            "Pockets": guest.figures["pocket"],
            "Large bets": guest.figures["large"],
            "Deck": f"`{format_cards(guest.deck)}`",
            "Unlocked by": name("feat", guest.unlocked_by),
        }


def tokens(edition: Edition) -> Iterator[Row]:
    if not (tariff := edition.tariff):
        return
    amounts = {
        "Spare rounds": f"+1 for every {tariff.spare_rounds_a_token}",
        "Passing the goal": (
            f"+1 for every {tariff.percent_over_a_token}% over it, up to {tariff.most_for_over}"
        ),
        "Interest": f"+1 for every {tariff.saved_a_token} saved, up to {tariff.most_interest}",
        "A high-roller's room": f"+{HIGH_ROLLER_PRIZE}, for a goal {HIGH_ROLLER_GOAL}% higher",
        "Selling a charm": "+ half its price, rounded down, and 1 for each level gained",
        "A charm": joined(f"{price} ({rarity})" for rarity, price in tariff.charms.items()),
        "A charm's levels": (
            f"1 each: those on offer gain a level after every {tariff.rooms_a_level} rooms"
        ),
        "A card": f"{tariff.card}, or {tariff.marked_card} with a mark",
        "A favour": tariff.favour,
        "Marking a card": tariff.mark,
        "Removing a card": f"{tariff.removal}, and 1 more each time in a run",
        "Raising a charm's level": f"{tariff.upgrade}, and 1 more for each level gained",
        "A sixth slot": tariff.slot,
        "A reroll": f"{tariff.reroll}, and 1 more each time in a run",
    }
    yield from ({"For": what, "Tokens": amount} for what, amount in amounts.items())


def charms(edition: Edition) -> Iterator[Row]:
    for charm in edition.charms.values():
        yield {
            "Charm": name("charm", charm.id),
            "Rarity": edition.tariff and WORDS(f"rarity.{charm.rarity}"),
            "Cost": charm.cost and f"{charm.cost}%",
            "Effect": phrases.effect(WORDS, edition, charm),
            "Builds": joined(WORDS(f"build.{build}") for build in charm.builds),
            "Unlocked by": name("feat", charm.unlocked_by),
        }


def effects(edition: Edition, kind: str, entries: Mapping[str, Entry]) -> Iterator[Row]:
    for entry in entries.values():
        number = f"{entry.id}. " if entry.id.isdigit() else ""
        effect = phrases.effect(WORDS, edition, entry)
        yield {kind: number + name(entry.section, entry.id), "Effect": effect}


def bosses(edition: Edition) -> Iterator[Row]:
    for boss in edition.bosses.values():
        held = (
            str(number + 1)
            for number, room in enumerate(edition.rooms)
            if room.has_boss
            and boss.earliest <= number <= boss.latest
            and (not room.boss or boss.earliest == number)
        )
        next_phase = f"{name('boss', boss.becomes)}, {boss.from_share}% of the way to the goal"
        yield {
            "Boss": name("boss", boss.id),
            "Rooms": joined(held),
            "Twist": phrases.boss_twist(WORDS, edition, boss.id),
            "Move": boss.move and phrases.boss_move(WORDS, edition, boss.id),
            "Becomes": boss.becomes and next_phase,
        }


def encounters(edition: Edition) -> Iterator[Row]:
    for encounter in edition.encounters.values():
        choices = (phrases.choice_text(WORDS, encounter, choice) for choice in encounter.choices)
        yield {"Encounter": name("encounter", encounter.id), "Choices": joined(choices, "<br>")}


def feats(edition: Edition) -> Iterator[Row]:
    for feat in edition.feats:
        yield {
            "Feat": name("feat", feat),
            "Goal": phrases.feat_goal(WORDS, edition, feat),
            "Unlocks": phrases.feat_prizes(WORDS, edition, feat),
        }


def table(rows: list[Row]) -> str:
    """A column that no row fills is left out."""
    heads = [head for head in rows[0] if any(row[head] for row in rows)]
    cells = ([str(row[head] or "") for head in heads] for row in rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in (heads, ["---"] * len(heads), *cells))


def name(section: str, entry: str) -> str:
    return entry and WORDS(f"{section}.{entry}.name")


def joined(parts: Iterable[str], between: str = ", ") -> str:
    return between.join(parts).replace("\u00a0", " ")


if __name__ == "__main__":
    TARGET.write_text(page(), "utf-8", newline="\n")
