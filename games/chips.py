"""Money. Every amount is a whole number of hundredths of a chip, so nothing is ever rounded."""

from typing import NamedTuple

Chips = int

CHIP: Chips = 100
HALF_CHIP: Chips = 50


class Odds(NamedTuple):
    """Winnings for a stake, as in 3:2. The stake comes back as well."""

    win: int
    per: int = 1

    def on(self, stake: Chips) -> Chips:
        winnings, remainder = divmod(stake * self.win, self.per)
        if remainder:
            raise ArithmeticError(f"{self} on {two_decimals(stake)} cannot be paid exactly")
        return winnings

    def __str__(self) -> str:
        return f"{two_decimals(self.win)}:1" if self.per == 100 else f"{self.win:,}:{self.per}"


EVENS = Odds(1)


def two_decimals(amount: Chips) -> str:
    """`-7.50`: an amount as records and files hold it."""
    whole, hundredths = divmod(abs(amount), CHIP)
    return f"{'-' if amount < 0 else ''}{whole}.{hundredths:02}"
