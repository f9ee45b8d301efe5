"""A brief as text or Markdown."""

import re

from saransha.brief.model import Brief, Failure
from saransha.export.wording import (
    AUTHORITIES,
    citation,
    description,
    facts,
    label,
    leading_authorities,
    mentions,
    provenance,
    reference,
    shown,
)

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d{3})[.)]")
_NAME_WIDTH = 10


def printable(name: str) -> str:
    """A file's name may hold codes that a terminal would obey."""
    return _CONTROL.sub("?", name)


def as_text(brief: Brief) -> str:
    lines = [printable(brief.title), f"{description(brief)} · {printable(brief.file)}"]
    lines += [f"{name + ':':<{_NAME_WIDTH}}{printable(value)}" for name, value in facts(brief)]
    lines += [f"Warning: {warning}" for warning in brief.warnings]
    for item in brief.items:
        heading = f"({label(item)}) " if label(item) else ""
        lines += ["", f"- {heading}{shown(item.text)} [{citation(item)}]"]
    if authorities := leading_authorities(brief):
        lines += ["", AUTHORITIES, *(f"- {printable(reference(each))} [{mentions(each)}]" for each in authorities)]
    return "\n".join([*lines, "", provenance(brief), "", ""])


def as_markdown(brief: Brief) -> str:
    blocks = [f"# {_escaped(brief.title)}", f"{description(brief)} · {_escaped(brief.file)}"]
    if rows := facts(brief):
        blocks.append("  \n".join(f"**{name}:** {_escaped(value)}" for name, value in rows))
    blocks += [f"**Warning:** {_escaped(warning)}" for warning in brief.warnings]
    for item in brief.items:
        heading = f"**{_escaped(label(item))}.** " if label(item) else ""
        blocks.append(f"- {heading}{_escaped(shown(item.text))} *({_escaped(citation(item))})*")
    if authorities := leading_authorities(brief):
        listed = (f"- {_escaped(reference(each))} *({mentions(each)})*" for each in authorities)
        blocks += [f"## {AUTHORITIES}", "\n".join(listed)]
    return "\n\n".join([*blocks, f"*{provenance(brief)}*", ""])


def failure_line(failure: Failure) -> str:
    return f"{printable(failure.file)}: {failure.error.message} ({failure.error.code})"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text))
