"""Legends of Andor: Chada & Thorn."""
