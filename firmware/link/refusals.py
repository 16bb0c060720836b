"""What both ends of the link may have to tell a phone."""

from engine.text import msg

NOT_LINKED = msg("This phone is not linked. Choose Phone on the handheld, and scan its code.")
STOPPED = msg("The link is off. Choose Phone on the handheld, and scan its code.")
NOT_UNDERSTOOD = msg("The handheld did not understand that. Load the page again.")
NO_SUCH_PAGE = msg("There is no such page.")
TOO_LARGE = msg("That is too large for the handheld.")
OWN_FAULT = msg("Inkeeper has met a fault of its own, and has logged it. Every earlier step is saved.")
