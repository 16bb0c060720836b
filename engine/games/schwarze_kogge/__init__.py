"""Die Rückkehr der Schwarzen Kogge, a legend for Andor's Journey to the North."""
