"""What the menus show of the data folder, read in one go so that no screen waits for the disk."""

from game.storage.store import Store


class Stored:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.read(glance=True)

    def read(self, *, glance: bool = False) -> None:
        """Once the window is open, only as a job on the store's disk."""
        store = self._store
        self.saves, self.tables = store.unfinished(glance=glance), store.tables.load()
        self.scores, self.career = store.scores.load(), store.career.load()
        self.betting = store.betting.load()
        self.mastery = store.mastery.load()
