"""Where `random_use` starts. Each scene sets the window up, and gives a function that returns there."""

from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play import characters, parties, samples
from coema_desktop.play.exchange import transfer
from coema_desktop.rules.master import End
from coema_desktop.ui.fight.correcting import CorrectionDialog
from tests.freeform import OTHER_SYSTEMS
from tests.play.exchange.copies import edited
from tests.ui.fight.steps import Master
from tests.ui.tour import run


def _staying(window, screen, *record):
    window.go(screen, *record)
    home = window.current

    def come_back():
        if window.current is not home:
            window.go(screen, *record)

    return come_back


def fight(system, window, on_field=False):
    master = Master.sample(window, system)
    if on_field:
        run(window, _("Set up a field…"))
        master.dialog().accept()
    run(window, _("Players’ screen"))
    master.keys(*["Return"] * 6)
    return _staying(window, "fight", master.controller.encounter.id)


def correcting(system, window):
    return_to_fight = fight(system, window)

    def correct():
        return_to_fight()
        if blows := [each for each in Master(window).controller.encounter.log() if each.action.actor_id]:
            CorrectionDialog(window.current.board.adapter, blows[len(blows) // 2], False).open()

    correct()
    return correct


def _members(system, window):
    master = Master.sample(window, system)
    master.keys(*["Return"] * 4)
    members = list(master.controller.encounter.links.values())
    master.controller.do(End())
    return members


def party(system, window):
    return _staying(window, "parties", parties.create(window.desk, _members(system, window), system=system))


def playing(system, window):
    come_back = _staying(window, "characters", _members(system, window)[-1])
    run(window, _("Play from the sheet"))
    return come_back


def adventure(window):
    come_back = _staying(window, "adventures")
    run(window, _("Try the sample adventure"))
    return come_back


def merge(window):
    desk, hero = window.desk, samples.add_characters(window.desk)[0]
    file = desk.library.path.with_name("Diper.json")
    transfer.export_to(desk, hero, file, for_player=True)
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=90, notes="Mine", reserve=2))
    changes = {"gold": 70, "name": "Diper", "reserve": 5, "wounds": {"head": 1}}
    window.go("characters", hero)
    window.import_paths([edited(file, **changes)])
    return lambda: window.import_paths([edited(file, **changes), edited(file, lineage=None, gold=1)])


SCENES = {
    "field": partial(fight, "coema", on_field=True),
    "fight": partial(fight, "coema"),
    "adventure": adventure,
    "merge": merge,
    "typing": lambda window: _staying(window, "typing"),
    **{f"playing-{system}": partial(playing, system) for system in ("coema", *OTHER_SYSTEMS)},
    **{f"correct-{system}": partial(correcting, system) for system in ("coema", *OTHER_SYSTEMS)},
    **{f"field-{system}": partial(fight, system, on_field=True) for system in OTHER_SYSTEMS},
    **{f"party-{system}": partial(party, system) for system in OTHER_SYSTEMS},
}
