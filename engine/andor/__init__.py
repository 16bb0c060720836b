"""What the Andor legends share: the legend track, the dice and the battle."""
