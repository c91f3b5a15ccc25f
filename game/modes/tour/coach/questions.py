"""What a Tour asks its coach. The mathematics, and NumPy with it, loads on the coach's thread."""

from game.coach.answers import Forecast, Odds, Pause, Question
from game.modes.tour.coach.snapshot import Snapshot


def about_hand(snapshot: Snapshot) -> Question[Odds]:
    def first(pause: Pause) -> Odds:
        from game.modes.tour.coach.advice import QUICK, advise

        return advise(snapshot, QUICK, pause)

    def refine(odds: Odds, pause: Pause) -> Odds:
        from game.modes.tour.coach.advice import THOROUGH, advise

        return advise(snapshot, THOROUGH, pause) if odds.approximate else odds

    return Question(first, refine)


def about_bets(snapshot: Snapshot, bets: tuple[int, ...]) -> Question[Forecast]:
    def first(pause: Pause) -> Forecast:
        from game.modes.tour.coach.forecast import QUICK, forecast

        return forecast(snapshot, bets, QUICK, pause)

    def refine(_: Forecast, pause: Pause) -> Forecast:
        from game.modes.tour.coach.forecast import THOROUGH, forecast

        return forecast(snapshot, bets, THOROUGH, pause)

    return Question(first, refine)
