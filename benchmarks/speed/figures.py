"""Figures, and whether they meet their targets."""

import math


def percentile(values, share):
    """By nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(share / 100 * len(values)) - 1]


class Report:
    def __init__(self):
        self.missed = False

    def figure(self, name, value, unit="", *, most=None, least=None):
        line = f"  {name:<52}{value:>9.{0 if isinstance(value, int) else 2}f} {unit:<3}"
        if most is not None or least is not None:
            met = value >= least if most is None else value <= most
            self.missed |= not met
            target = f"at least {least}" if most is None else f"at most {most}"
            line += f"  {'ok' if met else 'MISSED'}: {target}"
        print(line.rstrip(), flush=True)
