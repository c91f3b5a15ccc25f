"""The stakes that a seat is making up, before it deals."""

from dataclasses import dataclass, field

from game.rules.side_bets import SideBet, SideStakes


@dataclass
class Draft:
    """Chips go to the side bet that is the `aim`, or without one to the `main` bet.

    A side bet is cut to its limit, but what was `wanted` is remembered: the main bet passes
    through small amounts while it is typed.
    """

    bets: range
    money: int
    main: int
    wanted: dict[SideBet, int] = field(default_factory=dict)
    aim: SideBet | None = None

    @property
    def sides(self) -> SideStakes:
        left, sides = self.money - self.main, []
        for bet in SideBet:
            if (stake := min(self.wanted.get(bet, 0), self.main, left)) > 0:
                sides.append((bet, stake))
                left -= stake
        return tuple(sides)

    @property
    def amount(self) -> int:
        return self.main if self.aim is None else dict(self.sides).get(self.aim, 0)

    @property
    def limits(self) -> range:
        """Of the amount. A side bet may be nothing."""
        if self.aim is None:
            return self.bets
        others = sum(stake for bet, stake in self.sides if bet != self.aim)
        return range(max(0, min(self.main, self.money - self.main - others)) + 1)

    @property
    def cut(self) -> SideBet | None:
        """The first side bet that is less than was wanted."""
        sides = dict(self.sides)
        return next((b for b in SideBet if sides.get(b, 0) < self.wanted.get(b, 0)), None)

    def set(self, amount: int) -> None:
        if self.aim is None:
            self.main = amount
        else:
            self.wanted = {**dict(self.sides), self.aim: min(amount, self.limits[-1])}

    def clear(self) -> None:
        """With the main bet, all that lies beside it goes too."""
        self.set(0)
        if self.aim is None:
            self.wanted = {}
