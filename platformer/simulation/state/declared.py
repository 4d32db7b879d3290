"""All that changes in a simulation. A test holds every attribute of these classes to be named here."""

from platformer.kcc.character.memory import Kind
from platformer.kcc.character.model import Character
from platformer.kcc.solver.query import QueryResult
from platformer.level.model import Bounds
from platformer.simulation.blasts import Blast
from platformer.simulation.bots import Bot
from platformer.simulation.roster import Actor
from platformer.simulation.state import forms
from platformer.simulation.state.declaration import Declaration, Siblings, list_of, plain, values
from platformer.simulation.state.forms import FLAG, NUMBER, WHOLE
from platformer.simulation.state.references import Reader
from platformer.world.parts import Request
from platformer.world.physics.state import PhysicsState

QUERY = Declaration(
    values(Kind.FLAG, WHOLE, "wall_side"),  # a bot turns by it
    values(Kind.TALLY, NUMBER, "nx ny blocked_speed landing_speed"),
    values(Kind.TALLY, FLAG, "on_floor touching dynamic roof two_way_below landed"),
    values(Kind.TALLY, WHOLE, "open_sides"),
    values(Kind.TALLY, forms.FACE, "wall"),
    derived="landed_on region",
)


def _character(reader: Reader, saved: Siblings) -> Character:
    """One that is here already stays the same object, so a game's references to it hold."""
    here = reader.roster.find(saved["id"])
    return here or Character(reader.world, saved["moveset"], reader.world.dt, saved["x"], saved["y"])


CHARACTER = Declaration(
    values(Kind.TALLY, WHOLE, "id"),
    values(Kind.FLAG, forms.MOVESET, "moveset"),
    values(Kind.FLAG, forms.STATE, "state"),
    values(Kind.NUMBER, forms.MEMORY, "memory"),  # each number has its own kind, in the moveset
    values(Kind.POSITION, NUMBER, "x y last_x last_y half_width height respawn_x respawn_y"),
    values(Kind.SPEED, NUMBER, "vx vy carry_vx carry_vy drift input_speed max_speed"),
    values(Kind.NUMBER, NUMBER, "ground_nx ground_ny"),
    values(Kind.FLAG, FLAG, "grounded shoved alive finished"),
    values(Kind.FLAG, WHOLE, "facing held dropping solid_sides"),
    values(Kind.FLAG, forms.FRAME, "frame usual_frame"),
    values(Kind.FLAG, forms.FACE, "ground"),
    values(Kind.FLAG, forms.BODY, "anchor hull"),
    values(Kind.FLAG, forms.ZONES, "zones"),
    values(Kind.FLAG, forms.ZONE, "checkpoint"),
    values(Kind.TIMER, NUMBER, "dead_for safe_for stunned_for"),
    values(Kind.COUNTER, WHOLE, "health full_health"),
    values(Kind.COUNTER, plain(dict[str, int]), "items"),
    values(Kind.NUMBER, forms.CHARACTER_MEMORY, "rule_memory"),
    values(Kind.TALLY, NUMBER, "previous_x previous_y walked next_footstep axis_x axis_y"),
    values(Kind.TALLY, NUMBER, "speed_scale acceleration_scale gravity_scale max_fall"),
    values(Kind.TALLY, FLAG, "blocked wants_jump in_water"),
    values(Kind.TALLY, WHOLE, "pressed"),
    values(Kind.TALLY, forms.LOG, "log"),
    values(Kind.TALLY, QUERY.owned(lambda reader, saved: QueryResult()), "query"),
    derived="world dt config holds_ladder_tops regions region hit trial bodies_in_place probes state_before in_frame "
    "found found_before yet_to_move",
    then=Character.restored,
)
A_CHARACTER = CHARACTER.owned(_character)

BOT = Declaration(
    values(Kind.FLAG, A_CHARACTER, "character"),
    values(Kind.FLAG, WHOLE, "direction"),
    values(Kind.TIMER, WHOLE, "next_jump"),
    derived="",
)

ACTOR = Declaration(values(Kind.FLAG, A_CHARACTER, "character"), values(Kind.TALLY, WHOLE, "thing_id"), derived="")

ROSTER = Declaration(
    values(Kind.FLAG, list_of(A_CHARACTER), "players"),
    values(Kind.FLAG, list_of(BOT.owned(lambda reader, saved: Bot(saved["character"][0], 0, 0))), "bots"),
    values(Kind.FLAG, list_of(ACTOR.owned(lambda reader, saved: Actor(saved["character"][0], 0))), "actors"),
    values(Kind.TALLY, WHOLE, "next_id"),
    derived="lists actor_list by_thing",
)

WORLD = Declaration(
    values(Kind.TIMER, WHOLE, "tick"),
    values(Kind.FLAG, FLAG, "ticking"),
    values(Kind.FLAG, forms.EDITS, "edits"),
    values(Kind.POSITION, forms.BODY_MOTIONS, "motions"),
    values(Kind.POSITION, forms.ZONE_MOTIONS, "moving_zones.motions"),
    values(Kind.POSITION, plain(PhysicsState), "physics.state"),
    values(Kind.SPEED, plain(tuple[Request, ...]), "requests"),
    values(Kind.POSITION, plain(Bounds | None), "disturbed"),
    derived="level dt frozen_crates own placed bodies routes zones terrain regions zone_grid tile_zones watcher "
    "bind turned traits",
)

GAME = Declaration(
    values(Kind.NUMBER, forms.GAME_MEMORY, "memory"),
    values(Kind.NUMBER, forms.THING_MEMORIES, "memories"),
    values(Kind.FLAG, plain(tuple[tuple[int, Blast], ...]), "blasts"),
    values(Kind.COUNTER, WHOLE, "draws"),
    derived="world roster editor level dt hulls frame full_health switches by_id movesets buttons character_memory",
    then=lambda game: game.hulls.gather(),
)

SIMULATION = Declaration(
    values(Kind.FLAG, WORLD.owned(lambda reader, saved: reader.world), "world"),
    values(Kind.FLAG, ROSTER.owned(lambda reader, saved: reader.roster), "roster"),
    values(Kind.FLAG, forms.MOVESET, "moveset"),
    values(Kind.FLAG, GAME.owned(lambda reader, saved: reader.things.game), "game"),
    values(Kind.FLAG, forms.RULES, "things.rules"),
    derived="level tick_rate dt signals editor archive given_level follows_map",
)
