"""From chosen candidates to a brief: facts and items, each tied to its source."""
