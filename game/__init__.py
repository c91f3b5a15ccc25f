"""Midnight Blackjack."""
