"""Times the printed sheets against their targets: `python -m tests.benchmarks.sheets`."""

import io
import statistics
import time
from dataclasses import replace

from PIL import Image

from coema_desktop.formats.portrait import portrait_from
from coema_desktop.sheets.documents import character_sheets
from coema_desktop.sheets.options import PrintOptions
from tests.sheets.characters import DIPER, HOARDER, random_character

SECONDS, KILOBYTES = 0.15, 150


def measure(title, work, runs, seconds=None, kilobytes=None):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        size = len(work()) / 1000
        times.append(time.perf_counter() - start)
    median = statistics.median(times)
    missed = (seconds and median > seconds) or (kilobytes and size > kilobytes)
    verdict = "MISSED" if missed else "met" if seconds or kilobytes else ""
    print(f"{title:<36}{median:7.3f} s{size:8.0f} KB  {verdict}")
    return not missed


def main():
    photograph = io.BytesIO()
    Image.effect_noise((342, 228), 60).convert("RGB").resize((5472, 3648)).save(photograph, "JPEG")
    portrayed = replace(DIPER, portrait=portrait_from(photograph.getvalue()))
    party = [random_character(seed) for seed in range(100)]
    fillable = PrintOptions(fillable=True)
    met = [
        measure("First sheet, loading the fonts", lambda: character_sheets([DIPER]), 1, SECONDS, KILOBYTES),
        measure("A sheet", lambda: character_sheets([DIPER]), 15, SECONDS, KILOBYTES),
        measure("Fillable", lambda: character_sheets([DIPER], fillable), 15, SECONDS, KILOBYTES),
        measure("With a portrait", lambda: character_sheets([portrayed]), 15, SECONDS),
        measure("Three pages", lambda: character_sheets([HOARDER]), 15, SECONDS, KILOBYTES),
        measure("100 different sheets", lambda: character_sheets(party), 3, 100 * SECONDS, 100 * KILOBYTES),
        measure("Taking in a 20-megapixel portrait", lambda: portrait_from(photograph.getvalue()), 5),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
