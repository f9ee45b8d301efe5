"""The outline of an Act or Bill."""

from saransha.structure.legislation.outline import outline_of_legislation

__all__ = ["outline_of_legislation"]
