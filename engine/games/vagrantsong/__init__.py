"""Vagrantsong: Encore. The fight stays on the table; this keeps the campaign."""
