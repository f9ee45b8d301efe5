"""The measures of single documents, gathered into means with bootstrap intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from saransha.options import Options

ORACLE = "oracle"
TITLES = {
    "rouge1": "ROUGE-1",
    "rouge2": "ROUGE-2",
    "rougeL": "ROUGE-L",
    "issue": "Issue",
    "reason": "Reason",
    "conclusion": "Conclusion",
    "all_roles": "All three",
}
RESAMPLES = 1000

# Of one summary: its `seconds`, and shares from 0 to 1 under those of the names above that the data allows.
Measures = dict[str, float]


class Estimate(NamedTuple):
    """A mean in per cent, with its 95% interval."""

    mean: float
    low: float
    high: float
    documents: int


@dataclass(frozen=True)
class Row:
    method: str
    documents: int
    estimates: dict[str, Estimate]
    seconds: float  # the median, since a worker's first document also pays for imports


def name_of(options: Options) -> str:
    """A row's name is the options that give it."""
    if options.method != "hiporank":
        return options.method
    return f"hiporank --view {options.view}" + ("" if options.reweight else " --no-reweight")


def rows_of(documents: Sequence[dict[str, Measures]], seed: int) -> list[Row]:
    rows = []
    for method in dict.fromkeys(method for document in documents for method in document):
        own = [document[method] for document in documents if method in document]
        shares = {name: [measures[name] for measures in own if name in measures] for name in TITLES}
        estimates = {name: estimate(values, seed) for name, values in shares.items() if values}
        rows.append(Row(method, len(own), estimates, float(np.median([measures["seconds"] for measures in own]))))
    return rows


def estimate(shares: Sequence[float], seed: int) -> Estimate:
    """The percentile bootstrap over documents. One seed draws the same documents for every method."""
    values, random = 100 * np.array(shares), np.random.default_rng(abs(seed))
    means = [values[random.integers(len(values), size=len(values))].mean() for _ in range(RESAMPLES)]
    low, high = np.percentile(means, [2.5, 97.5]).tolist()
    return Estimate(float(values.mean()), low, high, len(values))
