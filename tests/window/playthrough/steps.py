"""What several chapters do."""

from tests.window.playthrough.devices import Keyboard

# On the way to some screen, the first of these that is offered is taken.
ONWARD = ("foresee", "decline", "stand", "next", "door 0", "choice 1", "choice 0", "on")


def visit(game, control, screen, *inside):
    home = game.top
    game.press(control)
    game.see(screen)
    for number, name in enumerate(inside):
        game.press(name)
        game.see(screen, f"{name}{number}")
    game.press("back")
    assert game.top is home, f"{screen} did not lead back"


def enter_name(game, control):
    kana = game.app.words.language == "ja" and not isinstance(game.device, Keyboard)
    name = "アキ" if kana else "Aki"
    game.press(control)
    game.enter(name)
    return name


def play_until(game, screen, *bet):
    """Use a trick where there is one, and else stand."""
    for _ in range(400):
        if game.screen == screen:
            return
        game.see(game.screen, "trick" if "foresee" in game.enabled() else "")
        if game.screen == "Bet":
            game.press(*bet, "deal")
        elif game.screen == "Settle":
            game.press("on")
            game.until(lambda: game.screen != "Settle", "the next screen")
        else:
            game.press(next(name for name in ONWARD if name in game.enabled()))
    raise AssertionError(f"never reached {screen}")


def see_final(game):
    # A key pressed while the score counts up only finishes the count.
    game.until(lambda: game.screen == "Final" and game.top._now > 1.1, "the final score")
    game.see("Final")


def cash_out(game):
    game.press("PAUSE", "leave")
    game.see("Question")
    game.press("0")
    see_final(game)
    game.press("back")
