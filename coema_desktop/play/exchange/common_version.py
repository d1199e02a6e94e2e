"""The last version that two copies of a character both had."""

from functools import partial

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked
from coema_desktop.formats.lineage import Step, digest
from coema_desktop.play.exchange.versions import Versions
from coema_desktop.rules.merging.keys import Unknown
from coema_desktop.rules.merging.three_way import Answer, Change, Merger
from coema_desktop.rules.sheet import Sheet

_DEEPEST = 40  # crossings in a row that are looked into, if none of them was ever agreed on
_SEEN_FROM_THERE: dict[Answer | None, Answer] = {"library": "file", "file": "library", "both": "both"}


def question_id(conflict: Change) -> str:
    return digest(conflict.path)[:8]


def common_version(versions: Versions, ours: str, theirs: str) -> Sheet | Unknown:
    merges = [step for id in versions.ancestry([ours, theirs]) if (step := versions.step(id)).settled]
    return _common(versions, [ours], theirs, merges, _DEEPEST)


def _common(
    versions: Versions, ours: list[str], theirs: str, merges: list[Step], depth: int
) -> Sheet | Unknown:
    """Files that crossed leave several latest versions. What both sides had is then the merge of those."""
    both = set(filter(versions.has_sheet, versions.ancestry(ours) & versions.ancestry([theirs])))
    latest = sorted(both - versions.ancestry(parent for id in both for parent in versions.step(id).parents))
    kept = Step(f"~{digest(latest)}")  # or years of crossing would be gone through again every week
    if known := versions.sheet(kept.id):
        return known
    sheets = [sheet for id in latest if (sheet := versions.sheet(id))]
    if not depth or not sheets or len(sheets) < len(latest) or len(set(map(type, sheets))) > 1:
        return Unknown()
    common, agreed = sheets[0], True
    for n in range(1, len(latest)):
        settle = partial(_agreed, merges, latest[:n], latest[n])
        merger = Merger(settle)
        common = merger.merge(_common(versions, latest[:n], latest[n], merges, depth - 1), common, sheets[n])
        agreed = agreed and not any(_is_open(each, settle(each)) for each in merger.conflicts)
    if agreed and len(latest) > 1:
        try:
            versions.add(kept, checked(common))
        except UserError:
            return common
    return common


def _is_open(conflict: Change, answer: Answer | None) -> bool:
    return answer is None or (answer == "both" and conflict.both is None)


def _agreed(merges: list[Step], ours: list[str], theirs: str, conflict: Change) -> Answer | None:
    """How a conflict between crossed files was settled, if both sides settled it alike."""
    question = question_id(conflict)
    here = {step.settled.get(question) for step in merges if step.parents[-1:] == (theirs,)}
    there = {
        _SEEN_FROM_THERE.get(step.settled.get(question))
        for step in merges
        if set(step.parents[-1:]) & set(ours)
    }
    here, there = here - {None}, there - {None}
    return here.pop() if len(here) == 1 and here == there else None
