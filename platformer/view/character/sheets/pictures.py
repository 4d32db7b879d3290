"""Reads clips from plain pictures: folders of numbered frames, strips and grids."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import pygame

from platformer.errors import FileError, InputError
from platformer.files import read_bytes

Size = tuple[int, int]
Runs = dict[str, list[pygame.Surface]]  # each clip's frames, by its name
Layout = Mapping[str, Iterable[int]] | Sequence[str]  # each clip's cells, or each row's clip

SUFFIXES = (".png", ".gif", ".bmp", ".jpg", ".jpeg", ".webp", ".tga")
_SIZE = re.compile(r"[\s_-]*\(?([1-9][0-9]{0,3})x([1-9][0-9]{0,3})\)?")  # "Run (32x32).png"
_COUNT = re.compile(r"[\s_-]*strip[\s_-]*([1-9][0-9]{0,3})$", re.IGNORECASE)  # "run_strip8.png"
_NUMBERED = re.compile(r"(.*?)[\s_.-]*\(?([0-9]{1,6})\)?")  # "run_03.png", "Run (3).png"


def read_picture(path: Path) -> pygame.Surface:
    """A picture with an alpha channel. Raises FileError."""
    try:
        image = pygame.image.load(io.BytesIO(read_bytes(path)), path.name)
    except pygame.error as error:
        raise FileError(path, f"not a readable picture: {error}") from None
    picture = pygame.Surface(image.size, pygame.SRCALPHA)  # `convert_alpha` would need a display
    picture.blit(image, (0, 0))
    return picture


def picture_files(folder: Path) -> list[Path]:
    """Those in a folder, in the order that a person would count them."""
    files = (path for path in _visible(folder) if path.suffix.lower() in SUFFIXES and path.is_file())
    return sorted(files, key=lambda path: re.sub("[0-9]+", lambda digits: digits[0].zfill(12), path.name.casefold()))


def read_folder(folder: Path, size: Size | None) -> tuple[Runs, list[Path]]:
    """A clip for each folder of frames, each run of numbered files and each strip; and the files that were read."""
    runs: Runs = {}
    files: list[Path] = []
    for child in sorted(path for path in _visible(folder) if path.is_dir()):
        if frames := picture_files(child):
            runs[child.name] = [read_picture(path) for path in frames]
            files += frames
    groups: dict[str, dict[Path, pygame.Surface]] = {}
    for path in picture_files(folder):
        numbered = None if _SIZE.search(path.stem) or _COUNT.search(path.stem) else _NUMBERED.fullmatch(path.stem)
        groups.setdefault(numbered[1] or "idle" if numbered else path.stem, {})[path] = read_picture(path)
        files.append(path)
    strips: dict[Path, pygame.Surface] = {}
    for name, group in groups.items():
        if len(group) > 1 and not any(_is_strip(picture, size) for picture in group.values()):
            runs.setdefault(name, list(group.values()))
        else:
            strips |= group
    samples = [*strips.values(), *(run[0] for run in runs.values())]
    for path, strip in strips.items():
        cell = size or _named_size(path, strip) or (_frame_width(path, strip, samples), strip.height)
        runs.setdefault(_COUNT.sub("", _SIZE.sub("", path.stem)), _drawn(_cut(path, strip, cell)))
    if not runs:
        raise InputError(f"{folder}: holds no pictures; a clip is a folder of numbered frames, or a strip")
    return runs, files


def read_grid(path: Path, size: Size | None, layout: Layout | None) -> Runs:
    """The clips of one picture, whose cells count from 0 along its rows. With no layout, all of them are `idle`."""
    sheet = read_picture(path)
    size = size or _named_size(path, sheet)
    if size is None and layout is not None:
        raise ValueError("clips needs frame_size, the (width, height) of a cell")
    cells = _cut(path, sheet, size or (_gap_width(sheet), sheet.height))
    if layout is None:
        return {"idle": _drawn(cells)}
    if isinstance(layout, str):
        raise TypeError(f"clips must list each row's name, or map each name to its cells, not {layout!r}")
    columns = sheet.width // cells[0].width
    if isinstance(layout, Mapping):
        return {name: _chosen(path, name, cells, numbers) for name, numbers in layout.items()}
    rows = {name: range(row * columns, (row + 1) * columns) for row, name in enumerate(layout) if name}
    return {name: _drawn(_chosen(path, name, cells, numbers)) for name, numbers in rows.items()}


def _visible(folder: Path) -> list[Path]:
    """Without what systems and archivers leave behind, such as `._run.png` and `__MACOSX`."""
    try:
        return [path for path in folder.iterdir() if not path.name.startswith((".", "__"))]
    except OSError as error:
        raise FileError(folder, str(error.strerror)) from None


def _chosen(path: Path, name: str, cells: list[pygame.Surface], numbers: Iterable[int]) -> list[pygame.Surface]:
    chosen = [numbers] if isinstance(numbers, int) else list(numbers)
    if not chosen or not all(0 <= number < len(cells) for number in chosen):
        raise InputError(f"{path}: clip '{name}': its cells must be from 0 to {len(cells) - 1}, not {numbers}")
    return [cells[number] for number in chosen]


def _cut(path: Path, sheet: pygame.Surface, size: Size) -> list[pygame.Surface]:
    width, height = size
    if sheet.width % width or sheet.height % height:
        raise InputError(f"{path}: its {sheet.width}x{sheet.height} px do not divide into frames of {width}x{height}")
    corners = ((x, y) for y in range(0, sheet.height, height) for x in range(0, sheet.width, width))
    return [sheet.subsurface(corner, size) for corner in corners]


def _drawn(cells: list[pygame.Surface]) -> list[pygame.Surface]:
    """Without the unused cells at the end."""
    return cells[: max((number + 1 for number, cell in enumerate(cells) if cell.get_bounding_rect()), default=1)]


def _named_size(path: Path, strip: pygame.Surface) -> Size | None:
    if found := _SIZE.search(path.stem):
        return int(found[1]), int(found[2])
    if (found := _COUNT.search(path.stem)) and strip.width >= int(found[1]):
        return strip.width // int(found[1]), strip.height
    return None


def _is_strip(picture: pygame.Surface, size: Size | None) -> bool:
    """Tells "attack1.png" and "attack2.png" as two strips from the same names as two frames."""
    if size:
        return picture.size != size
    return picture.width >= 2 * picture.height and _gap_width(picture) < picture.width


def _frame_width(path: Path, strip: pygame.Surface, samples: list[pygame.Surface]) -> int:
    """By the gaps between its figures; or else a width that the skin's other pictures have; or else square."""
    width, height = _gap_width(strip), strip.height
    # A cut that happens to be clean can still leave several figures in a frame.
    if strip.subsurface(0, 0, width, height).get_bounding_rect().width < 1.5 * height:
        return width
    narrowest = min(sample.width for sample in samples if sample.height == height)
    if narrowest < 2 * height and width % narrowest == 0:
        return narrowest
    if width % height == 0:
        return height
    if width < strip.width:
        return width
    raise InputError(f"{path}: cannot tell where its frames end; add their size to its name, as in 'run 32x48.png'")


def _gap_width(strip: pygame.Surface) -> int:
    """The least width at which cuts leave something in each frame and part no figure; or else the whole width."""
    mask, length = pygame.mask.from_surface(strip), strip.width
    widths = (width for width in range(max(strip.height // 3, 2), length) if length % width == 0)
    return next((width for width in widths if _cuts_cleanly(mask, width)), length)


def _cuts_cleanly(mask: pygame.Mask, width: int) -> bool:
    length, height = mask.get_size()
    frame = pygame.Mask((width, height), fill=True)
    used = [mask.overlap(frame, (x, 0)) is not None for x in range(0, length, width)]
    cuts = ((x, y) for x in range(width, length, width) for y in range(height))
    parts = any(mask.get_at((x - 1, y)) and mask.get_at((x, y)) for x, y in cuts)
    return not parts and used == sorted(used, reverse=True) and used[1]
