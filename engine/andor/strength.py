"""A fighter's strength, kept in parts so that the sum can be shown."""

Terms = list[tuple[int, str]]  # points, each with where they come from


def added(terms: Terms) -> int:
    return sum(points for points, _ in terms)


def written(terms: Terms) -> str:
    return " + ".join(f"{points} {name}" for points, name in terms)
