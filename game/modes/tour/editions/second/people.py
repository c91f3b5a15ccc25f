"""The guests whom one may play, and the bosses whom they meet."""

from game.modes.tour import counts
from game.modes.tour import effects as fx
from game.modes.tour import house_rules as rules
from game.modes.tour import payouts as pay
from game.modes.tour.content import Boss, Guest, by_id
from game.modes.tour.house_rules import every
from game.modes.tour.room_deeds import LendsCards, Recharges, SlipsLead, TakesBest
from game.rules.cards import Card, Rank, parse_cards
from game.rules.settings import Ties


def _guest(name: str, charms: str, deck: str, feat: str = "", pockets: int = 2) -> Guest:
    effects = fx.Charges(pocket=pockets, large=4), fx.EarnsPockets(20)
    return Guest(name, effects, tuple(charms.split()), parse_cards(deck), feat)


# fmt: off
GUESTS = by_id(
    _guest("regular", "matchbook",
           "2S 2H 3D 3C 4S 4H 5D 5C 6S 6H 7D 7C 8S 8H*star 9D 9C*star 10S 10H JD JC QS*star QH KD"
           " KC*star AS*star AH*star"),
    _guest("heiress", "crown",
           "2D 3C 4S 4D 5H 5C 6D 6C 7S 7H 8D 8C 9S*star 9H JS JH*star JD QS QH*star QC KH KD*star"
           " KC*gilded AS*star", "first_night", pockets=1),
    _guest("acrobat", "staircase",
           "2S 2C*two_faced 3S 3H 3D*minus 4S 4H*star 4D 5S 5H 6C 6H 7D 7S 8S 8C 9C 9D 10H 10D"
           " JD QS KC KH AS*star AH*star", "heiress_travels"),
    _guest("conjurer", "dove",
           "2S 2H 3D 3C*spring 4S 4H 5D 5C*velvet 6S 6H 7D 7C 8S 8H 9D*star 9C"
           " 10S*gilded 10H JD*gilded JC QS*gilded QH KD*star KC AS*star AH",
           "acrobat_travels", pockets=4),
    _guest("daredevil", "cufflinks",
           "2S 3D 3C 4S 4H*star 4D*steel 5S 5H*star 5D*steel 5C 6S 6H*star 6D*steel 6C 7H 8C 9D 10S"
           " 10H*gilded JD JC QS QH KD KC AH*star", "conjurer_travels"),
    _guest("florist", "locket",
           "2H 2S 3H 3C 4H 4D 5H 5S 6H 6C 7H 7D*wild 8H 8S 9H 9C*star 10H 10D JH JS QH QC*star KH"
           " KD AH AS*star", "daredevil_travels"),
)

_DEALER_TIES, _BOTH_DOWN = rules.TiltsTies(Ties.DEALER), rules.Sets("hides_both", True)
_LOW_CARDS = every(Rank.FIVE, Rank.SIX)
BOSSES = by_id(
    Boss("countess", (_DEALER_TIES,), (TakesBest(),), earliest=3),
    Boss("phantom", (_BOTH_DOWN,), (fx.HidesLead(), fx.StealsFirstCharm())),
    Boss("deacon", (rules.Sets("double", "none"), rules.Sets("max_hands", 1)),
         (pay.Fines(100, counts.wins),)),
    Boss("professor", (LendsCards(3, _LOW_CARDS),), (SlipsLead(Card.parse("6C")),)),
    Boss("baron", (rules.RaisesMinimum(2),), (Recharges(fx.Charges(large=-1)),)),
    Boss("clockmaker", (fx.FewerRounds(2),), (fx.LossCostsRounds(2),)),
    Boss("miser", (pay.TakesCut(15),), (pay.TakesCut(50),)),
    # Earlier, one charm would be half of a build.
    Boss("magpie", (fx.StealsFirstCharm(),), (TakesBest(marks=True),), earliest=3),
    Boss("inspector", (fx.BansTricks(),), (_BOTH_DOWN,), earliest=3),
    Boss("widow", (pay.Fines(50, counts.busts),), (fx.StealsFirstCharm(),)),
    Boss("conductor", (rules.RemovesRanks(counts.COURTS),),
         (LendsCards(3, parse_cards("4D 5H 6S")),)),
    Boss("bouncer", (pay.Fines(25, counts.losses),), (pay.Fines(75, counts.losses),)),
    Boss("house", (_DEALER_TIES,), (TakesBest(),), 7, becomes="house_2", from_share=33),
    Boss("house_2", (pay.TakesCut(20),), (fx.StealsFirstCharm(),), 7, becomes="house_3",
         from_share=66),
    Boss("house_3", (_BOTH_DOWN,), (pay.Fines(300, counts.losses),), 7),
)
# fmt: on
