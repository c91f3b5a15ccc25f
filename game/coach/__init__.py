"""Exact odds, strategy charts and simulation. What `__all__` lists is the offered interface.

The engine, and NumPy with it, loads when `odds`, `chart` or `simulate` is first asked for.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from game.coach.answers import HandError, Odds, Simulation
from game.coach.strategy import Chart

if TYPE_CHECKING:
    from game.coach.advice import odds
    from game.coach.charting import chart
    from game.coach.simulation import simulate

# BLAS reads these as NumPy loads. Its threads would only take cores from the window.
for _name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")

__all__ = ["Chart", "HandError", "Odds", "Simulation", "chart", "odds", "simulate"]

_HOMES = {"odds": "advice", "chart": "charting", "simulate": "simulation"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
