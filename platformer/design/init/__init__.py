"""Guesses what another author's map means, as lines for its mapping file."""

from platformer.design.init.lines import Change
from platformer.design.init.proposal import MapChanges, Proposal, apply, assign, propose, unread

__all__ = ["Change", "MapChanges", "Proposal", "apply", "assign", "propose", "unread"]
