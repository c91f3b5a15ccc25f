"""Events, spaced out on fixed ticks."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.rules import events as ev
from game.rules.side_bets import PAYS
from game.rules.view import View
from game.window.table.win_sizes import size_for_odds

REVEAL_TICKS = 60
# From a card setting off, or starting to turn where it lies, until its face can be read.
_DEALT_TURN_TICKS, _HOLE_TURN_TICKS = 24, 16
_OPENING_TICKS, _SHORTEST_GAP, _LONGEST_GAP = 84, 6, 13


class Timing(NamedTuple):
    """In ticks: until the next event, from setting off until it counts, and a wait before it."""

    hold: int = 0
    lag: int = 0
    pause: int = 0


Timings = Mapping[type[ev.Event], Timing]
_TIMINGS: Timings = {
    ev.BetPlaced: Timing(6),
    ev.RoundStarted: Timing(21),
    ev.Shuffled: Timing(52),
    ev.Insured: Timing(18),
    ev.EvenMoneyTaken: Timing(12),
    ev.Peeked: Timing(34),
    ev.Doubled: Timing(16),
    ev.Split: Timing(18),
    ev.Surrendered: Timing(18),
    ev.Rescued: Timing(18),
    ev.DealerTurnBegan: Timing(20),
    ev.InsuranceSettled: Timing(24),
    ev.HandSettled: Timing(22),
    ev.RoundEnded: Timing(36),
}
_CROWDED_HANDS = 3
# For a side bet's hit of each size, and for one being paid or swept away.
_HIT_TICKS, _SIDE_PAID_TICKS, _SIDE_LOST_TICKS = (40, 56, 110, 168), 24, 5
# Before the centre passes on from a person: after a hand's last card, a blackjack, and the results.
_LAST_CARD_TICKS, _BLACKJACK_TICKS, _RESULTS_TICKS = 28, 70, 50


class Beat(NamedTuple):
    """What flies has two beats: one that `places` it, and a later one that `shows` it."""

    tick: int
    event: ev.Event
    places: bool
    shows: bool


def schedule(
    events: Sequence[ev.Event], view: View, people: Collection[int], timings: Timings
) -> tuple[list[Beat], int]:
    """The beats in order, and the tick on which the last has had its moment."""
    beats: list[Beat] = []
    tick = all_shown = 0
    revealing = revealed = False
    after = view.after(events)
    crowded = len(after.hands) - 1 > _CROWDED_HANDS
    endings = _last_cards(events, after, people)
    opening = _opening_gap(events)
    for place, event in enumerate(events):
        if isinstance(event, ev.CardDealt | ev.DealerDealt | ev.HoleTurned):
            lag = _HOLE_TURN_TICKS if isinstance(event, ev.HoleTurned) else _DEALT_TURN_TICKS
            if revealed:
                tick = max(tick, all_shown + REVEAL_TICKS - lag)
            beats += Beat(tick, event, True, False), Beat(tick + lag, event, False, True)
            pause = endings.get(place, 0)
            all_shown, revealed = max(all_shown, tick + lag + pause), revealing
            tick += lag + 22 if revealing else opening or lag + 4 + pause
            continue
        if not isinstance(event, ev.RoundStarted | ev.Shuffled | ev.BetPlaced | ev.SideBetPlaced):
            opening = 0
        hold, lag, pause = _timing(event, timings)
        tick = max(tick, all_shown) + pause
        revealing = revealing or isinstance(event, ev.DealerTurnBegan)
        if lag:
            beats += Beat(tick, event, True, False), Beat(tick + lag, event, False, True)
        else:
            beats.append(Beat(tick, event, True, True))
        tick += hold // 2 if crowded and isinstance(event, ev.HandSettled) else hold
    if len(people) > 1 and any(isinstance(event, ev.RoundEnded) for event in events):
        tick += _RESULTS_TICKS
    beats.sort(key=lambda beat: beat.tick)
    return beats, max(tick, all_shown)


def hit_ticks(hit: ev.SideBetHit) -> int:
    return _HIT_TICKS[size_for_odds(PAYS[hit.bet][hit.line])]


def _timing(event: ev.Event, timings: Timings) -> Timing:
    if isinstance(event, ev.SideBetHit):
        # The cards that made it are seen first.
        return Timing(hit_ticks(event), pause=12)
    if isinstance(event, ev.SideBetSettled):
        return Timing(_SIDE_PAID_TICKS if event.net > 0 else _SIDE_LOST_TICKS)
    return timings.get(type(event), Timing())


def _last_cards(events: Sequence[ev.Event], after: View, people: Collection[int]) -> dict[int, int]:
    """The pause after each card that ends a person's hand, by its place among the events."""
    last = {(e.seat, e.hand): n for n, e in enumerate(events) if isinstance(e, ev.CardDealt)}
    pauses = {}
    for (seat, number), place in last.items():
        hand = after.seats[seat].hands[number]
        if seat in people and hand.natural and len(people) > 1:
            pauses[place] = _BLACKJACK_TICKS
        elif seat in people and (hand.doubled or hand.total.best >= 21):
            pauses[place] = _LAST_CARD_TICKS
    return pauses


def _opening_gap(events: Sequence[ev.Event]) -> int:
    """The ticks between the cards of a deal, fewer for more seats; 0 if there is no deal."""
    if not any(isinstance(event, ev.RoundStarted) for event in events):
        return 0
    cards = 2 + sum(isinstance(event, ev.CardDealt) for event in events)
    return max(_SHORTEST_GAP, min(_LONGEST_GAP, _OPENING_TICKS // cards))


class Playback:
    def __init__(self, more_timings: Timings) -> None:
        self._timings = {**_TIMINGS, **more_timings}
        self._beats: deque[Beat] = deque()
        self._tick, self._end = 0.0, 0

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self._tick < self._end

    def start(self, events: Sequence[ev.Event], view: View, people: Collection[int]) -> None:
        beats, self._end = schedule(events, view, people, self._timings)
        self._beats, self._tick = deque(beats), 0

    def advance(self, ticks: float) -> Iterator[Beat]:
        self._tick += ticks
        while self._beats and self._beats[0].tick <= self._tick:
            yield self._beats.popleft()

    def finish(self) -> Iterator[Beat]:
        return self.advance(self._end)
