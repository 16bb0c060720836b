"""The handheld itself: buttons, menus, saves and the command line."""

__all__: list[str] = []
