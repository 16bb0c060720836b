"""Vagrantsong: Encore. The figures stay on the table; this keeps the campaign, and can count a fight."""
