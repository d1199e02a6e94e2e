"""Two years of files that cross every week: `python -m tests.benchmarks.exchange`."""

import tempfile
import time
from pathlib import Path

from coema_desktop.rules.coema.campaign.history import noted
from tests.play.exchange.copies import Copy, sheet_for

WEEKS = 100


def main():
    with tempfile.TemporaryDirectory() as name:
        master = Copy(Path(name), "master", sheet_for("coema"))
        player = Copy(Path(name), "player", master.send())
        for week in range(1, WEEKS + 1):
            sheet = noted(master.sheet, "note", "2026-01-01", text=f"What happened in week {week}")
            master.set(history=sheet.history, gold=sheet.gold + 5)
            player.set(notes=f"{player.sheet.notes}\nBought in week {week}", gold=player.sheet.gold - 3)
            there, back = master.send(), player.send()
            start = time.process_time()
            master.merge(back, prefer="both")
            took = time.process_time() - start
            player.merge(there, prefer="both")
            if week % 50 == 0:
                library, file = (path.stat().st_size / 1000 for path in (master.path, back))
                print(
                    f"week {week}: library {library:.0f} kB, file {file:.0f} kB, merge {took * 1000:.0f} ms"
                )
        assert master.sheet == player.sheet
        assert master.sheet.gold == sheet_for("coema").gold + 2 * WEEKS
        for copy in (master, player):
            copy.desk.close()


if __name__ == "__main__":
    main()
