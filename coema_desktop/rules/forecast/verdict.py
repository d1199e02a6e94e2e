"""How hard a fight is, in one word."""

from typing import Literal, NamedTuple, get_args

from coema_desktop.rules.forecast.tally import Tally

Verdict = Literal["easy", "fair", "hard", "deadly"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class Bar(NamedTuple):
    win: float  # the party wins at least so often
    loss: float  # and buries somebody at most so often


BARS: dict[Verdict, Bar] = {"easy": Bar(0.95, 0.10), "fair": Bar(0.85, 0.30), "hard": Bar(0.60, 0.65)}


def verdict(tally: Tally, party: str) -> Verdict:
    return _judged(tally.win(party), tally.loss(party))


def is_sure(tally: Tally, party: str) -> bool:
    """Whether the verdict is the same at both ends of the margins."""
    win, loss = tally.win(party), tally.loss(party)
    (least_win, most_win), (least_loss, most_loss) = tally.interval(win), tally.interval(loss)
    return _judged(least_win, most_loss) == _judged(most_win, least_loss)


def _judged(win: float, loss: float) -> Verdict:
    return next((name for name, bar in BARS.items() if win >= bar.win and loss <= bar.loss), "deadly")
