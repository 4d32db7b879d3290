"""The sums that behaviours and states share."""

from platformer.kcc.character.model import Character
from platformer.kcc.solver.ground import part_of


def approach(value: float, target: float, step: float) -> float:
    """`value` moved toward `target` by at most `step`."""
    return value + step if value + step < target else value - step if value - step > target else target


def floor_friction(character: Character) -> float:
    """The friction of what it stands on; 1 in the air."""
    ground = character.ground
    return 1.0 if ground is None else ground.solid_at(character.x, character.y).friction


def run(character: Character, speed: float) -> float:
    """A running speed after one tick of input, on the ground or in the air."""
    drift = character.drift
    if drift == 0.0:
        return _steer(character, speed)
    if character.axis_x * drift >= 0.0:
        return _steer(character, speed - drift) + drift
    speed = _steer(character, speed)  # steering against a platform's speed wears it away
    character.drift = part_of(drift, speed)
    return speed


def _steer(character: Character, speed: float) -> float:
    config = character.config
    target = character.axis_x * character.max_speed * character.speed_scale
    slowing = target == 0.0 or (speed * target > 0.0 and abs(speed) > abs(target))
    if character.grounded:
        rate = config.braking if slowing else config.acceleration * character.acceleration_scale
        rate *= floor_friction(character)
    elif slowing:
        rate = config.air_braking if target == 0.0 else config.air_braking * config.overspeed_braking
    else:
        rate = config.air_acceleration * character.acceleration_scale
    return approach(speed, target, rate * character.dt)


def fall(character: Character) -> float:
    """Applies one tick of gravity and returns the px fallen: exactly, so that arcs are the same at any tick rate."""
    dt, limit = character.dt, character.max_fall
    gravity = character.config.gravity * character.gravity_scale
    before = character.vy if character.vy < limit else limit
    character.vy = before + gravity * dt
    if gravity < 0.0 and character.vy < -limit:  # falling upward
        before, limit = max(before, -limit), -limit
    elif character.vy <= limit:
        return (before + character.vy) * 0.5 * dt
    character.vy = limit
    return limit * dt - (limit - before) * (limit - before) / (2.0 * gravity)
