"""`platformer init`."""

import sys
from typing import Annotated

import typer

from platformer.cli.options import MapArgument
from platformer.errors import printable


def init(
    map_name: MapArgument,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the lines, and write nothing.")] = False,
) -> None:
    """Guess what another author's map means, and add that to platformer.toml beside it."""
    from platformer.design.init import apply, propose

    proposal = propose(map_name)
    if not dry_run:
        apply(proposal)
    for each in proposal.maps:
        count = f"{len(each.changes)} line{'s' * (len(each.changes) > 1)}"
        verdict = f"{'would add' if dry_run else 'added'} {count} to {each.file}" if each.changes else "nothing to add"
        print(printable(f"{each.path.name}: {verdict}"), file=sys.stderr, flush=True)
        print(printable(each.text), end="", flush=True)
    for doubt in proposal.doubts:
        print(printable(f"not placed: {doubt}"), file=sys.stderr)
