"""What a provision is about, by its marginal note, and what it does, by its words.

Both are told by phrases that answer to each other in Sinhala and English, so that the two texts of an Act are
weighed alike.
"""

from functools import lru_cache
from typing import NamedTuple

from saransha.cues import Script, cue
from saransha.methods.digest.provisions import Provision
from saransha.structure.model import Document

# What each adds to the score. The first whose cue fits decides.
_SUBJECTS = {
    "commencement": 0.0,
    "objects": 1.0,
    "interpretation": -1.2,
    "repeal": 0.0,
    "housekeeping": -0.9,
    "establishment": 0.9,
    "imposition": 0.7,
    "procedure": -0.25,
    "rule": 0.5,
    "functions": 0.5,
    "offence": 0.3,
    "management": 0.1,
    "scope": 0.3,
}
_EFFECTS = {
    "repeals": 0.4,
    "defines": -0.8,
    "punishes": 0.4,
    "imposes": 0.6,
    "establishes": 0.3,
    "forbids": 0.4,
    "entitles": 0.4,
    "requires": 0.15,
}
_ROLES = {"amends": "amendment", "repeals": "repeal", "punishes": "offence", "commences": "commencement"}
_OPENING = 110  # characters


class Nature(NamedTuple):
    subject: str | None
    effect: str | None
    role: str
    worth: float

    @property
    def is_routine(self) -> bool:
        """Such as definitions and audits, which say nothing of what is particular to an Act."""
        return self.worth < -0.5


def nature_of(document: Document, provision: Provision) -> Nature:
    text, (start, end) = document.text, provision.sentences[0]
    if provision.amends:
        consequential = any(map(cue("note_of_consequence", document.script).search, provision.headings))
        minor = cue("minor_amendment", document.script).search(text, start, min(end, start + 2 * _OPENING))
        return Nature(
            None, "amends", "amendment", _SUBJECTS["housekeeping"] if consequential else -0.2 if minor else 0.3
        )
    subject = next(filter(None, (_subject(heading, document.script) for heading in provision.headings)), None)
    opens_act = not provision.section or provision.section.label == "1"
    if (opens_act or subject == "commencement") and cue("commencement", document.script).search(text, start, end):
        return Nature(subject, "commences", "commencement", 0.3)
    if subject in (None, "functions") and cue("objects", document.script).search(text[start : start + _OPENING]):
        subject = "objects"
    if subject in ("housekeeping", "interpretation"):
        effect = "punishes" if cue("digest_punishes", document.script).search(text, start, end) else None
    else:
        effect = next(
            (name for name in _EFFECTS if cue(f"digest_{name}", document.script).search(text, start, end)), None
        )
    # A section's note speaks above all of its first subsection.
    worth = _SUBJECTS.get(subject or "", 0)
    worth = worth if provision.opens_section or worth < 0 else min(worth, 0.3)
    role = "purpose" if subject == "objects" and provision.opens_section else _ROLES.get(effect or "", "provision")
    return Nature(subject, effect, role, worth + _EFFECTS.get(effect or "", 0) * (subject != "procedure"))


@lru_cache(256)  # a section's subsections share its note, and Acts share many
def _subject(heading: str, script: Script) -> str | None:
    return next((name for name in _SUBJECTS if cue(f"note_of_{name}", script).search(heading)), None)
