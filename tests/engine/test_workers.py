import multiprocessing
import threading
from concurrent.futures import CancelledError

import pytest

import faults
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
