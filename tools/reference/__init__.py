"""Writes docs/reference/ from the declarations in the source."""

from platformer.kcc.controllers import reference as controllers
from tools.reference import api, commands, maps, sandbox

#: By file name, the function that gives each page.
PAGES = {
    "api.md": api.page,
    "commands.md": commands.page,
    "controllers.md": lambda: controllers.markdown(controllers.sections()),
    "maps.md": maps.page,
    "sandbox.md": sandbox.page,
}
