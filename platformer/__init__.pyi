# The one list of public names. Type checkers read it, and so does __init__.py.

from .errors import InputError as InputError
from .kcc.buttons import Button as Button
from .kcc.character.memory import Memory as Memory
from .kcc.character.model import Ability as Ability
from .kcc.character.model import Behaviour as Behaviour
from .kcc.character.model import Character as Character
from .kcc.character.model import State as State
from .kcc.character.steering import apply_gravity as apply_gravity
from .kcc.character.steering import apply_running as apply_running
from .kcc.controllers.controller import Controller as Controller
from .kcc.controllers.files import load_controller as load_controller
from .kcc.input import Input as Input
from .kcc.settings import Setting as Setting
from .kcc.settings import Values as Values
from .kcc.solver.query import Contact as Contact
from .kcc.solver.query import Hit as Hit
from .kcc.solver.slide import move_and_slide as move_and_slide
from .level.model import Level as Level
from .level.model import MapObject as MapObject
from .replay.script import parse_script as parse_script
from .simulation.campaign import Campaign as Campaign
from .simulation.queries import Overlaps as Overlaps
from .simulation.signals import Event as Event
from .simulation.simulation import Simulation as Simulation
from .simulation.simulation import Snapshot as Snapshot
from .simulation.things.game import Game as Game
from .simulation.things.loading import StandardRules as StandardRules
from .simulation.things.loading import load_rules as load_rules
from .simulation.things.rule import Rule as Rule
from .simulation.things.rule_set import Rules as Rules
from .simulation.things.thing import Thing as Thing
from .tiled import load_level as load_level
from .view.camera import Camera as Camera
from .view.character import Effects as Effects
from .view.character import Skin as Skin
from .view.character import load_skin as load_skin
from .view.clock import FixedClock as FixedClock
from .view.input.reader import InputReader as InputReader
from .view.overlays import Overlays as Overlays
from .view.renderer import Renderer as Renderer
from .view.sound import Sounds as Sounds
from .view.viewport import Viewport as Viewport
from .world.parts import Solid as Solid
from .world.parts import Zone as Zone

__version__: str
