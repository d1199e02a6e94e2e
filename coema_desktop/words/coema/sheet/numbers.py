"""Where each of a sheet's derived numbers comes from."""

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import Characteristic, hurt_from
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import KG_PER_FOR, KG_PER_PENALTY
from coema_desktop.rules.coema.skills import Group, characteristics_of
from coema_desktop.words.body import part_name
from coema_desktop.words.numbers import number, signed
from coema_desktop.words.speaker import Speaker


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def characteristic_use(figure: Figure, name: Characteristic) -> str:
    """What a characteristic is mostly good for, in a few words."""
    sheet, value = figure.sheet, figure.characteristic(name).total
    return {
        "FOR": _("carries {kg} kg").format(kg=sheet.load_limit),
        "COS": _("{points} hit points").format(points=sum(sheet.hit_points.values())),
        "PRO": _("initiative d10 + {value}").format(value=value),
    }.get(name, _("checks d10 + {value}").format(value=value))


def characteristic_reasons(figure: Figure, name: Characteristic) -> str:
    follows = {"FOR": _limit_reasons(figure.sheet), "COS": hit_point_reasons(figure)}
    return lines(Speaker().breakdown(figure.characteristic(name)), follows.get(name, ""))


def hit_point_reasons(figure: Figure) -> str:
    sheet = figure.sheet
    total = _("COS {cos} gives {points} hit points, shared among the six parts.")
    lost = [f"{part_name(p, sheet.outline)} {signed(-figure.wounds[p])}" for p in PARTS if p in figure.wounds]
    return lines(total.format(cos=sheet.characteristics["COS"], points=sum(sheet.hit_points.values())), *lost)


def part_reasons(figure: Figure, part: Part) -> str:
    most = figure.sheet.hit_points[part]
    told = _("Its share of COS {cos} is {most}. It is hurt once it has lost {lost}.")
    return told.format(cos=figure.sheet.characteristics["COS"], most=most, lost=hurt_from(most))


def skill_reasons(figure: Figure, name: str) -> str:
    return Speaker().breakdown(figure.skill(name))


def budget_reasons(sheet: Character, group: Group) -> str:
    terms = " + ".join(f"{name} {sheet.characteristics[name]}" for name in characteristics_of(group))
    told = _("Bought at creation: {spent}. The profession’s points and advances do not count.")
    return lines(f"{terms} = {sheet.budget(group)}", told.format(spent=sheet.spent(group)))


def load_reasons(sheet: Character) -> str:
    names = {"weapons": _("Weapons"), "armour": _("Armour"), "shield": _("Shield"), "items": _("Items")}
    terms = " + ".join(f"{names[key]} {number(kg)}" for key, kg in sheet.load_parts.items() if kg)
    rule = _("Each full {kg} kg over the limit costs 1 PRO.").format(kg=KG_PER_PENALTY)
    return lines(terms and f"{terms} = {number(sheet.load)} kg", _limit_reasons(sheet), rule)


def _limit_reasons(sheet: Character) -> str:
    told = _("Load limit: {each} × FOR {score} = {limit} kg")
    return told.format(each=KG_PER_FOR, score=sheet.characteristics["FOR"], limit=sheet.load_limit)
