"""The outline of a judgment, or of any other prose."""

from saransha.structure.judgment.outline import outline_of_judgment

__all__ = ["outline_of_judgment"]
