"""Work that goes wrong, in a module that a worker process can import."""

import ctypes
import os
import time


def process_id(progress):
    progress(1, 1)
    return os.getpid()


def stall(progress):
    progress(1, 1)
    time.sleep(600)


def crash(progress):
    ctypes.string_at(0)


def fail(progress):
    raise ValueError("the client's secret")


def summarise_badly(path, options, password, progress):
    from saransha_desktop.jobs import summarise

    fault = {"stalls": stall, "crashes": crash}.get(path.stem)
    return fault(progress) if fault else summarise(path, options, password, progress)
