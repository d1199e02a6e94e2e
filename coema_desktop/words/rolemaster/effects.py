"""A critical's effects in short, as a table would write them."""

from coema_desktop.i18n import _
from coema_desktop.rules.rolemaster.tables import Effects
from coema_desktop.words.numbers import signed


def effects_line(critical: Effects) -> str:
    c = critical
    parts = (
        c.hits and f"+{c.hits}H",
        c.stunned and _("{rounds} stunned").format(rounds=c.stunned),
        c.no_parry and _("{rounds} no parry").format(rounds=c.no_parry),
        c.must_parry
        and _("{rounds} must parry").format(rounds=c.must_parry)
        + (f" (−{c.parry_penalty})" if c.parry_penalty else ""),
        c.bleeding and _("{points} bleeding").format(points=c.bleeding),
        c.penalty and f"{c.penalty_rounds or ''} (−{c.penalty})".strip(),
        c.bonus and f"{c.bonus_rounds or ''} ({signed(c.bonus)})".strip(),
        c.down and _("down"),
        c.dead and _("dead"),
        c.dies_in and _("dies in {rounds} rounds").format(rounds=c.dies_in),
    )
    return ", ".join(part for part in parts if part)


def alternative_line(alternative: Effects) -> str:
    return ": ".join(filter(None, (alternative.text, effects_line(alternative) or _("no effect"))))
