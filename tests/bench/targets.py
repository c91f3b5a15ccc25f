"""Figures against their targets, for a benchmark that fails on a miss."""

import sys


class Targets:
    def __init__(self):
        self.missed = []

    def check(self, name, figure, most, unit, detail=""):
        verdict = "ok" if figure <= most else "MISSED"
        print(f"{name:<58}{figure:7.2f}{unit:<4} of {most:<4} {verdict:<7}{detail}", flush=True)
        self.missed += [name] * (figure > most)

    def conclude(self):
        if self.missed:
            sys.exit("Missed: " + "; ".join(self.missed))
