"""A mage's rank, starting realm and two spells."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import budget_left, is_mage
from coema_desktop.rules.coema.odds.sheet import cast_chance
from coema_desktop.rules.coema.spells import RING, STARTING_SPELLS, Realm, Spell, spell_power
from coema_desktop.ui.games.coema.wizard.page import Page, points_to_spend, step_name
from coema_desktop.ui.games.coema.wizard.skill_group import SkillRow, chance_heads
from coema_desktop.ui.games.coema.wizard.tiles import Tile, grid
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import STRETCH, Banner, Chip, Panel, card, clear, column, label, row
from coema_desktop.words.coema.names import group_name, realm_name, spell_name, spell_text
from coema_desktop.words.forecast.chances import percent


def _spell_card(spell: Spell, sheet: Character) -> Panel:
    difficulty = Chip(_("difficulty {number}").format(number=spell.difficulty), "magic")
    heading = row(label(spell_name(spell.name), "section"), STRETCH, difficulty)
    told = _("It works {chance} of the time. Rounds of ritual: {rounds}.")
    odds = told.format(
        chance=percent(cast_chance(sheet, spell.difficulty)), rounds=spell_power(spell.difficulty)
    )
    return card(
        heading,
        label(spell_text(spell), "muted", wrap=True),
        label(odds, "small_strong", wrap=True),
        STRETCH,
        spacing=4,
        margins=(16, 12),
    )


class MagicPage(Page):
    rules = ("coema.casting", "coema.realms")

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        self._rank = SkillRow(self, "spellcasting")
        self._left = label("", "faint")
        self._mundane = Tile(
            "person",
            _("No magic"),
            _("Most adventurers do without"),
            partial(self.act, choices.choose_realm, None),
        )
        self._realms: dict[Realm, Tile] = {
            realm: Tile(
                "magic",
                realm_name(realm),
                ", ".join(map(spell_name, STARTING_SPELLS[realm])),
                partial(self.act, choices.choose_realm, realm),
            )
            for realm in RING
        }
        self._shown: object = None
        self._spells = column()
        self._refusal = Banner()
        self.lay_out(
            step_name("magic"),
            _("Anyone with a point of spellcasting is a mage, and starts in one realm with its two spells."),
            card(chance_heads(), self._rank, self._left, spacing=0, margins=(16, 10)),
            column(self._mundane, grid(*self._realms.values(), columns=2)),
            self._refusal,
            self._spells,
        )

    def redraw(self) -> None:
        sheet = self.bench.offered
        mage, group = is_mage(sheet), sheet.known_skills["spellcasting"].group
        self._rank.redraw(sheet)
        self._left.setText(f"{group_name(group)} ({group}) · {points_to_spend(budget_left(sheet, group))}")
        self._mundane.setChecked(not mage)
        self._mundane.refuse(_("The profession gives spellcasting") if "spellcasting" in sheet.gifts else "")
        affordable = mage or choices.most_points(sheet, "spellcasting")
        refusal = "" if affordable else _("No point is left for spellcasting: free one among the skills")
        self._refusal.say("", refusal, "chance")
        for realm, tile in self._realms.items():
            tile.setChecked(mage and realm in sheet.realms)
            tile.refuse(refusal)
        spells = [sheet.known_spells[name] for name in sheet.spells if mage]
        if (shown := (spells, sheet.rank("spellcasting"))) != self._shown:
            self._shown = shown
            clear(self._spells)
            if spells:
                self._spells.addWidget(label(_("Starting spells"), "caption"))
                self._spells.addLayout(grid(*(_spell_card(spell, sheet) for spell in spells), columns=2))
                cost = _("Each casting costs 1 VOL, or more if you lose control of it. At VOL 0 you faint.")
                self._spells.addWidget(label(cost, "muted", wrap=True))
