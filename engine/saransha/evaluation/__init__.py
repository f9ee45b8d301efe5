"""Measuring methods against reference summaries and role labels."""
