"""Bakes the monkey into sprites/monkey.png and monkey.json, in the format that Aseprite exports.

python tools/monkey/make_sheet.py [--contact-sheet FILE.png [CLIP...]]
"""

import argparse
import json
from pathlib import Path

from clips import Clip, all_clips
from PIL import Image, ImageDraw
from rig import PIVOT, SIZE

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
SHEET_WIDTH = 384
BOX = (12, 24)  # the standing collision box that the monkey is drawn around


def rectangle(x: int, y: int, w: int, h: int) -> dict[str, int]:
    return {"x": x, "y": y, "w": w, "h": h}


def bake(clips: dict[str, Clip]) -> tuple[Image.Image, dict]:
    """Trims the frames and packs them in rows; equal frames share a place."""
    sheet = Image.new("RGBA", (SHEET_WIDTH, 2048))
    frames, tags, places = [], [], {}
    x = y = bottom = 0
    for name, clip in clips.items():
        tag = {"name": name, "from": len(frames), "to": len(frames) + len(clip.frames) - 1, "direction": "forward"}
        tags.append(
            tag | ({"repeat": "1"} if clip.once else {}) | ({"data": f"stride={clip.stride}"} if clip.stride else {})
        )
        for number, (image, duration) in enumerate(zip(clip.frames, clip.durations, strict=True)):
            bounds = image.getbbox()
            art = image.crop(bounds)
            key = art.size, art.tobytes()
            if key not in places:
                if x + art.width > SHEET_WIDTH:
                    x, y = 0, bottom + 1
                places[key] = x, y
                sheet.paste(art, (x, y))
                x, bottom = x + art.width + 1, max(bottom, y + art.height)
            frames.append(
                {
                    "filename": f"{name} {number}",
                    "frame": rectangle(*places[key], *art.size),
                    "rotated": False,
                    "trimmed": True,
                    "spriteSourceSize": rectangle(*bounds[:2], *art.size),
                    "sourceSize": {"w": SIZE[0], "h": SIZE[1]},
                    "duration": duration,
                }
            )
    body = {
        "frame": 0,
        "bounds": rectangle(PIVOT[0] - BOX[0] // 2, PIVOT[1] - BOX[1], *BOX),
        "pivot": {"x": BOX[0] // 2, "y": BOX[1]},
    }
    meta = {
        "app": "tools/monkey/make_sheet.py",
        "image": "monkey.png",
        "format": "RGBA8888",
        "size": {"w": SHEET_WIDTH, "h": bottom},
        "scale": "1",
        "frameTags": tags,
        "slices": [{"name": "body", "keys": [body]}],
    }
    return sheet.crop((0, 0, SHEET_WIDTH, bottom)), {"frames": frames, "meta": meta}


def contact_sheet(clips: dict[str, Clip], zoom: int = 4, columns: int = 10) -> Image.Image:
    """The clips frame by frame, each frame over its collision box."""
    width, height = 50, 40
    cells = [(name if n == 0 else "", image) for name, clip in clips.items() for n, image in enumerate(clip.frames)]
    sheet = Image.new("RGB", (columns * width * zoom, -(-len(cells) // columns) * height * zoom), "#3f7068")
    pen = ImageDraw.Draw(sheet)
    for index, (label, image) in enumerate(cells):
        left, top = index % columns * width * zoom, index // columns * height * zoom
        x, y = left + 21 * zoom, top + 34 * zoom
        pen.rectangle((x - BOX[0] // 2 * zoom, y - BOX[1] * zoom, x + BOX[0] // 2 * zoom - 1, y), "#4b8077")
        pen.rectangle((left, y, left + width * zoom, y + 2 * zoom), "#6aa84a")
        large = image.resize((SIZE[0] * zoom, SIZE[1] * zoom), Image.Resampling.NEAREST)
        sheet.paste(large, (x - PIVOT[0] * zoom, y - PIVOT[1] * zoom), large)
        pen.text((left + 4, top + 2), label, font_size=14)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contact-sheet", type=Path, help="draw the clips enlarged into this file, and bake nothing")
    parser.add_argument("--output", type=Path, default=SPRITES, help="the folder to bake into")
    parser.add_argument("clips", nargs="*", help="the clips to show (default: all)")
    arguments, clips = parser.parse_args(), all_clips()
    if arguments.contact_sheet:
        contact_sheet({name: clips[name] for name in arguments.clips or clips}).save(arguments.contact_sheet)
        return
    sheet, document = bake(clips)
    sheet.save(arguments.output / "monkey.png", optimize=True)
    frames = ",\n".join(json.dumps(frame) for frame in document["frames"])
    (arguments.output / "monkey.json").write_text(
        f'{{"frames": [\n{frames}\n],\n"meta": {json.dumps(document["meta"], indent=1)}}}\n'
    )


if __name__ == "__main__":
    main()
