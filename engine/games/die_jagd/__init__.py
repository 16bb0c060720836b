"""Die Jagd, a solo legend of Andor."""
