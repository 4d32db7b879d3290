"""Synthesises the character's sounds into sprites/sounds/.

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
        "checkpoint": (notes([659, 988], 0.08, 0.3), 0.35),
        "goal": (notes([523, 659, 784, 1047, 1319], 0.09, 0.45), 0.45),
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
