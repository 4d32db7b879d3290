"""`platformer init`."""

import sys

import click

from platformer.cli import options
from platformer.errors import printable


@click.command
@options.map_argument
@click.option("--dry-run", is_flag=True, help="Print the lines, and write nothing.")
def init(map_name: str, dry_run: bool) -> None:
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
