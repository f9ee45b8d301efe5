"""The extractive oracle: what quoting whole sentences can reach when the reference is known."""

import heapq
from collections import Counter
from itertools import pairwise

from saransha.evaluation.rouge import f1, tokens_of
from saransha.words import count_words


def oracle(sentences: list[str], reference: list[str], limit: int) -> list[int]:
    """Greedily, the sentences that bring most new pairs of the reference for their length, while ROUGE-2 rises."""
    pairs = [Counter(pairwise(tokens_of(sentence))) for sentence in sentences]
    wanted = Counter(pairwise(reference))
    chosen: list[int] = []
    shared, total, room = 0, wanted.total(), limit
    # A sentence's worth only falls, so it is weighed again only when it comes to the top.
    queue = [(-1.0, at) for at, own in enumerate(pairs) if own]
    while queue:
        earlier, at = heapq.heappop(queue)
        found, length = pairs[at] & wanted, count_words(sentences[at])
        if (worth := -found.total() / pairs[at].total()) > earlier:
            heapq.heappush(queue, (worth, at))
        elif (length <= room or not chosen) and f1(shared + found.total(), total + pairs[at].total()) > f1(
            shared, total
        ):
            chosen.append(at)
            wanted -= found
            shared, total, room = shared + found.total(), total + pairs[at].total(), room - length
    return sorted(chosen)
