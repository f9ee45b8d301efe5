"""Finding the PDFs in what the user names, and writing files so that a failure leaves no half of one."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

# Worth a word to the user, who may think that these were read too.
_OTHER_DOCUMENTS = {".doc", ".docx", ".htm", ".html", ".odt", ".rtf", ".txt"}


class Found(NamedTuple):
    pdfs: list[Path]
    passed_over: int  # documents of other types in the folders


def find_documents(paths: Iterable[str | os.PathLike[str]]) -> Found:
    """Each file that is named and every PDF below each folder, once, in sorted order.

    What is missing or cannot be listed is kept, so that reading it gives the reason.
    """
    found: list[Path] = []
    others = 0
    for path in map(Path, paths):
        if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where permission is lacking
            found.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=lambda error: found.append(Path(error.filename))):
            folders[:] = [name for name in folders if not name.startswith(".")]
            # macOS and Word leave these beside real files.
            files = [Path(folder, name) for name in names if not name.startswith(("._", "~$"))]
            found.extend(file for file in files if file.suffix.lower() == ".pdf")
            others += sum(file.suffix.lower() in _OTHER_DOCUMENTS for file in files)
    return Found(sorted({os.path.realpath(file): file for file in sorted(found, reverse=True)}.values()), others)


def write_atomically(path: Path, contents: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(contents)  # a device or a pipe must not be replaced
        return
    path = path.resolve()
    draft = path.with_name(f".saransha-{os.getpid()}.tmp")
    try:
        # A file that the user made private stays so.
        draft.touch(mode=path.stat().st_mode & 0o777 if path.exists() else 0o666)
        draft.write_bytes(contents)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
