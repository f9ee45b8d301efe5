"""The `evaluate` command."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import islice, product

from saransha.cli.arguments.shared import options_of
from saransha.cli.jobs import say, show_progress, started_ahead
from saransha.cli.models import check_models
from saransha.cores import core_count
from saransha.encoders.extras import require
from saransha.encoders.folders import model_folder
from saransha.errors import DocumentError, ModelError, WrongCallError
from saransha.evaluation.data import Case, data_sets
from saransha.evaluation.plan import Judges, Plan
from saransha.evaluation.results import Measures, name_of, rows_of
from saransha.evaluation.table import Table
from saransha.export.plain import printable
from saransha.options import Options
from saransha.reading.model import Progress
from saransha.records import Fault
from saransha.workers.pool import Workers

_WRITERS = {"text": Table.as_text, "markdown": Table.as_markdown, "json": Table.as_json}
_MOST_MESSAGES = 20  # for one set: a file of the wrong kind has a fault on every line

_Result = dict[str, Measures]
_Outcome = tuple[str, _Result] | Fault  # a result comes with its place


def evaluate(call: Namespace) -> int:
    plan, count, failed = _plan(call), call.jobs or core_count(), False
    with Workers(count) as workers:
        for path, cases in data_sets(call.data):
            # Only a worker can tell whether a file is held out, so some may be started that the limit does not need.
            outcomes = _outcomes(islice(cases, None if plan.held_out else call.limit), plan, workers, count)
            results, faults = _gathered(islice(outcomes, call.limit), breaches=call.breaches)
            workers.cancel()
            if faults > _MOST_MESSAGES:
                say(f"{printable(str(path))}: {faults - _MOST_MESSAGES:,} more were left out.")
            if results:
                table = Table(str(path), call.words, rows_of(results, call.seed), faults, plan.judges.descriptions)
                print(_WRITERS[call.format](table), end="", flush=True)
            else:
                say(f"{printable(str(path))}: No documents to measure.")
            failed |= bool(faults) or not results
    return int(failed)


def _plan(call: Namespace) -> Plan:
    """A model that is not there is found out now, and not after each document has been summarised."""
    judges = Judges(
        tuple(call.metric), call.bertscore_model, call.bertscore_layer, call.summac_model, call.summac_nearest
    )
    check_models(call.encoder, call.method or (), call.model)
    try:
        for name in judges.models:
            require("hf")
            model_folder(name)
    except ModelError as error:
        raise WrongCallError(error) from None
    return Plan(_methods(call), call.held_out, judges)


def _methods(call: Namespace) -> list[Options]:
    """Each method once, and HipoRank once for each view and each setting of reweighting."""
    methods = call.method or ["hiporank" if call.view or call.reweight else "auto"]
    asked = product(methods, call.view or [Options.view], call.reweight or [True])
    every = (options_of(call, method=method, view=view, reweight=reweight) for method, view, reweight in asked)
    distinct: dict[str, Options] = {}
    for options in every:
        distinct.setdefault(name_of(options), options)
    return list(distinct.values())


def _outcomes(cases: Iterator[Case | Fault], plan: Plan, workers: Workers, count: int) -> Iterator[_Outcome]:
    jobs = (c if isinstance(c, Fault) else (c.place, workers.submit(partial(_measure, c, plan))) for c in cases)
    for job in started_ahead(jobs, count):
        try:
            if isinstance(job, Fault):
                yield job
            elif result := job[1].result():
                yield job[0], result
        except DocumentError as error:
            yield Fault(job[0], error.message)


def _gathered(outcomes: Iterator[_Outcome], *, breaches: bool) -> tuple[list[_Result], int]:
    results, faults = [], 0
    for outcome in outcomes:
        if not isinstance(outcome, Fault):
            place, result = outcome
            results.append(result)
            for method, measures in result.items() if breaches else ():
                for breach in measures.breaches:
                    say(printable(f"{place}: {method}: {breach}."))
            show_progress(f"{len(results):,} done")
        elif (faults := faults + 1) <= _MOST_MESSAGES:
            say(printable(f"{outcome.place}: {outcome.message}"))
    show_progress("")
    return results, faults


def _measure(case: Case, plan: Plan, *, progress: Progress) -> _Result:
    # Imported here so that only the workers load PDFium and the stemmer.
    from saransha.evaluation.trial import measure

    return measure(case, plan, progress=progress)
