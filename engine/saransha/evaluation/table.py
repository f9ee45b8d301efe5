"""The results for one set of data, as text, Markdown or JSON Lines."""

import json
from dataclasses import dataclass

from saransha.evaluation.results import TITLES, Estimate, Row
from saransha.export.plain import printable


@dataclass(frozen=True)
class Table:
    data: str
    words: int
    rows: list[Row]
    left_out: int  # documents and lines that could not be measured

    def as_text(self) -> str:
        lines = self._cells()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = [[line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])] for line in lines]
        return "\n".join([f"{printable(self.data)}: {self._caption()}", *map("  ".join, padded), "", ""])

    def as_markdown(self) -> str:
        titles, *rows = self._cells()
        lines = [titles, ["---", *["---:"] * (len(titles) - 1)], *([f"`{name}`", *rest] for name, *rest in rows)]
        caption = f"`{printable(self.data)}`: {self._caption()}"
        return "\n".join([caption, "", *(f"| {' | '.join(line)} |" for line in lines), "", ""])

    def as_json(self) -> str:
        records = (
            {"data": self.data, "method": row.method, "words": self.words, "documents": row.documents}
            | {"left_out": self.left_out, "seconds": round(row.seconds, 4)}
            | {name: _record(estimate) for name, estimate in row.estimates.items()}
            for row in self.rows
        )
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)

    def _caption(self) -> str:
        left_out = f" ({self.left_out:,} left out)" if self.left_out else ""
        measured = self.rows[0].estimates
        notes = [
            f"{self.rows[0].documents:,} document(s){left_out}, {self.words:,} words",
            *["stemmed ROUGE F1 (ROUGE-L of the whole texts)"] * ("rouge1" in measured),
            *["recall of labelled sentences"] * ("all_roles" in measured),
            "per cent, with 95% intervals.",
        ]
        return "; ".join(notes)

    def _cells(self) -> list[list[str]]:
        names = [name for name in TITLES if any(name in row.estimates for row in self.rows)]
        rows = ([r.method, *(_cell(r.estimates.get(name)) for name in names), f"{r.seconds:.3f}"] for r in self.rows)
        return [["Method", *(TITLES[name] for name in names), "Seconds"], *rows]


def _cell(estimate: Estimate | None) -> str:
    return f"{estimate.mean:.1f} ({estimate.low:.1f}–{estimate.high:.1f})" if estimate else ""


def _record(estimate: Estimate) -> dict[str, float]:
    return {name: round(value, 4) for name, value in estimate._asdict().items()}
