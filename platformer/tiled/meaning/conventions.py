"""How a name or a property is read as a role."""

import re
from functools import lru_cache

from platformer.level.model import Properties
from platformer.level.names import plain, truth
from platformer.level.roles import ROLES, Role

_PROPERTY_WORDS = {word: role for role, spec in ROLES.items() for word in (role.value, *spec.flags.split())}
_NAMES = _PROPERTY_WORDS | {word: role for role, spec in ROLES.items() for word in spec.names.split()}
_NOUNS = {word: role for role, spec in ROLES.items() for word in spec.nouns.split()}
_HAZARD_WORDS = set(ROLES[Role.HAZARD].keywords.split())
_ONEWAY_WORDS = re.compile("|".join(ROLES[Role.ONEWAY].keywords.split()))
_FILLER = re.compile(
    r"\d+|layer|tile|tilemap|map|object|zone|area|trigger|shape|box|mask|main|base|level|point|left|right|top|mid|bottom"
)
_SCENERY = re.compile(r"\b((back|fore) ?ground|backdrop|bg|fg|deco\w*|parallax|scenery|sky)\b")
_NEGATIONS = {"no", "non", "not"}
_SPAWN_WORDS = re.compile("|".join(ROLES[Role.SPAWN].keywords.split()))
_ONLY_SPAWN_WORDS = re.compile("(player|spawn|start(ing)?|hero|pos(ition)?|location|point|marker|here|one|p)+")
_OTHERS_SPAWN = re.compile("enem|monster|mob|npc|boss|coin|item|pickup|bullet|spawner|respawn|path|route|camera|button")
_BODY_TYPES = {"static": Role.SOLID, "dynamic": Role.CRATE}


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d_]+|\d+", spaced)]


def is_scenery(name: str) -> bool:
    """Whether a name says that its layer is only there to be looked at."""
    return bool(_SCENERY.search(" ".join(_words(name))))


@lru_cache(maxsize=4096)
def role_named(name: str) -> Role | None:
    """The role that a layer's or an object's name or class stands for."""
    if role := (_NAMES | _NOUNS).get(plain(name).removesuffix("s")):
        return role
    words = [word for word in _words(name) if not _FILLER.fullmatch(word)]
    joined = "".join(words)
    if not words or is_scenery(name) or _NEGATIONS.intersection(words):
        return None
    if joined in _NAMES:
        return _NAMES[joined]
    if _HAZARD_WORDS.intersection(words):
        return Role.HAZARD
    if joined.startswith("moving") and joined.endswith(("platform", "block")):
        return Role.MOVER
    return Role.ONEWAY if _ONEWAY_WORDS.search(joined) else _NOUNS.get(words[-1])


def spawn_likeness(name: str) -> int:
    """2 for a name such as "Player Start", 1 for one that merely has such a word in it, otherwise 0."""
    joined = "".join(word for word in _words(name) if not _FILLER.fullmatch(word))
    if not _SPAWN_WORDS.search(plain(name)) or _OTHERS_SPAWN.search(plain(name)):
        return 0
    return 2 if len(joined) < 40 and _ONLY_SPAWN_WORDS.fullmatch(joined) else 1


def flagged_roles(properties: Properties) -> tuple[Role | None, frozenset[Role]]:
    """The role that a true property gives, and the roles that false ones refuse."""
    said: dict[Role, bool] = {}
    for name, value in properties.items():
        word = plain(name).removeprefix("is").removesuffix("s")
        if role := _PROPERTY_WORDS.get(word):
            answer = truth(value)
            if answer is None and role is Role.SOLID and value in (0, 1, "0", "1"):
                answer = value in (1, "1")
            if answer is not None:
                said[role] = answer or said.get(role, False)
        elif word == "bodytype" and (role := _BODY_TYPES.get(str(value).lower())):
            said[role] = True
    # Anything else says more than `solid` does, and a mover may be `oneway` too.
    given = sorted((role for role in said if said[role]), key=lambda role: (role is Role.SOLID, role is Role.ONEWAY))
    return next(iter(given), None), frozenset(role for role in said if not said[role])
