"""Each charm does what its words say, at the catalogue's figures."""

from dataclasses import replace

import pytest

from game.modes.tour import events as told
from game.modes.tour.content import Rarity
from game.modes.tour.editions.first import FIRST
from game.modes.tour.editions.second import SECOND
from game.modes.tour.effects import Charges
from game.modes.tour.house_rules import HouseRule
from game.modes.tour.payouts import Grows, Payout
from game.modes.tour.run import Upgrade, Ware
from game.rules import events as ev
from game.rules.cards import Card, Rank, Suit
from tests.tour.second import staging as s
from tests.tour.second.staging import BET, LOSS, TIE, WIN, paid, played, seated, worth

CHARMS = SECOND.charms
SEVEN, HEARTS = "7D 2S 10S / 10C 8C", "10H 9H / 10C 8C"
MARKED = "10S*stamp 9D*stamp / 10C 8C"
SURRENDER = "10S {}D / 10C 8C / surrender"
ON_EVERY_WIN = (
    "matchbook cigar candle black_cat pearls ivy anvil corkscrew clover bouquet valet baton"
    " chandelier library urn"
)
# Rounds in whose last the charm counts so many things, and rounds in whose last it pays nothing.
PAYS = {
    **dict.fromkeys(ON_EVERY_WIN.split(), ([WIN], 1, [LOSS])),
    "phoenix": ([LOSS, TIE, WIN], 1, [LOSS, WIN, WIN]),
    "top_hat": ([s.NATURAL], 1, ["AS 5D 5C / 10C 8C"]),
    "crown": (["KD QS / 10C 8C"], 2, ["10S 10H / 10C 8C"]),
    "twins": (["8S 8H / 10C 8C"], 1, [WIN]),
    "diamond": ([WIN], 1, [SEVEN]),
    "razor": ([WIN], 1, [SEVEN]),
    "ace_sleeve": (["AH 9D / 10C 8C / sleeve, stand"], 2, [WIN]),
    "staircase": ([s.FOUR_CARDS], 2, [WIN]),
    "bullseye": (["10S 5D 6S / 10C 8C"], 1, [s.NATURAL]),
    "umbrella": ([s.BUST], 1, [LOSS]),
    "gramophone": ([s.FOUR_CARDS], 1, [SEVEN]),
    "fan": ([s.FIVE_CARDS], 1, [s.FOUR_CARDS]),
    "jester": (["JK 2S / 10C 8C"], 1, [WIN]),
    "tightrope": (["10S 7D 2S / 10C 8C"], 1, ["10S 6S 3D / 10C 8C"]),
    "cufflinks": ([s.DOUBLE], 1, ["6S 5D 2S / 10C 8C / double"]),
    "dice": ([s.SPLIT], 1, [WIN]),
    "long_glove": (["2S 3D 6S 9D / 10C 8C / hit, double"], 1, [WIN]),
    "scissors": ([s.SPLIT], 2, [s.DOUBLE]),
    "champagne": ([s.DEALER_BUST], 1, [WIN]),
    "turtle": (["10S 6S / 10C 6C KC"], 1, ["10S 7D / 10C 6C KC"]),
    "hot_streak": ([WIN, TIE, WIN, WIN], 2, [WIN, LOSS, WIN]),
    "scales": ([TIE], 1, [WIN]),
    "cocktail": (["10S 7D / 10C 8C KC"], 1, ["10S 10H / 10C 9C"]),
    "white_flag": ([SURRENDER.format(6)], 1, [SURRENDER.format(7)]),
    "lucky_sevens": (["7D 7C / 10C 8C"], 2, [WIN]),
    "horseshoe": (["7D 7C 5D / 10C 8C"], 1, [LOSS]),
    "locket": ([HEARTS], 2, [WIN]),
    "rose": ([HEARTS], 1, [WIN]),
    "bow_tie": ([HEARTS], 1, [WIN]),
    "kaleidoscope": (["7D 2H 10S / 10C 8C"], 1, [SEVEN]),
    "thimble": ([s.POCKET], 1, [s.POCKET, WIN]),
    "dove": ([s.POCKET, s.FROM_SLEEVE], 1, [s.POCKET, WIN]),
    "hip_flask": ([s.POCKET, WIN], 9, [s.POCKET, s.FROM_SLEEVE]),
    "spotlight": (["AS 9D / 10C 8C"], 1, ["9D 10S / 10C 8C"]),
    "underdog": (["6S 4S 10S / 10C 8C"], 1, [SEVEN]),
    "bookends": (["5D 9D 5C / 10C 8C"], 1, ["KD QS / 10C 8C"]),
    "loupe": ([MARKED], 2, [WIN]),
    "album": ([MARKED, WIN], 2, [WIN]),
    "rabbit": ([f"{WIN} / foresee, stand"], 1, [WIN]),
}
# Rounds after which the charm has grown so many steps, and a round that leaves it as it is.
GROWS = {
    "black_cat": ([LOSS, s.BUST], 2, TIE),
    "pearls": ([s.NATURAL], 1, WIN),
    "ivy": ([s.FOUR_CARDS], 1, SEVEN),
    "anvil": ([s.DOUBLE], 1, s.SPLIT),
    "corkscrew": ([s.DEALER_BUST], 1, WIN),
    "clover": ([SEVEN], 1, LOSS),
    "bouquet": ([HEARTS], 2, WIN),
    "valet": ([s.POCKET, s.FROM_SLEEVE], 1, s.POCKET),
}
CHARGES = {
    "thimble": "pocket",
    "velvet_rope": "large",
    "crystal_ball": "foresee",
    "lighter": "burn",
    "monocle": "spy",
    "rabbit": "foresee",
    "wand": "foresee burn spy",
}
LENDS = {
    "jester": lambda card: card.is_joker,
    "horseshoe": lambda card: card.rank == Rank.SEVEN,
    "rose": lambda card: card.suit == Suit.HEARTS and (card.is_ace or card.value > 8),
}
paying, growing, other = s.Covered(PAYS), s.Covered(GROWS), s.Covered({*CHARGES, *LENDS})


def test_every_effect_of_every_charm_has_a_case():
    assert paying == {charm.id for charm in CHARMS.values() if charm.has(Payout)}
    assert growing == {charm.id for charm in CHARMS.values() if charm.has(Grows)}
    plain = Payout | Grows
    assert other == {c.id for c in CHARMS.values() if len(c.has(plain)) < len(c.effects)}


def test_the_catalogue_is_as_wide_as_designed():
    assert len(CHARMS) >= 60 and set(FIRST.charms) <= set(CHARMS) and len(growing) >= 10
    assert {charm.rarity for charm in CHARMS.values()} == set(Rarity)


@pytest.mark.parametrize("charm", PAYS)
def test_a_charm_pays_for_what_it_counts_and_for_nothing_else(charm):
    rounds, count, idle = PAYS[charm]
    _, events = played(charm, *rounds)
    assert paid(events, charm) == worth(CHARMS[charm], count, s.net(events)) > 0
    assert paid(played(charm, *idle)[1], charm) == 0


@paying("penny", "velvet_rope")
@pytest.mark.parametrize(
    ("charm", "bet", "other_bet"), [("penny", s.SMALL, s.SMALL + 1), ("velvet_rope", s.LARGE, BET)]
)
def test_a_charm_pays_by_the_size_of_the_bet(charm, bet, other_bet):
    assert paid(played(charm, WIN, bet=bet)[1], charm) == worth(CHARMS[charm], 1, bet, bet)
    assert paid(played(charm, WIN, bet=other_bet)[1], charm) == 0


@paying("hourglass")
def test_the_hourglass_pays_in_the_last_rounds():
    last = CHARMS["hourglass"].figures["rounds"]
    tour = s.amend(seated("hourglass", WIN, WIN), rounds_left=last + 1)
    pays = [paid(s.play(tour, WIN), "hourglass") for _ in range(2)]
    assert pays == [0, worth(CHARMS["hourglass"])]


@paying("piggy_bank", "corset")
@pytest.mark.parametrize(
    ("charm", "place"), [("piggy_bank", {"tokens": 3}), ("corset", {"deck": s.PLAIN_DECK[9:]})]
)
def test_a_charm_pays_by_what_the_player_owns(charm, place):
    assert paid(played(charm, WIN, **place)[1], charm) == worth(CHARMS[charm], 3)
    assert paid(played(charm, LOSS, **place)[1], charm) == paid(played(charm, WIN)[1], charm) == 0


def test_three_sevens_pay_the_jackpot_and_a_split_pair_pays_twice():
    jackpot = CHARMS["lucky_sevens"].figures["jackpot"]
    _, events = played("lucky_sevens", "7D 7C 7H / 10C 8C")
    assert paid(events, "lucky_sevens") == BET * jackpot // 100
    assert paid(played("twins", s.SPLIT)[1], "twins") == worth(CHARMS["twins"], 2)


@pytest.mark.parametrize("charm", GROWS)
def test_a_charm_grows_with_the_hands_and_pays_more_from_the_next(charm):
    rounds, steps, idle = GROWS[charm]
    tour, events = played(charm, *rounds, WIN)
    step = CHARMS[charm].figures["step"]
    assert tour.run.upgrade(charm).growth == steps
    assert paid(events, charm) == worth(CHARMS[charm]) + BET * step * steps // 100
    assert played(charm, idle)[0].run.upgrade(charm).growth == 0


@growing("baton")
def test_the_baton_grows_with_large_bets_won():
    rounds = [(WIN, s.LARGE), (WIN, BET), (LOSS, s.LARGE)]
    grew = [s.of_kind(told.CharmGrew, played("baton", r, bet=bet)[1]) for r, bet in rounds]
    assert grew == [[told.CharmGrew("baton", 1)], [], []]


@growing("library", "urn")
@pytest.mark.parametrize(("move", "charm"), [("buy 3", "library"), ("remove 0", "urn")])
def test_a_charm_grows_as_the_deck_is_edited(move, charm):
    wares = (Ware(Card.parse("9S")),)
    tour = s.in_shop("library urn", tokens=50, wares=wares, mark_on_offer="gilded")
    events = s.push(tour, f"mark 5, {move}")
    assert s.of_kind(told.CharmGrew, events) == [told.CharmGrew(charm, 1)]


@growing("chandelier")
def test_the_chandelier_grows_when_glass_shatters():
    glass = "10S*glass 9D*glass / 10C 8C"
    tour, _ = played("chandelier urn", *[glass] * 12)
    shattered = 24 - sum(card.mark == "glass" for card in tour.run.deck.cards)
    assert tour.run.upgrades == (Upgrade("chandelier", 1, shattered),)


@growing("candle")
def test_the_candle_burns_down_but_never_costs():
    tour, _ = s.cleared("candle")
    burnt = worth(CHARMS["candle"]) - BET * CHARMS["candle"].figures["step"] // 100
    assert paid(played("candle", WIN, upgrades=tour.run.upgrades)[1], "candle") == burnt
    assert paid(played("candle", WIN, upgrades=(Upgrade("candle", 1, 99),))[1], "candle") == 0


@pytest.mark.parametrize("charm", CHARGES)
def test_a_charm_gives_its_charges(charm):
    given = Charges(**{use: CHARMS[charm].figures[use] for use in CHARGES[charm].split()})
    assert seated(charm).run.charges == seated().run.charges + given != seated().run.charges


def test_each_trick_works_and_spends_a_charge():
    tour = seated("wand", cards="10S 10C 5D 8C KD")
    before, events = tour.run.charges, s.push(tour, f"bet {BET}, spy, foresee, hit, burn")
    assert s.of_kind(ev.HoleTurned | ev.Foreseen | ev.Burned, events) == [
        ev.HoleTurned(1, Card.parse("8C")),
        ev.Foreseen(Card.parse("KD")),
        ev.Burned(0, 0),
    ]
    assert tour.run.charges == before + Charges(foresee=-1, burn=-1, spy=-1)


@pytest.mark.parametrize("seed", range(3))
def test_a_card_foreseen_and_not_drawn_is_the_next_lead(seed):
    tour = seated("wand", cards="10S 9C 9D 9H", options={"seed": seed})
    (foreseen,) = s.of_kind(ev.Foreseen, s.push(tour, f"bet {BET}, foresee, stand"))
    assert tour.run.deck.lead == foreseen.card


@pytest.mark.parametrize("charm", LENDS)
def test_a_charm_lends_cards_for_the_room(charm):
    deck = seated(charm).run.deck
    assert len(deck.lent) == len(deck.in_play) - 26 == CHARMS[charm].figures["count"]
    assert all(map(LENDS[charm], deck.lent))
    assert len(s.cleared(charm)[0].run.deck.in_play) == 26


@other("razor")
def test_the_razor_sets_plain_fives_and_sixes_aside():
    deck = seated("razor", deck=f"{s.PLAIN_DECK} 9S 9H 9D 9C 5H*gilded").run.deck
    assert [str(card) for card in deck.in_play if card.value in (5, 6)] == ["5H*gilded"]
    assert len(seated("razor", deck="5D 6S " * 10).run.deck.in_play) == 16


@other("ace_sleeve", "pocket_watch", "tip_jar")
def test_charms_that_work_as_a_room_begins_or_ends():
    assert seated("ace_sleeve").run.deck.sleeve.is_ace
    more = CHARMS["pocket_watch"].figures["extra_rounds"]
    assert seated("pocket_watch").run.rounds_left == s.ROUNDS + more
    tips = CHARMS["tip_jar"].figures["tokens"]
    assert s.cleared("tip_jar")[0].run.tokens == s.cleared()[0].run.tokens + tips


@other("fan", "scales", "cocktail", "scissors")
@pytest.mark.parametrize(
    ("charm", "written", "gain"),
    [
        ("fan", "2S 3D 2H 3C 4S / 10C 8C", 2 * BET),
        ("scales", TIE, BET),
        ("cocktail", "10S 7D / 10C 8C KC", 2 * BET),
        ("scissors", "7D 7C 10S 10H / 10C 8C / split, stand, stand", BET),
    ],
)
def test_a_rule_charm_is_credited_with_the_hand_that_it_decides(charm, written, gain):
    events = played(charm, written)[1]
    assert s.net(events) - s.net(played("", written)[1]) == gain
    assert s.of_kind(ev.Credited, events) == [ev.Credited(0, charm, gain)]
    assert not s.of_kind(ev.Credited, played(charm, "10S 10H / 10C 9C")[1])


@other("long_glove", "white_flag")
@pytest.mark.parametrize(
    ("charm", "moves", "move"), [("long_glove", ", hit", "double"), ("white_flag", "", "surrender")]
)
def test_a_rule_charm_opens_a_move(charm, moves, move):
    for held in (charm, ""):
        tour = seated(held, s.FOUR_CARDS)
        s.push(tour, f"bet {BET}{moves}")
        assert (move in tour.legal_moves) == bool(held)


def test_the_order_of_rule_charms_never_changes_the_table():
    ruling = [charm.id for charm in CHARMS.values() if charm.has(HouseRule)][:5]
    assert seated(" ".join(ruling)).table == seated(" ".join(reversed(ruling))).table


def test_adding_before_multiplying_pays_more():
    adds, multiplies = CHARMS["matchbook"], CHARMS["cigar"]
    first, second = (
        s.of_kind(told.LinePaid, played(held, WIN)[1])
        for held in ("matchbook cigar", "cigar matchbook")
    )
    added = BET + worth(adds)
    assert [line.total for line in first] == [added, added + worth(multiplies, 1, added)]
    assert [line.total for line in second] == [BET + worth(multiplies), added + worth(multiplies)]
    assert [bool(line.rise) for line in first] == [False, True]


@other("mirror")
def test_the_mirror_repeats_the_charm_before_it_at_its_level():
    _, events = played("crown matchbook mirror", WIN, upgrades=(Upgrade("matchbook", 3),))
    assert paid(events, "mirror") == paid(events, "matchbook") == 2 * worth(CHARMS["matchbook"])
    cigar = CHARMS["cigar"]
    assert paid(played("cigar mirror", WIN)[1], "mirror") == worth(cigar, 1, BET + worth(cigar))
    assert paid(played("mirror matchbook", WIN)[1], "mirror") == 0


@other("metronome")
def test_the_metronome_repeats_marks():
    tour, events = played("metronome", "10S*gilded 9D*stamp / 10C 8C")
    assert paid(events, "mark.gilded") == paid(events, "metronome") == worth(SECOND.marks["gilded"])
    assert tour.run.tokens == 2 * SECOND.marks["stamp"].figures["tokens"]


@pytest.mark.parametrize("charm", ["matchbook", "cigar", "ivy"])
def test_each_level_adds_half_of_the_first_growth_included(charm):
    grown = Upgrade(charm, 1, 2)
    pays = [
        paid(played(charm, WIN, upgrades=(replace(grown, level=level),))[1], charm)
        for level in (1, 3, 5)
    ]
    assert pays == [pays[0], 2 * pays[0], 3 * pays[0]]
