"""A table of figures, each beside its baseline and its target."""

from math import ceil
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: float
    unit: str = ""
    baseline: float | None = None
    at_most: float | None = None
    """Of the ratio if there is a baseline, and otherwise of the figure."""
    at_least: float | None = None

    @property
    def judged(self):
        return self.ours if self.baseline is None else self.ours / self.baseline

    @property
    def is_missed(self):
        too_high = self.at_most is not None and self.judged > self.at_most
        return too_high or (self.at_least is not None and self.judged < self.at_least)

    def __str__(self):
        baseline, ratio, target = "", "", ""
        if self.baseline is not None:
            baseline, ratio = f"{self.baseline:.4g}", f"{self.judged:.3f}"
        for sign, bound in [("≤", self.at_most), ("≥", self.at_least)]:
            if bound is not None:
                target = f"{sign} {bound:.3g} {'MISSED' if self.is_missed else 'met'}"
        return line(self.measure, f"{self.ours:.4g}", baseline, self.unit, ratio, target)


def line(measure, ours, baseline, unit, ratio, target):
    return f"{measure:<58}{ours:>9}{baseline:>10} {unit:<6}{ratio:>7}  {target}".rstrip()


def percentile(values, percent):
    return sorted(values)[ceil(len(values) * percent / 100) - 1]
