"""The words that authors use for each role, and how a name is read."""

import re
from functools import lru_cache
from typing import Any

from platformer.level.model import Properties
from platformer.level.roles import Role


def _words_for(**roles: str) -> dict[str, Role]:
    return {word: Role(role) for role, words in roles.items() for word in words.split()}


#: True or false as a property, and also good as a name.
_PROPERTY_WORDS = {role.value: role for role in Role} | _words_for(
    solid="collide collidable collision collider blocked blocking",
    oneway="twoway semisolid jumpthrough jumpthru passthrough dropthrough onewayplatform",
    ladder="climbable",
    hazard="lethal kill death danger dangerous deadly spike",
)
#: Good only as a whole name.
_NAMES = _PROPERTY_WORDS | _words_for(mover="elevator lift", spring="trampoline jumppad", goal="finish")
#: What a longer name is about when it ends in one of these: "Cave Terrain", but not "Terrain Shadows".
_NOUNS = _words_for(
    solid="solid collision collider collidable ground terrain platform wall floor",
    ladder="ladder climbable",
    hazard="lava",
    goal="goal exit flag",
    checkpoint="checkpoint",
    crate="crate",
)
#: Decisive anywhere in a name: "Player Death Zones".
_HAZARD_WORDS = {"hazard", "lethal", "kill", "killzone", "death", "deathzone", "danger", "deadly", "spike"}
_ONEWAY_WORDS = re.compile("oneway|twoway|semisolid|jumpthr|passthrough|dropthrough")
_FILLER = re.compile(
    r"\d+|layer|tile|tilemap|map|object|zone|area|trigger|shape|box|mask|main|base|level|point|left|right|top|mid|bottom"
)
_SCENERY = re.compile(r"\b((back|fore) ?ground|backdrop|bg|fg|deco\w*|parallax|scenery|sky)\b")
_NEGATIONS = {"no", "non", "not"}
_SPAWN_WORDS = re.compile("player|spawn|start|hero")
_ONLY_SPAWN_WORDS = re.compile("(player|spawn|start(ing)?|hero|pos(ition)?|location|point|marker|here|one|p)+")
_OTHERS_SPAWN = re.compile("enem|monster|mob|npc|boss|coin|item|pickup|bullet|spawner|respawn|path|route|camera|button")
_BODY_TYPES = {"static": Role.SOLID, "dynamic": Role.CRATE}

#: Properties that the simulation reads, by their spelling with case and separators dropped.
_PROPERTY_NAMES = {
    name.replace("_", ""): name
    for name in re.findall(
        r"\w+",
        "speed path wait easing spin oneway friction conveyor surface mass limit text next period damage radius"
        " controller scale move_x move_y",
    )
} | {word: "oneway" for word, role in _PROPERTY_WORDS.items() if role is Role.ONEWAY}


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without what doesn't matter: letter case, spaces, `_` and `-`."""
    return re.sub(r"[\s_-]", "", name).casefold()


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


def truth(value: Any) -> bool | None:
    """What a property says as a bool, if anything. Old maps have only text."""
    if isinstance(value, str):
        return {"true": True, "false": False}.get(value.strip().lower())
    return value if isinstance(value, bool) else None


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


def with_standard_names(properties: Properties) -> dict[str, Any]:
    """`properties`, plus the usual spelling of each one that the simulation reads: `Speed` is `speed` as well."""
    result = dict(properties)
    for name, value in properties.items():
        if standard := _PROPERTY_NAMES.get(plain(name)):
            result.setdefault(standard, value)
    if (oneway := truth(result.get("oneway"))) is not None:
        result["oneway"] = oneway
    return result
