"""Synthesises the sounds of the character and of things into sprites/sounds/.

python tools/monkey/make_sounds.py
"""

import wave
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parents[2] / "sprites" / "sounds"
RATE = 22050


def envelope(seconds: float, attack: float = 0.002) -> np.ndarray:
    """Rises, then dies away to exact silence, so that nothing clicks."""
    t = np.arange(int(seconds * RATE)) / RATE
    return np.minimum(1, t / attack) * np.exp(-3 * t / seconds) * (1 - t / t[-1])


def tone(start: float, end: float, seconds: float, brightness: float = 0.0) -> np.ndarray:
    """A glide between two pitches in Hz; `brightness` adds overtones."""
    shape = envelope(seconds)
    phase = np.cumsum(np.geomspace(start, end, len(shape))) * 2 * np.pi / RATE
    return shape * (np.sin(phase) + brightness * (np.sin(2 * phase) / 2 + np.sin(3 * phase) / 3))


def noise(centre: float, octaves: float, seconds: float, attack: float = 0.002) -> np.ndarray:
    """A burst of noise in a band around `centre` Hz."""
    shape = envelope(seconds, attack)
    spectrum = np.fft.rfft(np.random.default_rng(int(centre)).normal(size=len(shape)))
    pitch = np.maximum(1, np.fft.rfftfreq(len(shape), 1 / RATE))
    band = np.fft.irfft(spectrum * np.exp(-((np.log2(pitch / centre) / octaves) ** 2)), len(shape))
    return shape * band / np.abs(band).max()


def after(seconds: float, sound: np.ndarray) -> np.ndarray:
    return np.pad(sound, (int(seconds * RATE), 0))


def mix(*sounds: np.ndarray) -> np.ndarray:
    length = max(map(len, sounds))
    return sum(np.pad(sound, (0, length - len(sound))) for sound in sounds)


def ring(pitches: list[float], seconds: float) -> np.ndarray:
    """A struck object: its higher modes are quieter and die sooner."""
    return mix(*(tone(pitch, pitch, seconds / mode**0.5) / mode for mode, pitch in enumerate(pitches, 1)))


def notes(pitches: list[float], gap: float, seconds: float) -> np.ndarray:
    return mix(*(after(n * gap, tone(pitch, pitch, seconds, 0.4)) for n, pitch in enumerate(pitches)))


def contacts(p: float) -> dict[str, np.ndarray]:
    """A foot on each surface, at `p` times the usual pitch."""
    return {
        "": mix(tone(190 * p, 110 * p, 0.06), noise(900 * p, 1.2, 0.05)),
        "_grass": mix(noise(3200 * p, 1.0, 0.11, 0.015), 0.25 * tone(140 * p, 90 * p, 0.05)),
        "_stone": mix(noise(1700 * p, 0.8, 0.04), 0.45 * tone(330 * p, 200 * p, 0.035)),
        "_wood": mix(ring([240 * p, 570 * p, 980 * p], 0.09), 0.4 * noise(1200 * p, 1, 0.02)),
        "_ice": mix(0.5 * ring([2500 * p, 3900 * p], 0.08), noise(5500 * p, 0.6, 0.06)),
        "_metal": mix(ring([520 * p, 1310 * p, 2170 * p, 3380 * p], 0.2), 0.6 * noise(3000 * p, 1, 0.02)),
    }


def things() -> dict[str, tuple[np.ndarray, float]]:
    """The events of the standard rules, and the noises that their things make by themselves."""
    latch = mix(noise(2600, 0.8, 0.025), 0.6 * ring([880, 2300], 0.05))
    rubble = [after(0.035 * n, noise(1500 - 170 * n, 0.9, 0.07) * 0.8**n) for n in range(6)]
    return {
        "collect": (notes([1175, 1760], 0.055, 0.2), 0.26),
        "unlock": (
            mix(
                latch,
                after(0.07, latch),
                after(0.12, noise(260, 0.8, 0.35, 0.05)),
                after(0.14, 0.4 * notes([587, 740, 880], 0.06, 0.25)),
            ),
            0.5,
        ),
        "switch": (mix(latch, after(0.06, mix(tone(170, 80, 0.14, 0.6), noise(500, 1, 0.2, 0.03)))), 0.5),
        "tick": (ring([1500, 3400], 0.04), 0.22),
        "crack": (mix(*(after(0.05 * n, noise(2400 + 300 * n, 0.5, 0.03)) for n in range(3))), 0.22),
        "crumble": (mix(noise(420, 1.0, 0.4, 0.04), *(0.4 * piece for piece in rubble)), 0.35),
        "break": (mix(tone(160, 55, 0.15, 0.5), *rubble), 0.55),
        "stomp": (mix(tone(330, 110, 0.07, 0.8), after(0.05, tone(220, 640, 0.12, 0.3))), 0.45),
        "defeat": (mix(noise(1300, 1.2, 0.25, 0.04), after(0.06, 0.5 * notes([784, 1047], 0.05, 0.12))), 0.3),
        "hurt": (mix(tone(760, 300, 0.12, 1.0), after(0.09, tone(520, 170, 0.17, 1.0)), noise(1000, 1.2, 0.08)), 0.5),
        "portal": (mix(*(after(0.05 * n, tone(260 * 1.26**n, 700 * 1.26**n, 0.28) * 0.85**n) for n in range(6))), 0.35),
        "fire": (mix(noise(700, 0.9, 0.2, 0.01), 0.7 * tone(420, 130, 0.14, 0.4)), 0.3),
        "splash": (
            mix(
                noise(2300, 1.3, 0.35, 0.015),
                *(after(0.07 * n, 0.3 * tone(380 + 140 * n, 900 + 200 * n, 0.06)) for n in range(4)),
            ),
            0.4,
        ),
        "stroke": (mix(noise(650, 0.8, 0.2, 0.05), after(0.06, 0.4 * tone(300, 620, 0.07))), 0.22),
        "gravity": (mix(tone(140, 420, 0.24, 0.5), tone(420, 140, 0.24, 0.5)), 0.3),
    }


def all_sounds() -> dict[str, tuple[np.ndarray, float]]:
    """Each sound with its peak level. Footsteps are heard most, so they are the quietest."""
    sounds = {
        "jump": (mix(tone(270, 760, 0.17, 0.5), 0.2 * noise(1500, 1, 0.05)), 0.35),
        "hit": (mix(tone(240, 60, 0.16, 0.6), ring([720, 1650], 0.09), 1.4 * noise(2100, 1.4, 0.1)), 0.7),
        "attack": (mix(noise(900, 0.6, 0.14, 0.09), after(0.05, noise(2000, 0.6, 0.13, 0.04))), 0.35),
        "dash": (mix(noise(1400, 1.1, 0.24, 0.02), 0.3 * tone(620, 190, 0.18)), 0.45),
        "ledge_grab": (mix(noise(1100, 1, 0.05), after(0.04, tone(300, 380, 0.06))), 0.3),
        "spring": (
            mix(*(after(0.045 * n, tone(180 + 70 * n, 520 + 120 * n, 0.18, 0.4) * 0.7**n) for n in range(4))),
            0.45,
        ),
        "death": (mix(notes([660, 520, 370], 0.07, 0.13), after(0.22, 1.6 * noise(600, 1.5, 0.3))), 0.5),
        "grapple": (mix(noise(2600, 0.6, 0.1, 0.06), after(0.08, ring([1250, 2900], 0.09))), 0.3),
        "wall_grab": (mix(noise(1300, 1, 0.05), 0.4 * tone(240, 200, 0.05)), 0.22),
        "tired": (mix(tone(480, 400, 0.1, 0.3), after(0.12, tone(400, 290, 0.16, 0.3))), 0.25),
        "roll": (mix(tone(300, 900, 0.2, 0.8), 0.4 * noise(1800, 0.8, 0.2, 0.05)), 0.22),
        "checkpoint": (notes([659, 988], 0.08, 0.3), 0.35),
        "goal": (notes([523, 659, 784, 1047, 1319], 0.09, 0.45), 0.45),
        **things(),
    }
    for take, pitch in enumerate((1.0, 0.88), 1):
        sounds |= {f"footstep{surface}.{take}": (sound, 0.16) for surface, sound in contacts(pitch).items()}
    thud = tone(150, 55, 0.14)
    return sounds | {f"land{surface}": (mix(thud, sound), 0.5) for surface, sound in contacts(0.75).items()}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (sound, peak) in all_sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
