"""The few pieces of Markdown that the pages need."""

from collections.abc import Iterable, Sequence


def document(title: str, guide: str, *blocks: str) -> str:
    """A page. `guide` is a sentence that says where the subject is explained."""
    return "\n\n".join([f"# {title}", f"Made by `python -m tools.reference`. {guide}", *filter(None, blocks)]) + "\n"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Nothing, if there are no rows."""
    lines = [_row(row) for row in rows]
    return "\n".join([_row(header), "|---" * len(header) + "|", *lines]) if lines else ""


def codes(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _row(cells: Sequence[object]) -> str:
    return "| " + " | ".join(" ".join(str(cell).split()).replace("|", r"\|") for cell in cells) + " |"
