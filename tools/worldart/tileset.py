"""The whole tile sheet."""

from functools import cache

from tools.worldart.fixtures import add_fixtures
from tools.worldart.forces import add_forces
from tools.worldart.scenery import add_scenery
from tools.worldart.sheet import Sheet
from tools.worldart.terrain import add_ice_slopes, add_terrain


@cache
def tile_sheet() -> Sheet:
    """Draws every tile. Maps refer to tiles by their place, so rebuild the maps after changing the order."""
    sheet = Sheet()
    for add_section in (add_terrain, add_fixtures, add_scenery, add_ice_slopes, add_forces):
        sheet.new_section()
        add_section(sheet)
    return sheet
