"""Fills in `style.qss`, and adds a rule for each role and tone of text."""

import re
from pathlib import Path

from coema_desktop.locator import resource
from coema_desktop.ui.theme.fonts import CAPITAL_SPACING, ROLES
from coema_desktop.ui.theme.present import is_dark, px, tint
from coema_desktop.ui.theme.tokens import DARK, LIGHT, TONES


def stylesheet() -> str:
    values: dict[str, str] = {str(token): value for token, value in (DARK if is_dark() else LIGHT).items()}
    values["icons"] = resource("icons", "controls").as_posix()
    template = Path(__file__).with_name("style.qss").read_text(encoding="utf-8") + _text_rules()
    scaled = re.sub(r"(\d+)sp\b", lambda found: f"{px(int(found[1]))}px", template)
    return re.sub(r"\$(\w+)", lambda found: values[found[1]], scaled)


def _text_rules() -> str:
    rules = []
    for role, style in ROLES.items():
        capitals = f"text-transform: uppercase; letter-spacing: {CAPITAL_SPACING}px;" * style.capitals
        rules.append(
            f'QLabel[role="{role}"], QLineEdit[role="{role}"], '
            f'QSpinBox[role="{role}"] {{ font-family: "{style.family}"; font-size: {style.size}sp; '
            f"font-weight: {style.weight}; color: ${style.tone}; {capitals} }}"
        )
    for tone in TONES:
        wash = tint(tone).name(tint(tone).NameFormat.HexArgb)
        rules.append(f'QLabel[role][tone="{tone}"] {{ color: ${tone}; }}')
        rules.append(f'Chip[tone="{tone}"], Banner[tone="{tone}"] {{ background: {wash}; }}')
    rules.append("QLabel[role][tone]:disabled { color: $disabled; }")
    rules.append("Toast QLabel[role][tone] { color: $on_tooltip; }")
    return "\n".join(rules)
