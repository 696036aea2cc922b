"""One measured number, and the bound that it should keep."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    unit: str
    under: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def holds(self) -> bool:
        low_enough = self.under is None or self.value < self.under
        return low_enough and (self.at_least is None or self.value >= self.at_least)

    def line(self) -> str:
        bounds = (("under", self.under), ("at least", self.at_least))
        targets = [f"{word} {_number(bound)}" for word, bound in bounds if bound is not None]
        verdict = f" [{', '.join(targets)}: {'ok' if self.holds else 'MISSED'}]" if targets else ""
        note = f" ({self.note})" if self.note else ""
        return f"{_number(self.value):>12} {self.unit:<8} {self.name}{note}{verdict}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
