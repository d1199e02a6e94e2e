"""Ending a fight."""

from PySide6.QtWidgets import QWidget

from coema_desktop.play.encounter import Encounter
from coema_desktop.ui.host import Host, reporting


def end_fight(host: Host, parent: QWidget, encounter: Encounter) -> None:
    with reporting(parent):
        encounter.perform(encounter.fight.system.actions["end"]())
