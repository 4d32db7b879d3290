"""Writes the world's art to sprites/."""

from platformer.assets import bundled
from tools.worldart.backdrops import BACKDROPS
from tools.worldart.paint import LEAF, SHADE, STONE
from tools.worldart.props import props
from tools.worldart.sheet import save_props
from tools.worldart.things import save_figures
from tools.worldart.tileset import tile_sheet

sprites = bundled("sprites")
tile_sheet().save(sprites, {"earth": LEAF[3], "stone": STONE[5], "wall": SHADE[4]})
save_props(props(), sprites)
save_figures(sprites)
(sprites / "backdrops").mkdir(exist_ok=True)
for name, backdrop in BACKDROPS.items():
    backdrop.image().save(sprites / "backdrops" / f"{name}.png", optimize=True)
