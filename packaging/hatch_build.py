"""Puts the compiled translations in the wheel. An editable install compiles them as it runs."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from coema_desktop import i18n

        for code in i18n.LANGUAGES.keys() - {"en"}:
            compiled = Path(self._scratch.name, f"{code}.mo")
            compiled.write_bytes(i18n.compiled_catalogue(code))
            build_data["force_include"][str(compiled)] = f"coema_desktop/resources/translations/{code}.mo"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
