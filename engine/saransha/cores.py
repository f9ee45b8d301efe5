"""How many cores there are, and how many of them one job may use."""

import os

_share: int | None = None


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share_of_cores() -> int:
    return _share or core_count()


def share_cores_among(jobs: int) -> None:
    global _share
    _share = max(1, core_count() // jobs)
