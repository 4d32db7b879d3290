"""The enemies: a beetle, a tortoise, a boar, a bat, and a stone serpent that spits fire."""

from PIL import Image, ImageDraw

from tools.worldart.motions import Figure, creature, pixels, shifted, sparkle
from tools.worldart.paint import EARTH, GOLD, INK, LEAF, METAL, PINK, RED, STONE, WATER, WOOD, canvas

VIOLET = ("#38245c", "#5f3a94", "#9160cf", "#c79bf2")
COLOURS = {
    **dict(zip("rRoO", RED, strict=True)),
    **dict(zip("vVuU", VIOLET, strict=True)),
    **dict(zip("abcde", WOOD, strict=True)),
    **dict(zip("123456", STONE[1:], strict=True)),
    **dict(zip("gGy", GOLD[1:], strict=False)),
    **{"k": INK, "w": "#ffffff", "m": METAL[1], "M": METAL[2], "p": PINK[2], "P": PINK[1], "t": WATER[2]},
}

BEETLE = """
...............y
....oooo......yG
..ooOOOooo....G.
.ooOwOoorro..GG.
.oOOooooorRMMMg.
oorrooooooRMwwM.
oorrooorroRMwkMM
RoooooorrRRMwkMM
RRRooooRRRRmMMMm
.rrRRRRRRrr.mmm.
"""
BOAR = """
.....a.a.a..c.......
...aaaaaaaaacp......
.aabbbbabbabcpc.....
abbcccbbbbbbcccc....
bbccccccccbcckkcc...
bbccccccccbccwEccw..
bbbccccccbbcccccdwpp
bbbbbcccbbbccccdwwpP
.bbbbbbbbbbbccwwwdPP
.abbbbbbbbaabbbbbb..
..aaaaaaaaa.aaaa....
"""
BAT = """
.u....u.
.Uu..uU.
.uuuuuu.
uuuuuuuu
uywuuywu
uykuuyku
VuuuuuuV
.VwkkwV.
.VVVVVV.
..VVVV..
..v..v..
"""
SERPENT = """
.G..G.........
.gG.gG........
..5555555.....
.566666655555.
5655544445566.
55554EEk455515
45555444555555
4455555wkkwkk.
444555kFFFFF..
344455kFFFFF..
334445wkkkwk..
33344455555554
23334444444443
GgGGgGGgGGgGG.
22333333333322
"""


def _legs(image: Image.Image, hips: tuple[int, ...], top: int, step: int, colour: str, width: int = 1) -> Image.Image:
    """Neighbouring legs swing opposite ways, behind the body."""
    legs, pen = canvas(*image.size)
    for index, x in enumerate(hips):
        phase = (step + 2 * index) % 4
        swing, lift = ((0, 0), (-1, 0), (0, 1), (1, 0))[phase]
        for dx in range(width):
            pen.line((x + dx, top, x + dx + swing, image.height - 1 - lift), colour)
    return Image.alpha_composite(legs, image)


def _beetle(step: int) -> Image.Image:
    return _legs(pixels(BEETLE, COLOURS, (18, 16), (1, 3 + step % 2)), (3, 7, 11), 12, step, METAL[2])


def _boar(step: int, angry: bool = False) -> Image.Image:
    body = pixels(BOAR, {**COLOURS, "E": RED[2] if angry else INK}, (24, 18), (2, 4 - (step % 2) * (1 + angry)))
    image = _legs(body, (4, 8, 13), 12, step, EARTH[3], 2)
    if angry:
        ImageDraw.Draw(image).line((21, 1, 21, 3), RED[3])
        ImageDraw.Draw(image).point((21, 5), RED[3])
    return image


def _bat(step: int) -> Image.Image:
    image, pen = canvas(28, 20)
    tip = (-7, -3, 3, 6, 2, -4)[step]
    for root, side in ((11, -1), (16, 1)):
        wrist, end = (root + 5 * side, 7 + tip * 0.7), (root + 10 * side, 9 + tip)
        hem = (root + 7 * side, 10 + tip * 0.7), (root + 6 * side, 13 + tip * 0.6), (root + 3 * side, 11 + tip * 0.3)
        pen.polygon(((root, 9), wrist, end, *hem, (root, 13)), VIOLET[1])
        pen.line((wrist, hem[1]), PINK[0])
        pen.line(((root, 9), wrist, end), VIOLET[3])
    return Image.alpha_composite(image, pixels(BAT, COLOURS, (28, 20), (10, 4 + (tip < 0))))


def _tortoise(step: int) -> Image.Image:
    """Its shell is flat and paved, to say that it can be stood on."""
    image, pen = canvas(44, 20)
    nod = step // 2
    pen.rectangle((33, 10, 37, 14), LEAF[3])
    pen.rounded_rectangle((35, 6 + nod, 42, 12 + nod), 2, LEAF[4])
    pen.line((39, 11 + nod, 42, 11 + nod), LEAF[2])
    pen.rectangle((39, 8 + nod, 39, 9 + nod), INK)
    pen.polygon(((2, 14), (6, 11), (6, 14)), LEAF[3])
    pen.polygon(((7, 2), (34, 2), (36, 6), (36, 13), (5, 13), (5, 6)), STONE[2])
    for x in range(7, 34, 7):
        pen.rectangle((x, 3, x + 5, 7), STONE[4])
        pen.line((x, 3, x + 5, 3), STONE[5])
        pen.point((x + 2, 5), WATER[2])
    for x in range(6, 34, 6):
        pen.rectangle((x, 9, x + 4, 12), STONE[3])
    pen.line((7, 2, 34, 2), STONE[6])
    pen.rectangle((5, 13, 36, 14), GOLD[1])
    pen.line((5, 13, 36, 13), GOLD[2])
    return _legs(image, (8, 14, 24, 30), 14, step, LEAF[3], 4)


def _serpent(glow: int, recoil: int = 0) -> Image.Image:
    heat = {"E": (WATER[2], RED[2], GOLD[4])[glow], "F": (STONE[0], RED[1], GOLD[2])[glow]}
    return shifted(pixels(SERPENT, {**COLOURS, **heat}, (16, 16), (1, 1)), -recoil, 0)


def _fireball(step: int) -> Image.Image:
    image, pen = canvas(20, 10)
    pen.polygon(((9, 1), (1 + step % 2 * 2, (3, 5, 6)[step]), (9, 8)), RED[2])
    pen.ellipse((6, 1, 13, 8), RED[2], RED[0])
    pen.polygon(((9, 3), (4, 4 + step % 2), (9, 6)), GOLD[2])
    pen.ellipse((7, 2, 12, 7), GOLD[2])
    pen.ellipse((9, 3, 12, 6), GOLD[4])
    return image


def creatures() -> dict[str, Figure]:
    """Each by the name of its rule, and the tortoise for a walker that can be ridden."""
    steps = range(4)
    return {
        "walker": creature({"idle": ([_beetle(0)], 100), "walk": ([*map(_beetle, steps)], 110)}, (2, 4, 16, 16)),
        "tortoise": creature({"idle": ([_tortoise(0)], 100), "walk": ([*map(_tortoise, steps)], 170)}, (5, 2, 39, 20)),
        "chaser": creature(
            {
                "idle": ([_boar(0)], 100),
                "walk": ([*map(_boar, steps)], 130),
                "run": ([_boar(step, angry=True) for step in steps], 65),
            },
            (3, 4, 21, 18),
        ),
        "flyer": creature({"idle": ([*map(_bat, range(6))], 70)}, (7, 5, 21, 15), "float"),
        "turret": creature(
            {
                "idle": ([_serpent(0)], 100),
                "aim": ([_serpent(1), _serpent(2)], 70),
                "fire": ([_serpent(2, recoil=1)], 100),
            },
            (0, 0, 16, 16),
        ),
        "shot": Figure({"idle": ([*map(_fireball, range(3))], 60), "vanish": sparkle(RED)}, (7, 2, 13, 8), "float"),
    }
