"""What authors mean by a name. Far freer than the loader, because these guesses are shown before they count."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from platformer.level.model import Properties
from platformer.level.names import plain, truth
from platformer.level.roles import ROLES, Role


class Sense(Enum):
    """When a name has several, the first wins: "Coin Bricks" are blocks, and "Enemy Spawn" is an enemy."""

    HELPER = auto()  # only there for the game's code
    SCENERY = auto()
    ONEWAY = auto()
    CRUMBLE = auto()
    BREAKABLE = auto()
    MOVER = auto()
    LADDER = auto()
    SWITCH = auto()
    CHECKPOINT = auto()
    SPRING = auto()
    HAZARD = auto()
    TURRET = auto()
    FLYER = auto()
    ENEMY = auto()
    SIGN = auto()
    GOAL = auto()
    DOOR = auto()
    PORTAL = auto()
    COLLIDER = auto()  # says outright that it collides
    GROUND = auto()  # names what it shows, which may be only art
    KEY = auto()
    PICKUP = auto()
    WATER = auto()
    PLAYER = auto()
    END = auto()  # a goal, if nothing else is
    PRIZE = auto()  # a goal, failing even that
    START = auto()  # of the player, or of anything else
    PLANT = auto()  # scenery, unless it says more: "Cloud Platforms"
    FRONT = auto()  # the ground for some authors, and art in front of it for others
    ACTORS = auto()  # a layer of many kinds of thing


def _of(role: Role) -> str:
    spec = ROLES[role]
    return f"{role} {spec.flags} {spec.names} {spec.nouns} {spec.keywords}"


_WORDS = {
    Sense.HELPER: "path route patrol waypoint node nav navigation ai camera cam viewport prompt text label tutorial "
    "hint dialog dialogue message generator emitter particle light lighting shadow shading sound music audio sensor "
    "turn turnaround reverse destination dest debug guide hud ui room secret activator constraint",
    Sense.SCENERY: "background backdrop bg back behind deco decor decoration decorative decal detail parallax scenery "
    "sky prop ornament wallpaper waterfall overlay passable fake fondo fond fundo hintergrund deko decoracion",
    Sense.ONEWAY: f"{_of(Role.ONEWAY)} semi semicollision oneside onesided jumpthrough cloudplatform softplatform "
    "thinplatform toponly collidetop collideup fallthrough",
    Sense.CRUMBLE: "crumble crumbling crumbly fragile collapsing collapse disappearing vanishing fallingplatform "
    "fallingblock",
    Sense.BREAKABLE: "breakable destructible destructable destroyable smashable",
    Sense.MOVER: f"{_of(Role.MOVER)} movingplatform movingblock movableplatform moveableplatform mobileplatform "
    "platformmoving moveplatform movingtile movingground",
    Sense.LADDER: f"{_of(Role.LADDER)} climb climbing escalera echelle escada leiter",
    Sense.SWITCH: "switch lever button pressureplate",
    Sense.CHECKPOINT: "checkpoint savepoint respawn",
    Sense.SPRING: f"{_of(Role.SPRING)} springboard bouncer bouncy bounce bouncepad jumper",
    Sense.HAZARD: f"{_of(Role.HAZARD)} damage damaging hurt harm harmful laser saw sawblade buzzsaw blade trap thorn "
    "acid poison toxic fire flame magma pit abyss die dead deadzone killer killing fatal donttouch pincho espinho "
    "pique pic piege trampa muerte resetpoint resetzone outofbound",
    Sense.TURRET: "turret cannon canon shooter",
    Sense.FLYER: "bat bird fly flyer flying bee wasp ghost fish drone eagle crow parrot",
    Sense.ENEMY: "enemy enemie monster mob foe baddie baddy badguy creature boss walker crawler slime blob goomba "
    "koopa turtle snail spider skeleton zombie goblin orc robot soldier guard crab rat snake worm frog opossum "
    "chicken pig wolf boar beetle bug alien enemigo ennemi inimigo gegner",
    Sense.SIGN: "sign signpost npc",
    Sense.GOAL: "goal exit finish victory win winning levelend endlevel endoflevel endgame gameend levelchange "
    "changelevel nextlevel levelcomplete nextmap mapchange changemap nextstage nextscene flagpole sortie salida "
    "saida ziel",
    Sense.DOOR: "door doorway gate lock puerta porte porta",
    Sense.PORTAL: "portal teleport teleporter warp transition",
    Sense.COLLIDER: "solid collide collided colliding collision collider collidable collisionbox col coll blocked "
    "blocking blocker hitbox geom geometry physic static impassable unwalkable colision colisione colisao colisor "
    "collisione kollision solido solide",
    Sense.GROUND: "ground terrain platform wall floor block brick pipe obstacle bridge ledge slope ramp ceiling roof "
    "land stone dirt barrier escalier suelo piso chao sol mur pared parede boden plataforma plateforme terreno "
    "bloque bloc pendiente pente rampa rampe",
    Sense.KEY: "key keycard llave clef chave",
    Sense.PICKUP: "coin gem star ring fruit cherry cherrie apple banana diamond crystal jewel gold money treasure "
    "heart potion ammo pickup pickable collectible collectable collect item powerup bonus loot orb candy "
    "food weapon moneda moeda",
    Sense.WATER: "water swim liquid sea ocean agua eau",
    Sense.PLAYER: "player hero protagonist avatar jugador joueur jogador spieler",
    Sense.END: "end ending final fin flag complete next loadnext escape outro",
    Sense.PRIZE: "chest trophy cup castle house home princess rocket spaceship ufo helicopter",
    Sense.START: "start spawn spawner spawnpoint begin beginning entry entrance enter inicio depart",
    Sense.PLANT: "cloud tree bush plant flower foliage vegetation mountain",
    Sense.FRONT: "foreground fg front main middle midground middleground level world map",
    Sense.ACTORS: "object entity entitie actor sprite thing character marker interactive interactable",
}
_SENSES = {word: sense for sense, words in _WORDS.items() for word in words.split()}
_LONG = sorted((word for word in _SENSES if len(word) >= 4), key=len, reverse=True)
_NEGATED = re.compile(r"(no|non|not|un)(col|solid|block|phys|clip)")
_ENEMIES = {Sense.TURRET, Sense.FLYER, Sense.ENEMY}
#: Ends of the names of properties whose value says what a thing is.
_TELLING = re.compile(
    r".*(type|class|kind|tag|role|category|entity|name|trigger|behaviou?r|collision|action|loader|component|prefab)s?"
)
_COLOURS = ("red", "green", "blue", "yellow", "orange", "purple", "gold", "silver", "bronze", "white", "black")
_FILLER = ("point", "points", "pos", "position", "location", "area", "zone", "layer", "here", "default", "initial")
_SHORT_FORMS = {"lvl": "level", "plat": "platform", "plats": "platform"}
#: What a "trigger" may itself be. One named for anything else only sets that thing off.
_TRIGGERED = {
    Sense.GOAL,
    Sense.END,
    Sense.DOOR,
    Sense.PORTAL,
    Sense.HAZARD,
    Sense.CHECKPOINT,
    Sense.SPRING,
    Sense.LADDER,
}
_ROUTE_END = re.compile("(?:moving)?(?:platform|lift|elevator)(?:(start|begin|from)|stop|end|to|target)")
_LONGEST = 60  # letters; anything longer is a sentence


def _tokens(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold().replace("lvl", " lvl ")
    return [_SHORT_FORMS.get(token, token) for token in re.findall(r"[^\W\d_]+", spaced)]


def _known(word: str) -> str | None:
    return next((each for each in (word, word.removesuffix("s"), word.removesuffix("es")) if each in _SENSES), None)


def _parts(token: str) -> list[str]:
    """The known words of one that may be run together, as in "playerspawn" or "anglerfish"."""
    if known := _known(token):
        return [known]
    for cut in range(3, len(token) - 2):
        if (head := _known(token[:cut])) and (tail := _known(token[cut:])):
            return [head, tail]
    ends = (word for word in _LONG if token.removesuffix("s").endswith(word) and len(token) > len(word) + 2)
    starts = (word for word in _LONG if len(word) > 4 and token.startswith(word))
    if word := next(ends, None) or next(starts, None):
        return [word]
    alike = [word for word in _LONG if word[0] == token[0] and len(token) >= 7]  # misspelt, or another language's
    return get_close_matches(token.removesuffix("s"), alike, 1, 0.87)


@lru_cache(maxsize=4096)
def words_in(name: str) -> dict[Sense, str]:
    """Each sense that a name has, with the word that gives it."""
    tokens = _tokens(name) if len(name) <= _LONGEST else []
    if any(_NEGATED.match("".join(tokens[index:])) for index in range(len(tokens))):
        return {Sense.SCENERY: name}
    for joined in ("".join(tokens), *map("".join, [*pairwise(tokens), *pairwise(tokens[::-1])])):
        if len(tokens) > 1 and (known := _known(joined)):  # "back ground" and "one way" are one word
            tokens = [known, *(token for token in tokens if token not in joined)]
    words = [word for token in tokens for word in _parts(token)]
    found = {_SENSES[word]: word for word in words}
    if Sense.KEY in found and _SENSES[words[-1]] is Sense.KEY:
        found.pop(Sense.DOOR, None)
    if words and _SENSES[words[-1]] in _ENEMIES:
        found.pop(Sense.HAZARD, None)
    if "weapon" in words:  # whatever it fires
        return {Sense.PICKUP: "weapon"}
    if "trigger" in tokens and found and not _TRIGGERED & set(found):
        return {Sense.HELPER: name}
    if end := route_end(name):
        return {Sense.MOVER if end == "start" else Sense.HELPER: name}
    is_fence = {Sense.COLLIDER, Sense.GROUND} & set(found) or re.search("bound|limit|border|stop", plain(name))
    if Sense.ENEMY in found and is_fence and _SENSES[words[0]] in _ENEMIES:  # "Enemy Walls" only turn them round
        return {Sense.HELPER: name}
    return found


def route_end(name: str) -> str:
    """Which end of a moving platform's route a name marks, "start" or "stop". A "Start Platform" is neither."""
    found = _ROUTE_END.fullmatch("".join(_tokens(name)))
    return "" if not found else "start" if found[1] else "stop"


def sense_of(name: str) -> Sense | None:
    """What a name most likely means."""
    return min(words_in(name), key=lambda sense: sense.value, default=None)


def is_all_known(name: str) -> bool:
    """Whether a name has no word that might make it something else."""
    return all(_parts(token) or token in _FILLER or len(token) < 3 for token in _tokens(name))


def colour_in(*names: str) -> str:
    """The colour by which a key or a door may be told from the others."""
    return next((token for name in names for token in _tokens(name) if token in _COLOURS), "")


def telling_values(properties: Properties) -> Iterator[tuple[str, str]]:
    """Properties such as `TileType = "Geometry"`."""
    for name, value in properties.items():
        if isinstance(value, str) and value and truth(value) is None and _TELLING.fullmatch(plain(name)):
            yield name, value


def true_flags(properties: Properties) -> Iterator[str]:
    """The names of properties that are on. Old maps often leave the value empty."""
    for name, value in properties.items():
        is_on = truth(value) or value in (1, "1", "yes", "Yes") or (value == "" and _known(plain(name)))
        is_on = is_on or (
            value in ("up", "down", "top") and sense_of(name) is Sense.ONEWAY
        )  # its open or its hard side
        hurts = plain(name) == "damage" and truth(value) is None and str(value).strip("0.") != ""
        if (is_on or hurts) and len(_tokens(name.removeprefix("is"))) <= 2:
            yield name
