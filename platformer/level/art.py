"""How the parts of a level look, as plain data."""

from dataclasses import dataclass, field
from pathlib import Path

Colour = tuple[int, int, int, int]  # red, green, blue, alpha
WHITE: Colour = (255, 255, 255, 255)

# A gid's top bits. The diagonal flip swaps x and y, and applies before the other two.
FLIP_X = 0x80000000
FLIP_Y = 0x40000000
FLIP_DIAGONAL = 0x20000000
FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL
TILE_BITS = 0x0FFFFFFF

# Listed, because Pillow would hand some other formats to outside programs.
IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "TGA")


def flip(x: float, y: float, gid: int) -> tuple[float, float]:
    """Where a gid's flips take a point that is measured from its tile's centre."""
    if gid & FLIP_DIAGONAL:
        x, y = y, x
    return -x if gid & FLIP_X else x, -y if gid & FLIP_Y else y


@dataclass(frozen=True, eq=False)
class ImageFile:
    """An image that a map names or embeds. Its pixels are decoded only when something needs them."""

    path: Path
    width: int
    height: int
    colour_key: Colour | None = None  # the colour that stands for transparent
    embedded: bytes | None = field(default=None, repr=False)  # its file's content, as the map was loaded
    missing: bool = False


@dataclass(frozen=True)
class Frame:
    """A step of a tile's animation."""

    gid: int
    seconds: float


@dataclass(frozen=True)
class Text:
    """What a text object shows."""

    words: str
    size: int = 16  # px
    colour: Colour = (0, 0, 0, 255)
    wrap: bool = False
    bold: bool = False
    italic: bool = False
    align: tuple[float, float] = (0.0, 0.0)  # 0 is left or top, 1 is right or bottom


@dataclass(frozen=True)
class Sprite:
    """The box that an object's tile or text fills."""

    x: float  # the centre
    y: float
    width: float  # after flips, before rotation
    height: float
    rotation: float = 0.0
    opacity: float = 1.0
    text: Text | None = None


@dataclass(frozen=True)
class Look:
    """How a layer is drawn, with its groups' settings multiplied in."""

    visible: bool = True
    opacity: float = 1.0
    tint: Colour = WHITE
    parallax: tuple[float, float] = (1.0, 1.0)
    image: ImageFile | None = None  # an image layer's, with its top left corner at the layer's origin
    repeat: tuple[bool, bool] = (False, False)
    backdrop: bool = False  # scenery by its name or parallax, so not the picture of anything that collides
    parallax_origin: tuple[float, float] = (0.0, 0.0)  # from the level's; each map of a world has its own


@dataclass(frozen=True)
class MissingImage:
    """An image that could not be read, and the first place where the map shows it, if it does."""

    path: Path
    position: tuple[float, float] | None = None
