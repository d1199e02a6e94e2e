"""Every colour, by what it is for."""

from typing import Literal, get_args

# Tones are the colours that text may take: each is legible on every surface, and on its own tint.
Tone = Literal["text", "muted", "faint", "accent", "hurt", "party", "foes", "chance", "good", "magic"]
TONES: tuple[Tone, ...] = get_args(Tone)

Token = Literal[
    Tone,
    "background", "panel", "rail", "card", "raised", "hover", "field", "line", "border", "disabled",
    "primary", "primary_hover", "on_primary", "accent_tint", "focus", "tooltip", "on_tooltip",
    "body", "grazed", "wound", "badge", "metal", "stitch", "pip", "heat_low", "heat_middle", "heat_high",
]  # fmt: skip

TINT = 0.12  # how much of a tone goes behind a chip or a banner

_LIGHT_AND_DARK: dict[Token, tuple[str, str]] = {
    "background": ("#FAF7F1", "#161413"),
    "panel": ("#F2EDE3", "#1D1A19"),
    "rail": ("#EAE3D6", "#121010"),
    "card": ("#FFFFFF", "#272321"),
    "raised": ("#FFFFFF", "#302B28"),
    "hover": ("#F3EEE5", "#35302C"),
    "field": ("#FFFFFF", "#161413"),
    "line": ("#E3DBCE", "#37312E"),
    "border": ("#C6BBAA", "#514944"),
    "disabled": ("#A0968A", "#6B635C"),
    "text": ("#26201C", "#F0E9DF"),
    "muted": ("#62584F", "#B3A99D"),
    "faint": ("#6D6257", "#9F958B"),
    "accent": ("#862A2E", "#EE9088"),
    "accent_tint": ("#F5E5E1", "#372120"),
    "primary": ("#862A2E", "#A93A3C"),
    "primary_hover": ("#9C3539", "#BB4547"),
    "on_primary": ("#FFFFFF", "#FFFFFF"),
    "focus": ("#862A2E", "#F0E9DF"),
    "tooltip": ("#26201C", "#3D3733"),
    "on_tooltip": ("#FAF7F1", "#F0E9DF"),
    "hurt": ("#AD3327", "#F57D6D"),
    "party": ("#28607F", "#82B3D1"),
    "foes": ("#93461E", "#D98F6B"),
    "chance": ("#7A560C", "#E6B866"),
    "good": ("#2C6639", "#8CC497"),
    "magic": ("#64469A", "#BFA5E6"),
    "body": ("#D8CCB8", "#7D756C"),
    "grazed": ("#EDBDAE", "#E3B9AE"),
    "wound": ("#B5382C", "#F0705F"),
    "badge": ("#B5382C", "#B5382C"),
    "metal": ("#56626C", "#9FB2C2"),
    "stitch": ("#6E5636", "#2A2018"),
    "pip": ("#8A8076", "#B3A99D"),
    "heat_low": ("#E6E3DD", "#2E2F35"),
    "heat_middle": ("#E6C688", "#836A45"),
    "heat_high": ("#D6921E", "#EEBF68"),
}

LIGHT = {token: light for token, (light, _dark) in _LIGHT_AND_DARK.items()}
DARK = {token: dark for token, (_light, dark) in _LIGHT_AND_DARK.items()}
