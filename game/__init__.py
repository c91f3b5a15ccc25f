"""Midnight Blackjack."""

__version__ = "1.1.0"
