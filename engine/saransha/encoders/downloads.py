"""Models from the Hugging Face hub, when the user asks. Nothing else in Saransha uses the network."""

import io
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Any

from saransha.encoders.extras import how_to_install
from saransha.encoders.folders import CONFIGURATIONS, hub_file, is_hub_name, parts_of, whole_model
from saransha.errors import ModelError, NotDownloadedError
from saransha.options import BACK_ENDS
from saransha.reading.model import Progress

_MEGABYTE = 10**6
_SMALL_FILES = {".json", ".txt", ".model", ".spm", ".tiktoken"}
_ABANDONED = 60  # seconds since part of a file was last written to


@dataclass(frozen=True)
class Download:
    repository: str
    sizes: dict[str, int]  # in bytes, of the files that are not in place yet

    @property
    def size(self) -> str:
        size = sum(self.sizes.values())
        return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{-(-size // _MEGABYTE)} MB"


def hub_name(spec: str) -> str:
    """With or without its back end."""
    back_end, _, name = spec.partition(":")
    return name if back_end in BACK_ENDS else spec


def download_for(spec: str, *, progress: Progress) -> Download:
    """Asks the hub what there is to fetch, and fetches nothing. Raises `ModelError`."""
    name = hub_name(spec)
    try:
        whole_model(name)
        if not is_hub_name(name):
            return Download(name, {})
    except NotDownloadedError as error:
        name = error.model  # the model itself or, once that is here, the one that it adapts
    except ModelError:
        pass
    repository, file = hub_file(name) or (name, None)
    if not is_hub_name(repository):
        raise ModelError("missing", f"{name} is not a name on the hub, such as OWNER/MODEL or OWNER/MODEL/FILE.gguf.")
    if not find_spec("huggingface_hub"):
        raise ModelError("unsupported", f"Downloading needs a back end. {how_to_install('gguf' if file else 'st')}")
    with _hub(name) as hub:
        files, sizes = parts_of(file) if file else needed_files(hub.list_repo_files(repository)), {}
        for done, wanted in enumerate(files):
            progress(done, len(files))
            found = hub.hf_hub_download(repository, wanted, dry_run=True)
            # The cache may have a file's bytes from another revision or model, and it must still be put in place.
            if found.will_download or not Path(found.local_path).exists():
                sizes[wanted] = found.file_size * found.will_download
    return Download(repository, sizes)


def needed_files(listed: Sequence[str]) -> list[str]:
    """One copy of the weights, and no programs. The configuration is last, so half a download is not a model."""
    # sentence-transformers keeps its layers in numbered folders. Other folders hold copies in other formats.
    files = [path for path in map(PurePosixPath, listed) if len(path.parts) == 1 or path.parts[0][0].isdigit()]
    tensors = [path for path in files if path.suffix == ".safetensors" and "model" in path.stem]
    pickled = [path for path in files if path.match("*_model*.bin") and all(path.parent != t.parent for t in tensors)]
    if not (weights := tensors + pickled):
        raise ModelError("unsupported", "It has no weights for transformers. For a GGUF, give OWNER/MODEL/FILE.gguf.")
    wanted = map(str, weights + [path for path in files if path.suffix in _SMALL_FILES])
    return sorted(wanted, key=lambda name: (name in CONFIGURATIONS, name == "config.json"))


def fetch(download: Download, *, progress: Progress) -> None:
    """`progress` is told megabytes. Files that were finished stay if it fails. Raises `ModelError`."""
    from tqdm import tqdm

    total, before, furthest = sum(download.sizes.values()), 0, 0

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def display(self, *_: object, **__: object) -> None:
            # A file on the hub's Xet storage has two bars, for what has come and for what is written.
            nonlocal furthest
            furthest = max(furthest, min(before + int(self.n), total))
            progress(furthest // _MEGABYTE, -(-total // _MEGABYTE))

    with _hub(download.repository) as hub:
        for file, size in download.sizes.items():
            _remove_abandoned(Path(hub.constants.HF_HUB_CACHE), download.repository)
            hub.hf_hub_download(download.repository, file, tqdm_class=Bar)
            before += size


def _remove_abandoned(cache: Path, repository: str) -> None:
    """The window cancels a download by killing it, which leaves gigabytes that the hub's client never uses again."""
    for part in cache.glob(f"models--{repository.replace('/', '--')}/blobs/*.incomplete"):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > _ABANDONED:
                part.unlink()


@contextmanager
def _hub(name: str) -> Iterator[Any]:
    import huggingface_hub
    from huggingface_hub import errors

    import_module("saransha.encoders.hub")
    # Otherwise each request tells the hub about this computer's software.
    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        yield huggingface_hub
    except ModelError:
        raise
    except errors.GatedRepoError:
        advice = "Accept its licence on its page at the hub, and put your access token in the variable HF_TOKEN."
        raise ModelError("unsupported", f"{name} is only for those who have asked for it. {advice}") from None
    except (errors.RepositoryNotFoundError, errors.RemoteEntryNotFoundError):
        raise ModelError("missing", f"The hub has no {name}, or it is private.") from None
    except Exception as error:
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError("missing", f"{name} could not be downloaded: {reason}") from None
