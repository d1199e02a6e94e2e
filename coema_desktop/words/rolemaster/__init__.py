"""Rolemaster in words."""

from coema_desktop.i18n import N_, _
from coema_desktop.words import freeform
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary, told

phase_name = Names(snap=N_("Snap phase"), normal=N_("Normal phase"), deliberate=N_("Deliberate phase"))
deed_name = Names(
    attack=N_("Attack"),
    move=N_("Move"),
    draw=N_("Draw a weapon"),
    shift=N_("Shift hands"),
    change=N_("Change weapon"),
    disengage=N_("Disengage"),
    manoeuvre=N_("Manoeuvre"),
)
position_name = Names(front=N_("Front"), flank=N_("Flank"), rear=N_("Rear"))
category_name = Names(
    edged=N_("One-handed edged"),
    concussion=N_("One-handed concussion"),
    thrown=N_("Thrown weapon"),
    missile=N_("Missile weapon"),
    two_handed=N_("Two-handed"),
    pole_arm=N_("Pole arm"),
)
armour_name = Names(
    clothes=N_("clothes and hides"),
    soft_leather=N_("soft leather"),
    rigid_leather=N_("rigid leather"),
    chain=N_("chain"),
    plate=N_("plate"),
)
critical_name = Names(
    S=N_("Slash"),
    K=N_("Krush"),
    P=N_("Puncture"),
    U=N_("Unbalance"),
    G=N_("Grapple"),
    T=N_("Tiny"),
    H=N_("Heat"),
    C=N_("Cold"),
    E=N_("Electricity"),
    I=N_("Concussive force"),
    B=N_("Brawling"),
)
effect_name = Names(
    hits=N_("More hits"),
    bleeding=N_("Bleeding"),
    stunned=N_("Stunned"),
    no_parry=N_("No parry"),
    must_parry=N_("Must parry"),
    parry_penalty=N_("Parry penalty"),
    penalty=N_("Penalty"),
    penalty_rounds=N_("Penalty rounds"),
    bonus=N_("Bonus"),
    bonus_rounds=N_("Bonus rounds"),
    down=N_("Knocks down"),
    dead=N_("Kills"),
    dies_in=N_("Dies in, rounds"),
    dying=N_("Dying"),
    injuries=N_("Injuries"),
)
table_name = Names(practice=N_("Practice table (invented)"))

VOCABULARY = freeform.VOCABULARY | Vocabulary(
    events={
        "parries": Line(N_("{who} parries {other} with {points}")),
        "acts": told(N_("{phase}: {who}, {deed} ({activity}%)")),
        "changes_place": Line(N_("{who} has a new place on the field")),  # `moves` tells how far
        "moves": told(N_("{phase}: {who} moves {metres} m ({activity}%)")),
        "overreaches": Line(N_("{who} has used {total}% of the round"), tone="harm"),
        "look_up_cell": Line(N_("Look up row {row}, armour type {column}")),
        "cell": Line(N_("Row {row}, armour type {column}"), "{cell}"),
        "table_cell": Line(N_("{table}: row {row}, armour type {column}"), "{cell}"),
        "look_up_critical": Line(N_("Look up {face} on the critical table: {critical} {severity}")),
        "critical": told(N_("Critical: {critical} {severity}"), tone="harm"),
        "look_up_type": Line(N_("A critical {severity}, of a type that the master chooses")),
        "look_up_alternative": Line(N_("The master chooses among the critical’s alternatives")),
        "beyond_e": Line(
            N_("Severity {severity} is read as E: your book adds further criticals"), tone="luck"
        ),
        "dying": Line(N_("{who} is dying"), N_("Rounds: {rounds}"), "harm", N_("{who} is badly hurt")),
        "bleeds_on": Line(
            N_("Bleeding: {who} has lost {lost} HP, and dies at {fatal}"),
            tone="harm",
            public=N_("{who} bleeds"),
        ),
        "may_break": told(N_("A {face}: check whether “{name}” breaks"), N_("Breakage"), "luck"),
        "gains_state": Line(N_("{who}: {effect}"), N_("Rounds: {rounds}"), "magic", N_("{who}: {effect}.")),
        "gains_sway": Line(N_("{who}: {effect} {amount}"), N_("Rounds: {rounds}"), "magic"),
        "maimed": Line(
            N_("{who} acts at −{amount} until healed"), tone="harm", public=N_("{who} is badly hurt")
        ),
        "bleeding": Line(N_("{who} bleeds {points} a round"), tone="harm", public=N_("{who} bleeds")),
        "bleeds": Line(
            N_("Bleeding: {who} goes to {left} HP"), N_("{points} HP"), "harm", N_("{who} bleeds")
        ),
        "effect_ends": Line(N_("{who}: “{effect}” ends")),
    },
    purposes={"critical": N_("Critical"), "manoeuvre": N_("Manoeuvre")},
    sources={
        "ob": N_("OB"),
        "db": N_("DB"),
        "own_parry": N_("Own parry"),
        "parry": N_("Parry"),
        "activity": N_("Activity"),
        "range": N_("Range"),
        "quickness": N_("Quickness"),
    },
    namers={
        "phase": lambda id, _sheet: phase_name(id),
        "deed": lambda id, _sheet: deed_name(id),
        "position": lambda id, _sheet: position_name(id),
        "effect": lambda id, _sheet: effect_name(id),
        "critical": lambda id, _sheet: critical_name(id),
        "table": lambda id, _sheet: table_name(id),
    },
)


def armour_of(armour_type: int, armour: str) -> str:
    return _("{type} ({armour})").format(type=armour_type, armour=armour_name(armour))
