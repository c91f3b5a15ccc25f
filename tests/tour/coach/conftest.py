"""A Tour session on a small deck, for the coach to be asked about."""

from dataclasses import replace

import pytest

from game.adviser import Adviser
from game.modes.setup import Entrant, Mode, Setup, TourSetup
from game.modes.tour.content import Charm, by_id
from game.modes.tour.editions.second import SECOND
from game.rules.cards import Card, parse_cards
from game.rules.table import Table
from game.session import Session
from tests.tour.coach.tiny import MIXED, seated

PLAIN_ROOM = 1


@pytest.fixture
def sit(tmp_path):
    """A session before its bet. `deal` has the up card, the second card and the hole card."""

    def sit(lead, deal="", pile=MIXED, pays=None, sleeve="", **run):
        if pays:
            charms = {**SECOND.charms, **by_id(Charm("made_up", (pays,)))}
            run |= {"edition": replace(SECOND, charms=charms), "charms": ("made_up",)}
        setup = Setup(Mode.TOUR, Table(), (Entrant(),), 1, tour=TourSetup(edition=SECOND.number))
        session = Session.unsaved(setup, Adviser(tmp_path, background=False))
        lead, sleeve = (Card.parse(code) if code else None for code in (lead, sleeve))
        run |= {"stacked": parse_cards(deal), "room": PLAIN_ROOM}
        session.game = seated(parse_cards(pile), lead, sleeve=sleeve, **run)
        session._rest = replace(session._rest, setup=session.game.setup)
        session.view = session.game.opening_view()
        return session

    return sit
