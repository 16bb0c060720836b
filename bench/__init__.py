"""Measurements, each beside its baseline in the same run. `make bench` prints them as Markdown."""
