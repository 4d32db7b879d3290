"""What the rules of roles share."""

from platformer.kcc.settings import Setting
from platformer.level.model import MapObject
from platformer.level.roles import ROLES, Role
from platformer.simulation.things.rule import Rule


class RoleRule(Rule):
    """Its things are the objects and tiles whose role has its name, whatever their class."""

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        return item.role == cls.name


def settings_of(role: Role) -> tuple[Setting, ...]:
    """A role's numeric properties, from the table of roles."""
    properties = ROLES[role].properties.items()
    return tuple(Setting(name, each.default, each.unit, each.doc, each.low, each.high) for name, each in properties)
