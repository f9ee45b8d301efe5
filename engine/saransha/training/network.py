"""Fits the ranker's network by gradient descent, in numpy, so that a firm needs no extra to train it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from saransha.methods.judgments.ngrams import Indices, sums
from saransha.methods.judgments.ranker.files import unpacked
from saransha.methods.judgments.ranker.network import FLOOR, USES, Inputs, Network, Values, chance
from saransha.reading.model import Progress
from saransha.training.checkpoints import Checkpoints, digest

_PASSES, _MOST_PASSES, _LEAST_STEPS = 4, 12, 2000
_RATE, _WARM_UP, _DECAY = 3e-3, 200, 0.05
_MOMENTUM, _MEMORY = 0.95, 0.999  # Adam's
_DROPPED, _DROPPED_WORDS = 0.1, 0.15
_COPYING = 2.0  # the weight of the sentences' loss, beside the pairs'
_USUAL_PAIRS = 4000  # of a judgment
_FIRST_BIASES = {"uses": (-1, -3, -4, -5, -6), "copied": (-1.5,), "evidence": (-1,)}


def fitted(
    cases: Sequence[tuple[Inputs, Indices]],
    shapes: Mapping[str, tuple[int, int]],
    seed: Sequence[int],
    kept: Checkpoints,
    progress: Progress,
) -> dict[str, Values]:
    """Each case comes with how often its headnote has each of its pairs. One case is one step of AdamW."""
    state = np.zeros((3, sum(rows * width for rows, width in shapes.values())), np.float32)
    gradient, random = np.zeros_like(state[0]), np.random.default_rng(seed)
    weights, gradients = unpacked(state[0], shapes), unpacked(gradient, shapes)
    for name, array in weights.items():
        array[:] = random.uniform(-1, 1, array.shape) * (0.08 if name == "words" else len(array) ** -0.5)
        array[-1] += _FIRST_BIASES.get(name, 0)
    passes = min(_MOST_PASSES, max(_PASSES, _LEAST_STEPS // len(cases)))
    checkpoint, done = f"network-{digest([*seed, len(cases), *shapes.values()])}", 0
    if saved := kept.load(checkpoint):
        state[:], done = saved["state"], int(saved["passes"])
    for number in range(done, passes):
        random = np.random.default_rng([*seed, number + 1])  # afresh, so that a resumed run ends the same
        for step, at in enumerate(random.permutation(len(cases)), number * len(cases) + 1):
            progress(step, passes * len(cases))
            case, uses = cases[at]
            gradient[:] = 0
            network = Traced(weights, gradients, random)
            known = random.random(len(case.words)) > _DROPPED_WORDS
            results = network.read(case._replace(words=case.words * known))
            network.go_back(zip(results, _errors(case, uses, *results), strict=True))
            _descend(state, gradient, step, passes * len(cases))
        kept.save(checkpoint, {"state": state, "passes": np.array(number + 1)})
    return {name: array.astype(np.float16) for name, array in weights.items()}


def _descend(state: Values, gradient: Values, step: int, steps: int) -> None:
    weights, mean, square = state
    # The slight terms keep an unused word's averages out of the subnormal numbers, which are very slow.
    mean += (1 - _MOMENTUM) * (gradient + 1e-12 - mean)
    square += (1 - _MEMORY) * (gradient**2 + 1e-16 - square)
    rate = _RATE * min(step / min(_WARM_UP, steps / 10), 1 - step / steps)
    weights *= 1 - rate * _DECAY
    weights -= rate * (1 - _MEMORY**step) ** 0.5 / (1 - _MOMENTUM**step) * mean / np.sqrt(square)


def _errors(case: Inputs, uses: Indices, of_pairs: Values, of_sentences: Values) -> tuple[Values, Values]:
    """The gradients of the cross-entropies. A pair or a judgment counts by the square root of its size."""
    pairs, sentences = case.pair_uses
    weights = np.sqrt(np.bincount(pairs))[:, None]
    pair_errors = (chance(of_pairs) - (uses[:, None] >= USES)) * weights / (weights.sum() * _USUAL_PAIRS) ** 0.5
    sizes = np.bincount(sentences, minlength=len(of_sentences))[:, None]
    copied = np.bincount(sentences, in_phrase(uses[pairs] > 0), len(sizes))[:, None] / (sizes + 1)
    sentence_errors = _COPYING * (chance(of_sentences) - copied) * sizes / (len(pairs) * _USUAL_PAIRS) ** 0.5
    return pair_errors.astype(np.float32), sentence_errors.astype(np.float32)


def in_phrase(used: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The occurrences that the headnote has together with those on both sides."""
    return used & np.roll(used, 1) & np.roll(used, -1)


class Traced(Network):
    """Remembers each step, with how an error in its result becomes errors in its operands."""

    def __init__(
        self, weights: Mapping[str, Values], gradients: Mapping[str, Values], random: np.random.Generator
    ) -> None:
        super().__init__(weights)
        self._gradients, self._random = gradients, random
        self._steps: list[tuple[Values, Sequence[Values], Callable[[Values], Iterable[Values]]]] = []

    def go_back(self, results: Iterable[tuple[Values, Values]]) -> None:
        """Add to the gradients, given each result of `read` with its error."""
        errors = {id(result): error for result, error in results}
        for result, operands, back in reversed(self._steps):
            for operand, error in zip(operands, back(errors.pop(id(result))), strict=True):
                errors[id(operand)] = errors[id(operand)] + error if id(operand) in errors else error
        self._gradients["words"][:] += errors[id(self.weights["words"])]
        self._steps.clear()

    def _step(self, result: Values, operands: Sequence[Values], back: Callable[[Values], Iterable[Values]]) -> Values:
        self._steps.append((result, operands, back))
        return result

    def layer(self, name: str, *parts: Values) -> Values:
        def back(error: Values) -> Iterable[Values]:
            self._gradients[name][-1] += error.sum(axis=0)
            for part, (first, after) in zip(parts, pairwise(bounds), strict=True):
                self._gradients[name][first:after] += part.T @ error
                yield error @ self.weights[name][first:after].T

        bounds = np.cumsum([0, *(part.shape[1] for part in parts)])
        return self._step(super().layer(name, *parts), parts, back)

    def add(self, first: Values, *others: Values) -> Values:
        return self._step(super().add(first, *others), (first, *others), lambda error: [error] * (1 + len(others)))

    def scaled(self, values: Values, factors: Values | float) -> Values:
        scaled = super().scaled
        return self._step(scaled(values, factors), [values], lambda error: [scaled(error, factors)])

    def rows(self, values: Values, chosen: Indices) -> Values:
        return self._step(super().rows(values, chosen), [values], lambda error: [sums(error, chosen, len(values))])

    def totals(self, values: Values, groups: Indices, count: int) -> Values:
        return self._step(super().totals(values, groups, count), [values], lambda error: [error.take(groups, axis=0)])

    def gathered(self, values: Values, chosen: Indices, groups: Indices, count: int) -> Values:
        return self.totals(self.rows(values, chosen), groups, count)

    def rectified(self, values: Values) -> Values:
        return self._step(super().rectified(values), [values], lambda error: [error * (values > 0)])

    def squashed(self, values: Values) -> Values:
        result = super().squashed(values)
        return self._step(result, [values], lambda error: [error * result * (1 - result)])

    def logarithm(self, values: Values) -> Values:
        return self._step(super().logarithm(values), [values], lambda error: [error / (values + FLOOR)])

    def thinned(self, values: Values) -> Values:
        kept = self._random.random(values.shape, np.float32) > _DROPPED
        return self.scaled(values, kept / np.float32(1 - _DROPPED))
