import multiprocessing
import signal
import threading
from concurrent.futures import CancelledError
from functools import partial

import pytest

import faults
import saransha
from saransha import Workers


def test_work_runs_in_one_other_process_and_reports_progress():
    reports = []
    with Workers(1) as workers:
        first = workers.submit(faults.process_id, lambda *report: reports.append(report)).result()
        assert first == workers.submit(faults.process_id).result() != multiprocessing.current_process().pid
    assert reports == [(1, 1)]
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("work", "code"), [(faults.stall, "timeout"), (faults.crash, "crashed"), (faults.fail, "crashed")]
)
def test_a_job_that_goes_wrong_fails_alone_and_quotes_nothing(work, code):
    with Workers(1, seconds=3) as workers:
        before, bad, after = map(workers.submit, (faults.process_id, work, faults.process_id))
        assert bad.exception().code == code
        assert "secret" not in bad.exception().message
        assert before.result() and after.result()


def test_cancel_stops_what_runs_and_what_waits_and_the_pool_goes_on():
    started = threading.Event()
    with Workers(1) as workers:
        jobs = [workers.submit(faults.stall, lambda *_: started.set()) for _ in range(2)]
        assert started.wait(30)
        workers.cancel()
        for job in jobs:
            with pytest.raises(CancelledError):
                job.result()
        assert workers.submit(faults.process_id).result()


def with_the_model(work):
    return partial(faults.with_the_model, work)


def test_the_jobs_of_every_pool_share_one_model_worker_which_stops_with_the_last_pool():
    with Workers(2) as one:
        with Workers(1) as other:
            jobs = [pool.submit(with_the_model(faults.process_id)) for pool in (one, other) * 3]
            askers, keepers = map(set, zip(*(job.result() for job in jobs), strict=True))
        assert len(askers) > 1 and len(keepers) == 1 and not askers & keepers
        assert {one.submit(with_the_model(faults.process_id)).result()[1]} == keepers
    assert not multiprocessing.active_children()


def test_time_spent_on_the_model_is_not_held_against_the_job():
    with Workers(1, seconds=3) as workers:
        assert workers.submit(with_the_model(faults.slow_and_silent)).result()


def test_cancel_drops_the_models_work_and_keeps_its_process():
    started = threading.Event()
    with Workers(2) as workers:
        _, keeper = workers.submit(with_the_model(faults.process_id)).result()
        jobs = [workers.submit(with_the_model(faults.endless), None, lambda *_: started.set()) for _ in range(2)]
        assert started.wait(30)
        workers.cancel()
        for job in jobs:
            with pytest.raises(CancelledError):
                job.result()
        assert workers.submit(with_the_model(faults.process_id)).result()[1] == keeper


@pytest.mark.parametrize("work", [faults.crash, faults.fail])
def test_a_model_that_goes_wrong_fails_one_job_and_quotes_nothing(work):
    with Workers(1) as workers:
        bad, after = (workers.submit(with_the_model(each)) for each in (work, faults.process_id))
        assert bad.exception().code == "crashed" and "secret" not in bad.exception().message
        assert after.result()


@pytest.mark.parametrize("arguments", [["summarize", "--words", "none"], ["read", "--help"]])
def test_a_call_that_does_no_work_leaves_no_worker_and_can_still_be_interrupted(arguments):
    before = set(multiprocessing.active_children())
    with pytest.raises(SystemExit):
        saransha.run_command(arguments, len)
    assert set(multiprocessing.active_children()) <= before
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)
