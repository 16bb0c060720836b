"""Rules. Nothing here touches a file, a clock, a picture or a pin."""

__all__: list[str] = []
