import multiprocessing
import threading
from contextlib import closing

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play.forecast.balance import balance, kinds_of_foe, with_copies
from coema_desktop.play.forecast.pool import Job, WorkerPool
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.forecast.verdict import verdict
from tests.forecasts import four_a_side, tally_of
from tests.table import act, diper, fight_of, guard

PLAIN = Tactics("plain")


@pytest.fixture(scope="module")
def pool():
    with closing(WorkerPool(2)) as pool:
        yield pool


@pytest.mark.parametrize("tactics", [PLAIN, Tactics()])
def test_a_seed_gives_the_same_with_any_number_of_workers(pool, tactics):
    job = Job.of(four_a_side(), tactics, 123, seed=5)
    growing = list(pool.tallies(job))
    assert growing[0].runs < growing[-1].runs == 123
    with closing(WorkerPool(1)) as alone:
        assert alone.tally(job) == growing[-1] == tally_of(four_a_side(), tactics, 123, seed=5)


def test_a_cancelled_job_stops_and_leaves_the_crew_fit(pool):
    cancelled = threading.Event()
    tallies = pool.tallies(Job.of(four_a_side(), PLAIN, 10**6), cancelled)
    next(tallies)
    cancelled.set()
    assert list(tallies) == []
    assert pool.tally(Job.of(four_a_side(), PLAIN, 7)).runs == 7


def test_a_lost_worker_is_reported_and_replaced():
    others = set(multiprocessing.active_children())
    with closing(WorkerPool(1)) as pool:
        tallies = pool.tallies(Job.of(four_a_side(), PLAIN, 10**6))
        next(tallies)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        with pytest.raises(UserError, match="worker processes stopped"):
            list(tallies)
        assert pool.tally(Job.of(four_a_side(), PLAIN, 7)).runs == 7


def test_numbered_copies_are_one_kind_of_foe():
    kinds = kinds_of_foe(four_a_side())
    assert [(kind.sheet.name, len(kind.ids)) for kind in kinds] == [("Guardia", 3), ("Lupo", 1)]


def test_copies_join_a_round_in_progress():
    fight = fight_of({"a": diper()}, {"b": guard()})
    act(fight, Round(), 5, 5)
    assert len(with_copies(fight, kinds_of_foe(fight)[0], 3).order) == 4
    assert len(fight.order) == 2


def test_balance_finds_the_edge_of_each_verdict(pool):
    weakling = guard(skills={"blades:sword": 3}, characteristics=guard().characteristics | {"COS": 2})
    fight = fight_of({"a": diper(), "z": diper()}, {"b": weakling})
    (kind,) = kinds_of_foe(fight)
    hard, deadly = (list(balance(pool, fight, PLAIN, kind, wanted))[-1] for wanted in ("hard", "deadly"))
    assert hard.final
    assert 1 < hard.copies == deadly.copies - 1
    assert hard.verdict != "deadly"
    assert verdict(tally_of(with_copies(fight, kind, deadly.copies), PLAIN, 1000), "party") == "deadly"


def test_balance_owns_up_when_one_is_already_too_many(pool):
    fight = fight_of({"a": guard()}, {"b": diper(), "c": diper()})
    answer = list(balance(pool, fight, PLAIN, kinds_of_foe(fight)[0], "easy"))[-1]
    assert (answer.copies, answer.verdict) == (1, "deadly")


def test_balance_takes_a_kind_away_altogether_if_other_foes_remain(pool):
    weakling = guard(name="Ladro", skills={}, characteristics=guard().characteristics | {"COS": 2})
    fight = fight_of({"a": diper()}, {"b": diper(name="Sosia"), "c": weakling})
    answer = list(balance(pool, fight, PLAIN, kinds_of_foe(fight)[0], "easy"))[-1]
    assert (answer.copies, answer.verdict) == (0, "easy")
