"""The casino floor's tables for the gallery: side bets, free stakes, rescues and open cards."""

QUEENS = "QH AS QH "
SIDES = "q w e "


def side_bets(start):
    cards = "8S 8D 8H 3C 2D KS " + QUEENS + "KC"
    game = start("--mode", "endless", "--table", "macau", "--cards", cards)
    yield "spots", game
    game.keys("c c q q w e")
    yield "spots-ladies", game
    game.keys("9 9 9 enter")
    yield "spots-hit", game
    game.keys("p s s")
    yield "spots-settled", game
    game.keys("enter n")
    yield "spots-queens", game
    game.keys("s esc")
    game.click("history")
    yield "spots-history", game
    game.keys("esc")
    game.click("leave", "0")
    game.wait(3)
    yield "spots-final", game


def side_bets_in_company(start):
    first = "8S 10H AS 5D 8D KC 9C 8C 8H QH 6C 6D 8C AD 7S "
    names = "Aki,さくら,Ben,Mio,はると"
    table = ("--mode", "endless", "--table", "free_bet", "--seed", "3")
    game = start(*table, "--players", names, "--cpu", "2", "--cards", first + "9S 8D 3C 2H 9D")
    game.keys((SIDES + "enter ") * 3 + "c c " + SIDES)
    yield "spots-seven", game
    game.keys("enter enter p p d")
    yield "free-seven", game
    while game.scene == "PlayerTurn":
        game.keys("p" if "split" in game.enabled() else "s")
    yield "spots-seven-settled", game
    game.close()
    game = start("--mode", "five", "--table", "sydney", "--cpu", "2", "--cards", "6S KH 9D AC 5S")
    game.keys(SIDES + "enter n")
    yield "spots-three", game


def variants(start):
    def sit(table, cards):
        return start("--mode", "endless", "--table", table, "--seed", "1", "--cards", cards)

    game = sit("free_bet", "8S 6H 8D KC 3H 9C 2D 7S 6D")
    game.keys("enter p d")
    yield "free-double", game
    game.keys("c c")
    yield "free-coach", game
    game.keys("d c")
    yield "dealer-22", game
    game.close()
    game = sit("spanish", "6S 9H 7S KC 8S  6D KH 5C 9S 2D")
    game.keys("enter h")
    yield "bonus-21", game
    game.keys("enter d")
    yield "rescue", game
    game.close()
    game = sit("exposure", "KS 9H 8D 9C")
    game.keys("enter")
    yield "open-cards", game
    game.keys("c c")
    yield "open-cards-coach", game


WALKS = (side_bets, side_bets_in_company, variants)
