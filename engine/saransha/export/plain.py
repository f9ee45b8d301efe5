"""A brief as text or Markdown."""

import re

from saransha.brief.model import Brief, Failure
from saransha.export.wording import citation, description, label, provenance, shown

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d{3})[.)]")


def printable(name: str) -> str:
    """A file's name may hold codes that a terminal would obey."""
    return _CONTROL.sub("?", name)


def as_text(brief: Brief) -> str:
    lines = [printable(brief.title), f"{description(brief)} · {printable(brief.file)}"]
    lines += [f"Warning: {warning}" for warning in brief.warnings]
    for item in brief.items:
        heading = f"({label(item)}) " if label(item) else ""
        lines += ["", f"- {heading}{shown(item.text)} [{citation(item)}]"]
    return "\n".join([*lines, "", provenance(brief), "", ""])


def as_markdown(brief: Brief) -> str:
    blocks = [f"# {_escaped(brief.title)}", f"{description(brief)} · {_escaped(brief.file)}"]
    blocks += [f"**Warning:** {_escaped(warning)}" for warning in brief.warnings]
    for item in brief.items:
        heading = f"**{_escaped(label(item))}.** " if label(item) else ""
        blocks.append(f"- {heading}{_escaped(shown(item.text))} *({_escaped(citation(item))})*")
    return "\n\n".join([*blocks, f"*{provenance(brief)}*", ""])


def failure_line(failure: Failure) -> str:
    return f"{printable(failure.file)}: {failure.error.message} ({failure.error.code})"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text))
