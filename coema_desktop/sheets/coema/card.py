"""A foe on a card: only what a fight needs."""

from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import AIMING, CHARACTERISTICS, VITALS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import SHIELD_POINTS, SHIELDS
from coema_desktop.rules.coema.skills import is_melee
from coema_desktop.sheets.blocks import Cell, gap, label, labels, paragraph, row
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.coema.body import part_ticks
from coema_desktop.sheets.coema.gear import attack_line
from coema_desktop.sheets.coema.silhouette import draw_body
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import Block, draw_stacked, height_of
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import DETAIL, HEADING, INK, NOTE, NOTE_STRONG, SMALLEST, STRONG, Line
from coema_desktop.sheets.ticks import Ticks
from coema_desktop.words.body import part_name, part_state_name
from coema_desktop.words.breakage.marks import damage_lines
from coema_desktop.words.coema.names import (
    defence_name,
    short_skill_name,
    spell_name,
    status_name,
    weapon_name,
)
from coema_desktop.words.coema.printing.attacks import Attack, attacks, bare_handed
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed

_BODY = 42  # the silhouette's width
_TICKS = 84
_NUMBER = 19
_LEAD = 46


def card(booklet: Booklet, character: Character, width: float) -> list[Block]:
    subject = Subject.of(character, healed=booklet.options.fresh)
    figure = subject.figure
    about = [character.profession.name, character.profile.race]
    about += [status_name(figure.status)] if figure.status != "able" else []
    values = [
        Cell([*label(f"{name} "), STRONG(str(figure.characteristic(name).total))]) for name in CHARACTERISTICS
    ]
    blocks = [
        *paragraph(width, HEADING(character.name), NOTE("  " + dotted(*about))),
        Block(3, lambda pen, box: pen.underline(box, INK, 0.7)),
        *row(width, *values, height=15),
        _wounds(subject, width),
    ]
    for title, line in _facts(figure):
        blocks += row(width, Cell(label(title), _LEAD), Cell(line), ruled=False, height=10.2)
    return blocks


def _wounds(subject: Subject, width: float) -> Block:
    figure, sheet = subject.figure, subject.sheet
    inner = width - _BODY - 6

    def track(ticks: Ticks, aim: str = "", bonus: str = "") -> Block:
        title = Cell([NOTE_STRONG(ticks.label), NOTE(f"\xa0{ticks.count}")])
        numbers = (Cell([DETAIL(value)], _NUMBER, "centre") for value in (aim, bonus))
        lines = row(inner, title, *numbers, gap(_TICKS + 2), ruled=False, height=10)

        def draw(pen: Pen, box: Box) -> None:
            draw_stacked(lines, pen, box)
            ticks.draw(pen, box.right - _TICKS, box.y + 0.5)

        return Block(max(ticks.height, height_of(lines)) + 1, draw)

    heads = (Cell([NOTE._replace(size=SMALLEST)(text)], _NUMBER, "centre") for text in (_("aim"), _("def.")))
    rows = [labels(inner, Cell(()), *heads, gap(_TICKS + 2))]
    for part in PARTS:
        ticks = replace(part_ticks(subject, part, _TICKS), pointed=False)
        armour = figure.armour_term(part).amount
        rows.append(track(ticks, signed(AIMING[part]), signed(armour) if armour else ""))
    rows.append(track(Ticks(_("Will"), sheet.characteristics["VOL"], figure.drain.get("VOL", 0), _TICKS)))
    if sheet.shield:
        shield = Ticks(_("Shield"), SHIELD_POINTS, figure.shield_damage, _TICKS)
        rows.append(track(shield, bonus=signed(SHIELDS[sheet.shield].bonus)))

    def draw(pen: Pen, box: Box) -> None:
        draw_body(pen, Box(box.x, box.y + 4, _BODY, box.height - 10), figure)
        draw_stacked(rows, pen, box._replace(x=box.right - inner, width=inner))
        pen.underline(box._replace(height=box.height - 2))

    return Block(height_of(rows) + 4, draw)


def _facts(figure: Figure) -> list[tuple[str, Line]]:
    sheet = figure.sheet
    blows: list[Line] = [
        [NOTE_STRONG._replace(size=8)(f"{weapon_name(name)}  "), *attack_line(ways)]
        for name in dict.fromkeys(sheet.weapons)
        for _skill, ways in attacks(figure, sheet.known_weapons[name])
    ]
    if sheet.beast or not blows:
        blows.append(attack_line([bare_handed(figure)]))
    defences = []
    if weapon := figure.parrying_weapon:
        defences.append(Attack(defence_name("parry"), signed(figure.skill(weapon.skill).total)))
    if figure.shield_bonus:
        defences.append(Attack(defence_name("shield"), signed(figure.shield_bonus)))
    if sheet.beast or not weapon:
        defences.append(Attack(defence_name("dodge"), signed(figure.characteristic("PRO").total)))
    carried = {sheet.known_weapons[name].skill for name in sheet.weapons}
    skills = [
        f"{short_skill_name(name)}\xa0{value}"
        for name in sheet.known_skills
        if not (is_melee(name) and name in carried) and (value := figure.skill(name).total)
    ]
    spells = [f"{spell_name(name)}\xa0{sheet.known_spells[name].difficulty}" for name in sheet.spells]
    prose = (
        (_("Skills"), ", ".join(skills)),
        (_("Magic"), ", ".join(spells)),
        (_("Items"), ". ".join(f"{heading}: {names}" for heading, names in damage_lines(sheet))),
        (_("Notes"), sheet.notes.strip()),
    )
    return [
        *(("" if index else _("Attack"), line) for index, line in enumerate(blows)),
        (_("Defence"), attack_line(defences)),
        *((title, [DETAIL(text)]) for title, text in prose if text),
    ]


def state(character: Character) -> str:
    figure = Figure.of(character)
    remarks = [
        f"{part_name(part, character.outline)} {figure.points(part)}/{character.hit_points[part]}"
        + (
            f" ({part_state_name(figure.part_state(part))})"
            if figure.is_hurt(part) and (figure.points(part) or part not in VITALS)
            else ""
        )
        for part in PARTS
        if part in figure.wounds
    ]
    remarks += [f"{name} {figure.undrained(name)}/{character.characteristics[name]}" for name in figure.drain]
    if figure.status != "able":
        remarks.insert(0, status_name(figure.status))
    return " · ".join(remark.replace(" ", "\xa0") for remark in remarks) or _("Unharmed")
