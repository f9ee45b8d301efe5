"""Where the results of a batch go: standard output, one file, or a folder with a file for each."""

import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from saransha.brief.model import Brief, Failure
from saransha.export.json_lines import failure_as_json
from saransha.files import DOCUMENT_ENDINGS, is_export, write_atomically

_ENDINGS = {"text": ".txt", "json": ".json", "markdown": ".md", "docx": ".docx"}
_FORMATS = {ending: name for name, ending in _ENDINGS.items()} | {".jsonl": "json"}
_LONGEST_STEM = 230  # bytes, leaving room for a number and the ending

# A brief stays one until it is put in a Word document. Everything else is text by the time that it gets here.
Result = str | Brief | Failure


class WrongCallError(Exception):
    """Options that cannot work together."""


class Destination:
    def __init__(self, output: str | None, asked_format: str | None, inputs: Sequence[Path]) -> None:
        self._path = path = Path(output) if output else None
        self._is_folder = path is not None and (
            path.is_dir()
            or str(output).endswith(("/", "\\"))
            or (len(inputs) > 1 and not (path.suffix or path.exists()))
        )
        ending = path.suffix.lower() if path and not self._is_folder else ""
        self.format = asked_format or _FORMATS.get(ending, "text")
        if self.format == "docx" and not path:
            raise WrongCallError("--format docx needs --output")
        if ending == ".pdf" or (
            path and path.exists() and any(file.exists() and path.samefile(file) for file in inputs)
        ):
            raise WrongCallError("--output must not be a PDF or one of the inputs: choose another name")
        if path and ending == ".docx" and path.is_file() and path.stat().st_size and not is_export(path):
            raise WrongCallError("--output is a Word document that Saransha did not write: choose another name")
        if ending in (".doc", ".odt", ".rtf"):
            raise WrongCallError(f"Saransha does not write {ending} files: use .docx")
        if ending == ".docx" and self.format != "docx":
            raise WrongCallError(f"--format {self.format} cannot be written to a .docx file")
        self._held: list[Result] = []
        self._names: set[str] = set()
        self._inputs = {_identity(file) for file in inputs} if self._is_folder else set()

    def prepare(self) -> None:
        """Fail now, not after the work is done, if there can be no such place."""
        if self._path:
            (self._path if self._is_folder else self._path.parent).mkdir(parents=True, exist_ok=True)

    def add(self, source: Path, result: Result) -> str | None:
        """Gives a message if the result had to take another name than its source's."""
        if isinstance(result, Failure) and self.format == "json":
            result = failure_as_json(result)
        if not self._path:
            sys.stdout.write(result if isinstance(result, str) else "")
            sys.stdout.flush()
        elif not self._is_folder:
            self._held.append(result)
        elif not isinstance(result, Failure):
            return self._write_in(self._path, source, self._contents([result]))
        return None

    def finish(self) -> None:
        # A run that gave nothing does not replace the file from an earlier one.
        if self._path and not all(isinstance(result, Failure) for result in self._held):
            write_atomically(self._path, self._contents(self._held))

    def _contents(self, results: list[Result]) -> bytes:
        if self.format == "docx":
            from saransha.export.word import as_docx

            return as_docx([result for result in results if not isinstance(result, str)])
        return "".join(result for result in results if isinstance(result, str)).encode("utf-8", "backslashreplace")

    def _write_in(self, folder: Path, source: Path, contents: bytes) -> str | None:
        """Files of one name from different folders are numbered, and so is one whose name a document has."""
        stem = source.stem.encode("utf-8", "replace")[:_LONGEST_STEM].decode("utf-8", "ignore")
        names = (f"{stem}{f' ({copy})' if copy > 1 else ''}{_ENDINGS[self.format]}" for copy in count(1))
        unused = (folder / name for name in names if name.casefold() not in self._names)
        path = wanted = next(unused)
        while self._must_be_kept(path) and not _holds(path, contents):
            path = next(unused)
        self._names.add(path.name.casefold())
        if not self._must_be_kept(path):
            write_atomically(path, contents)
        return f"{wanted} is another document and was kept. Wrote {path.name} instead." if path != wanted else None

    def _must_be_kept(self, path: Path) -> bool:
        if not path.exists():
            return False
        return _identity(path) in self._inputs or (path.suffix in DOCUMENT_ENDINGS and not is_export(path))


def _holds(path: Path, contents: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(contents) and path.read_bytes() == contents


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
