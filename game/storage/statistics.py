"""What all of a player's games add up to."""

from dataclasses import dataclass

from game.modes.tally import Counts, Graph

# A game is only ever added again by the clean-up after a crash, long before this many others.
_REMEMBERED_GAMES = 200


@dataclass(frozen=True)
class Statistics:
    games: int = 0
    counts: Counts = Counts()
    last_graph: Graph = Graph()
    added: tuple[str, ...] = ()

    def with_game(self, game_id: str, counts: Counts, graph: Graph) -> "Statistics":
        if game_id in self.added or not counts.rounds:
            return self
        added = (*self.added, game_id)[-_REMEMBERED_GAMES:]
        return Statistics(
            self.games + 1, self.counts + counts, graph if graph.points else self.last_graph, added
        )
