"""Numbers as people write them."""

from fractions import Fraction

from coema_desktop.i18n import language

_VULGAR = {Fraction(1, 2): "½", Fraction(1, 3): "⅓", Fraction(2, 3): "⅔", Fraction(3, 4): "¾"}


def number(value: float) -> str:
    """With a true minus, no idle zeros, and a decimal comma in Italian."""
    text = f"{value:.3f}".rstrip("0").rstrip(".").replace("-", "−")
    return text.replace(".", ",") if language() == "it" else text


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def ratio(value: Fraction) -> str:
    return _VULGAR.get(value, str(value))


def parse_number(text: str) -> float:
    """Takes a decimal point or comma in either language. Raises `ValueError`."""
    return float(text.strip().replace("−", "-").replace(",", "."))


def spaced_sign(value: float) -> str:
    """As it stands inside a sum: “+ 2”."""
    return f"{'−' if value < 0 else '+'} {number(abs(value))}"
