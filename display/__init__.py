"""From a View to a 1-bit frame, and onto a panel."""

__all__: list[str] = []
