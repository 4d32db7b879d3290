"""Sessions on a small map with crates, for the tests of rewinding and recording."""

from pathlib import Path

from platformer import Button, Input, load_controller, load_level, parse_script
from platformer.replay.session import Session
from platformer.replay.trace import trace_line

YARD = Path(__file__).parent / "recording" / "yard.tmx"


def pusher(**settings):
    return load_controller("advanced", {"abilities.push": {}, **settings})


def new_session(path=YARD, **options):
    return Session(load_level(path), pusher(), **options)


def state(session):
    return trace_line(session.tick, session.simulation.player), session.simulation.state_hash()


def run(session, script):
    """The state after each tick."""
    states = []
    for controls in parse_script(script):
        session.step(controls)
        states.append(state(session))
    return states


def replay(replayer):
    states = []
    while replayer.advance():
        states.append(state(replayer))
    return states


def do_everything(session):
    """Analog input, taps, and every kind of command."""
    session.set_bots(2)
    states = run(session, "right:70 right+jump:20")
    for controls in (Input(Button.LEFT, -0.3125), Input(taps=Button.JUMP), Input(Button.RIGHT, 0.1)):
        session.step(controls)
        states.append(state(session))
    session.swap(pusher(max_speed=190))
    session.drag(4, 90, 120)
    states += run(session, "left:20")
    session.drop()
    session.swap(load_controller("precision"))
    session.teleport(370.5, 150)
    states += run(session, "right:90")
    session.carry_over(session.simulation.characters[1])
    session.set_bots(1)
    states += run(session, "wait:5")
    session.respawn()
    return states + run(session, "right+jump:30")
