"""A room's course: entering it, what happens before each hand, and its reward."""

from game.modes.phase import Phase
from game.modes.tour import effects as fx
from game.modes.tour import events as told
from game.modes.tour.change import Change
from game.modes.tour.content import Tariff
from game.modes.tour.deck import OwnDeck
from game.modes.tour.draws import draw_doors
from game.modes.tour.run import NO_OFFERS, Earning
from game.modes.tour.shop import restock
from game.rules.cards import Card
from game.rules.events import DeckShuffled
from game.rules.shoe import Deck, Shoe


def enter(change: Change, room: int, money: int) -> None:
    """`money` is what the player sits down with."""
    terms = change.terms
    change.tell(told.RoomEntered(room))
    change.set(
        phase=Phase.PLAYING, room=room, offers=NO_OFFERS, rerolls=0, peak=money, trough=money
    )
    run = change.run
    change.set(
        goal=terms.goal(room, run.door(room)),
        rounds_left=terms.rounds(run, room),
        charges=terms.charges(run, room),
    )
    if run.deck.cards:
        change.set(deck=OwnDeck.of(run.deck.cards), buy_in=money, rounds_here=0)
        change.set(wares=(), mark_on_offer="", doors=(), draws=0)
        in_force = terms.in_force(run, room)
        for entry in (*in_force.charms, *in_force.others):
            change.do(entry)


def before_hand(
    change: Change, house: Shoe, foreseen: Card | None = None, *, after_win: bool = False
) -> None:
    """The boss goes on to its next phase, makes its move or announces one. Then comes the lead."""
    run, terms = change.run, change.terms
    boss = terms.boss(run, run.room)
    far_enough = run.share_of_goal(run.peak) * 100 >= boss.from_share
    if boss.becomes and after_win and far_enough:
        boss = change.edition.bosses[boss.becomes]
        change.set(bosses=(*run.bosses[: run.room], boss.id))
        change.tell(told.BossChanged(boss.id))
    if run.threat:
        change.set(threat="", boss_move=run.threat)
        change.tell(told.BossMoved(run.threat))
        change.do(change.edition.bosses[run.threat].moving)
    elif boss.move and run.rounds_here % terms.hands_a_move == 0 and run.rounds_left > 1:
        change.set(threat=boss.id)
        change.tell(told.BossThreatened(boss.id))
    deal_lead(change, house, foreseen)


def deal_lead(change: Change, house: Shoe, foreseen: Card | None = None) -> None:
    """Unless there is one. A card that was foreseen and not drawn is still the next."""
    run = change.run
    if run.deck.lead or change.terms.in_force(run, run.room).effects(fx.HidesLead):
        return
    deck = Deck(house, run.deck.pile, run.deck.spent, change.next_seed())
    if deck.empty:
        deck.refill()
        change.tell(DeckShuffled(0, tuple(deck.remaining)))
    if foreseen in deck.remaining and foreseen is not None:
        deck.remaining.remove(lead := foreseen)
    else:
        lead = deck.draw()
    change.set_deck(pile=tuple(deck.remaining), spent=tuple(deck.discards), lead=lead)
    change.tell(told.LeadDealt(lead))


def clear(change: Change, money: int) -> None:
    """Pay for the room just cleared with this money, and open the shop if that comes next."""
    run = change.run
    prize = change.terms.prize(run.room, run.door(run.room))
    change.tell(told.RoomCleared(run.room, prize))
    if tariff := change.edition.tariff:
        _reward(change, tariff, prize, money)
    else:
        change.earn(prize, told.TokenCause.PRIZE)
    if run.phase == Phase.SHOP:
        open_shop(change)


def _reward(change: Change, tariff: Tariff, prize: int, money: int) -> None:
    run, cause = change.run, told.TokenCause
    tips = change.terms.in_force(run, run.room).effects(fx.TokensARoom)
    spare = run.rounds_left // tariff.spare_rounds_a_token
    over = 100 * (money - run.goal) // (run.goal * tariff.percent_over_a_token)
    interest = run.tokens // tariff.saved_a_token
    due = {
        cause.PRIZE: prize,
        cause.SPARE_ROUNDS: spare,
        cause.OVER_GOAL: min(tariff.most_for_over, over),
        cause.INTEREST: min(tariff.most_interest, interest),
        cause.CHARM: sum(tip.tokens for tip in tips),
    }
    for why, tokens in due.items():
        change.earn(tokens, why)
    takings = tuple(Earning(why.value, tokens) for why, tokens in due.items() if tokens)
    change.set(deck=OwnDeck.of(run.deck.cards), takings=takings)
    change.befall(fx.Occasion.ROOM_CLEARED)


def open_shop(change: Change) -> None:
    change.set(phase=Phase.SHOP)
    restock(change)
    if change.edition.has_doors:
        change.set(doors=draw_doors(change.terms, change.seed, change.run))
