"""The `summarize` and `read` commands."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from saransha.brief.model import Failure
from saransha.cli.arguments.shared import options_of
from saransha.cli.destination import Destination
from saransha.cli.jobs import say, show_progress, started_ahead
from saransha.cli.models import check_models
from saransha.cli.work import Outcome, read_out, summarized
from saransha.errors import DocumentError, WrongCallError
from saransha.export.plain import failure_line, printable
from saransha.options import Options
from saransha.settings import load_settings
from saransha.workers.pool import Workers


def run_batch(call: Namespace, files: list[Path], passed_over: int, workers: Workers) -> int:
    destination = Destination(call.output, call.format, files, template=call.template, overwrite=call.overwrite)
    if call.command == "read":
        if destination.format not in ("text", "json"):
            raise WrongCallError("read writes text or json")
        work = partial(read_out, options=Options(kind=call.kind), form=destination.format, named=len(files) > 1)
    else:
        check_models(call.encoder, [call.method], call.model)
        options = options_of(call, method=call.method, view=call.view, reweight=not call.no_reweight)
        work = partial(summarized, options=options, form=destination.format)
    for problem in load_settings().problems:
        say(printable(problem))
    if passed_over:
        say(f"Passed over {passed_over} document(s) in .doc, .odt or .rtf. Save them as .docx or PDF.")
    if not files:
        say("No documents found.")
        return 1
    destination.prepare(signed=call.command != "read")
    failed = False
    for done, (file, (result, warnings)) in enumerate(_outcomes(work, files, call, workers), 1):
        if isinstance(result, Failure):
            failed = True
            locked = result.error.code == "encrypted" and not call.ask_password
            say(failure_line(result) + " Run again with --ask-password." * locked)
        for warning in warnings:
            say(f"{printable(str(file))}: {warning}")
        show_progress("")
        if spared := destination.add(file, result):
            say(printable(spared))
        show_progress(f"{done} of {len(files)} done" if done < len(files) else "")
    destination.finish()
    return int(failed)


def _outcomes(
    work: Callable[..., Outcome], files: list[Path], call: Namespace, workers: Workers
) -> Iterator[tuple[Path, Outcome]]:
    """In the files' order, however many workers there are."""
    jobs = ((file, workers.submit(partial(work, file, None), None, _show_encoding)) for file in files)
    for file, job in started_ahead(jobs, workers.count):
        while isinstance(error := job.exception(), DocumentError):
            if not (call.ask_password and error.code == "encrypted" and (password := _ask_password(file, error))):
                yield file, (Failure(str(file), error), [])
                break
            job = workers.submit(partial(work, file, password))
        else:
            yield file, job.result()


def _show_encoding(done: int, total: int) -> None:
    show_progress(f"Model: {done:,} of {total:,}")


def _ask_password(file: Path, error: DocumentError) -> str:
    import getpass

    say(f"{printable(str(file))}: {error.message}")
    try:
        return getpass.getpass("Password (Enter to skip): ")
    except EOFError:
        return ""
