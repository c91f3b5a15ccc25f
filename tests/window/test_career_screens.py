"""Setting out on a Tour, its dawn, and what it unlocks."""

from game.locales.coach_phrases import mistake_round
from game.locales.figures import yen
from game.modes.setup import Mode
from game.modes.tour.deck import LEAST_CARDS, OwnDeck
from game.modes.tour.editions import SECOND
from game.modes.tour.run import Door
from game.rules.cards import Card
from game.rules.moves import Action, Move
from game.storage.scores import Board, Score
from game.window.tour.exhibits import SHELVES
from game.window.tour.unlocks import unrevealed
from tests.window.between_rooms import SECOND_TOUR, alter, career, finish_room, reach_dawn
from tests.window.driver import texts

HEIRESS = SECOND.guests["heiress"]


def test_a_newcomer_starts_the_first_guest_with_one_press(start, tmp_path):
    game = start()
    game.click("tour")
    game.keys("enter")
    given = start("--mode", "tour", folder=tmp_path / "other")
    assert game.session.setup.tour == given.session.setup.tour
    assert (game.session.setup.tour.edition, game.session.setup.tour.number) == (SECOND.number, 1)


def test_keys_alone_or_a_pad_alone_can_read_each_mark_in_a_guests_deck(start):
    game, effects = start(), ("As the lead card", "In a winning hand it pays")
    career(game, feats=(HEIRESS.unlocked_by,))
    game.click("tour")
    while game.screen == "Reveal":
        game.keys("enter")
    game.click("guest heiress")
    for press in (lambda: game.keys("t"), lambda: game.pad("Back")):
        for told in ([True, False], [False, True], [False, False]):
            press()
            assert [effect in texts(game) for effect in effects] == told


def test_an_open_guest_can_be_chosen_and_a_locked_one_says_how(start):
    game, feats = start(), (HEIRESS.unlocked_by,)
    career(game, feats=feats, open_stake=1, revealed=(*feats, "stake.1"), runs=4)
    game.click("tour")
    game.keys("up right right")
    assert "Locked. Clear" in texts(game)
    game.keys("enter")
    game.click("stake", "new", along=0.9)
    tour = game.session.setup.tour
    assert (tour.guest, tour.stake, tour.number) == (HEIRESS.id, 1, 5)


def test_the_daily_tour_is_the_first_guests_whoever_is_chosen(start, tmp_path):
    game = start()
    career(game, feats=(HEIRESS.unlocked_by, "jackpot"))
    game.click("tour", "back", "daily")
    given = start("--mode", "tour", "--seed", "daily", folder=tmp_path / "other")
    assert game.session.setup == given.session.setup


def test_each_unlock_is_revealed_once_and_next_run_offers_it(start):
    game = start(*SECOND_TOUR)
    finish_room(game, goal=10**9, rounds_left=1)
    waiting = unrevealed(SECOND, game.app.stored.career)
    assert (game.screen, waiting[0].id) == ("Final", HEIRESS.id)
    game.click("again")
    assert "The Heiress" in texts(game)
    for _ in waiting:
        assert game.screen == "Reveal"
        game.keys("enter")
    game.keys("enter")
    assert game.session.game.run.guest == HEIRESS.id
    finish_room(game, goal=10**9, rounds_left=1)
    game.click("again")
    assert (game.session.game.run.guest, game.session.setup.tour.number) == (HEIRESS.id, 3)


def test_right_on_the_start_button_goes_to_the_next_guest(start):
    game, feats = start(), (HEIRESS.unlocked_by,)
    career(game, feats=feats, revealed=feats)
    game.click("tour")
    game.keys("right enter enter")
    assert game.session.setup.tour.guest == HEIRESS.id


def test_a_lost_run_says_why_and_survives_hasty_keys(start):
    game = start(*SECOND_TOUR)
    finish_room(game, goal=10**6, rounds_left=1)
    game.keys("enter " * 8)
    said, lost = texts(game), game.top._saved.game
    for fact in (f"{yen(10**6 - lost.money)} short", "The Lobby", "Last hand"):
        assert fact in said
    game.wait(1)
    game.keys("enter")
    assert game.screen == "Reveal"


def test_mistakes_are_numbered_within_their_room(start):
    game = start(*SECOND_TOUR, "--seed", "5")
    finish_room(game)
    twos = OwnDeck.of([Card.parse("2S")] * LEAST_CARDS)
    alter(game, deck=twos, doors=(Door(), Door(True, rule="rake")))
    game.click("next", "door 0")
    session = game.session
    session.grade(wait=True)
    said = {}
    for number in (1, 2, 3):
        session.play(Move(Action.BET, session.game.bet_range.start))
        while not session.game.at_rest:
            session.play(Move(Action.STAND))
        for mistake in session.grade(wait=True):
            said[number] = mistake_round(game.app.words, mistake)
    assert said
    assert said == {number: f"Room 2, round {number}" for number in said}


def test_dawn_resumes_and_going_home_ends_the_run_won(start):
    first = start(*SECOND_TOUR)
    reach_dawn(first)
    first.close()
    game = start("--resume")
    assert game.screen == "Dawn"
    game.click("retire")
    assert (game.screen, game.app.stored.saves) == ("Final", [])
    assert game.app.words("final.tour_won") in texts(game)
    assert game.app.stored.career.best_wins["guest.regular"] == 0


def test_a_run_lost_after_dawn_is_still_a_win(start):
    game = start(*SECOND_TOUR)
    reach_dawn(game)
    game.click("encore", "next", "door 1")
    finish_room(game, goal=10**15, rounds_left=1)
    assert game.app.words("final.tour_won") in texts(game)


def test_the_collections_pages_hold_everything(start):
    game = start()
    game.click("tour", "collection")
    for tab in SHELVES.keys() - {"backs"}:
        game.click(tab)
        seen = set()
        while page := {name[5:] for name in game.enabled() if name.startswith("item ")} - seen:
            seen |= page
            if "page" in game.enabled():
                game.click("page", along=0.9)
        assert seen == set(getattr(SECOND, tab))


def test_the_first_editions_scores_and_saves_are_labelled(start):
    game = start("--mode", "tour", "--edition", "1")
    old = Score("old", "Aki", 1234)
    game.app.store.scores.update(lambda scores: scores.entered(Board(Mode.TOUR), (old,)))
    game.keys("enter esc")
    game.click("title")
    assert "first edition" in texts(game)
    game.click("scores")
    assert "first edition" in texts(game)
    assert "1,234" in texts(game)
