"""Where a model's files are on this computer. Nothing here uses the network."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from saransha.errors import ModelError, NotDownloadedError

_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)
_PART = re.compile(r"(.*)-[0-9]{5}-of-(?!00000)([0-9]{5})\.gguf")
CONFIGURATIONS = ("config.json", "adapter_config.json", "modules.json")


def local_path(name: str) -> Path:
    """A shell leaves the tilde in `hf:~/model` as it is."""
    return Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 - Path's raises for an unknown user


def is_hub_name(name: str) -> bool:
    return bool(_HUB_NAME.fullmatch(name)) and not os.path.exists(name)  # noqa: PTH110 - Path's can raise


def model_folder(name: str) -> Path:
    """The folder that is named, or that of a model downloaded from the hub. Raises `ModelError`."""
    if not is_hub_name(name):
        if not os.path.isdir(folder := local_path(name)):  # noqa: PTH112 - Path's can raise
            raise ModelError("missing", f"{name} is not a folder.")
        return folder
    folder = on_this_computer(name, name, CONFIGURATIONS).parent
    # Other programs share the cache, and many fetch only a model's configuration or tokenizer.
    if not any(file.suffix in (".safetensors", ".bin") for file in folder.rglob("*")):
        raise NotDownloadedError(name)
    return folder


def base_of(folder: Path) -> Path:
    """The model that a folder of LoRA weights adapts, or else the folder itself."""
    try:
        base = json.loads((folder / "adapter_config.json").read_bytes())["base_model_name_or_path"]
        return model_folder(base)
    except FileNotFoundError:
        return folder
    except (OSError, ValueError, LookupError, TypeError):
        raise ModelError("unsupported", f"adapter_config.json in {folder} does not name a model.") from None


def whole_model(name: str) -> Path:
    """As `model_folder`, and the model that it adapts must be here too."""
    base_of(folder := model_folder(name))
    return folder


def hub_file(name: str) -> tuple[str, str] | None:
    """The repository and the file, of a name such as OWNER/MODEL/FILE.gguf that is no path here."""
    owner, model, file = [*name.split("/", 2), "", ""][:3]
    repository = f"{owner}/{model}"
    return (repository, file) if file.endswith(".gguf") and is_hub_name(repository) else None


def parts_of(file: str) -> list[str]:
    """A large GGUF comes as NAME-00001-of-00003.gguf and so on. Any of them stands for all."""
    if not (part := _PART.fullmatch(file)):
        return [file]
    return [f"{part[1]}-{number:05}-of-{part[2]}.gguf" for number in range(1, int(part[2]) + 1)]


def on_this_computer(name: str, repository: str, files: Sequence[str]) -> Path:
    """The first of a repository's files that is in the hub's cache. Raises `NotDownloadedError`."""
    if find_spec("huggingface_hub"):
        from huggingface_hub import try_to_load_from_cache

        for file in files:
            with suppress(ValueError):  # a name that the hub does not allow
                if isinstance(found := try_to_load_from_cache(repository, file), str):
                    return Path(found)
    raise NotDownloadedError(name)


def last_changed(path: Path) -> int:
    try:
        return max(file.stat().st_mtime_ns for file in (path, *path.glob("*.*")))
    except OSError as error:
        raise ModelError("missing", f"{error.filename} could not be opened: {error.strerror}.") from None
