"""Exact odds, strategy charts and simulation. What `__all__` lists is the offered interface.

The engine, and NumPy with it, loads when `odds`, `chart` or `simulate` is first asked for.
"""

import os

from game.coach.answers import Chart, HandError, Odds, Simulation

# BLAS reads these as NumPy loads. Its threads would only take cores from the window.
for _name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")

__all__ = ["Chart", "HandError", "Odds", "Simulation"]
