from tests.engine.andor.position import Position


def voyage(*crew, **values):
    """A day of the legend, with these cards turned."""
    turned = dict(zip(("stern", "hull", "bow"), crew, strict=False))
    return Position("schwarze-kogge", **{"rested": [1, 1], "crew": turned, "flames": len(crew) + bool(crew)} | values)


def attack(stern="Callem", hull="Orril", bow="Krumm", **values):
    return voyage(stern, hull, bow, **values).play("Attack")
