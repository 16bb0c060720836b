"""Dice, decks and bags for any board game."""
