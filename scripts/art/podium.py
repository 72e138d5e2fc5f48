"""The stage, and a step and a cup in gold, silver and bronze."""

import random

from PIL import Image

from scripts import glyphs
from scripts.art.canvas import Canvas, across, downward, ellipse, mix, placed, rounded
from scripts.art.felts import INDIGO, cloth
from scripts.glyphs import Path, curve, mirrored
from views.pictures.layout import HEIGHT, WIDTH
from views.pictures.podium import FLOOR, STEP_HEIGHTS, STEP_TOP, STEP_WIDTH

# The highlight, the metal itself, and its shade.
METALS = {
    1: ("#fff3bd", "#f5c542", "#a87412"),
    2: ("#ffffff", "#c6ccd8", "#737b8c"),
    3: ("#ffd9b0", "#d68e52", "#84481c"),
}
_CONFETTI = ("#f5c542", "#fff3bd", "#f5c542", "#ff6b81", "#6fb1ff", "#5fe0a0")


def _stage() -> Image.Image:
    canvas, chance = Canvas(WIDTH, HEIGHT, scale=2), random.Random(5)
    for angle in range(0, 360, 20):
        canvas.fill(placed([(0, 0), (600, -48), (600, 48)], 400, 170, degrees=angle), "#ffffff0b")
    canvas.fill(ellipse(400, 160, 150, 130), "#ffd97070", blur=55)
    for _ in range(70):
        x, y = chance.uniform(0, WIDTH), 330 * chance.random() ** 1.6
        paper = placed(
            rounded(-6, -3, 6, 3), x, y, chance.uniform(0.6, 1.2), chance.uniform(0, 180)
        )
        canvas.fill(paper, chance.choice(_CONFETTI) + "c0")
    canvas.fill(rounded(0, FLOOR - 34, WIDTH, HEIGHT), downward("#0a0820", "#241c52", "#120e30"))
    canvas.fill(rounded(0, FLOOR - 35, WIDTH, FLOOR - 33), "#f2cd7260")
    stage = cloth(INDIGO)
    stage.alpha_composite(canvas.finished())
    return stage.convert("RGB")


def _step(place: int) -> Image.Image:
    light, metal, dark = METALS[place]
    width, height = STEP_WIDTH, STEP_HEIGHTS[place]
    canvas = Canvas(width, height)
    top: Path = [(14, 0), (width - 14, 0), (width, STEP_TOP), (0, STEP_TOP)]
    canvas.fill(top, downward(dark, mix(metal, dark, 0.2)))
    front = downward(mix(light, metal, 0.4), metal, mix(metal, dark, 0.45))
    canvas.fill(rounded(0, STEP_TOP, width, height), front)
    sheen = across("#00000038", "#00000000", "#00000000", "#00000000", "#00000048")
    canvas.fill(rounded(0, STEP_TOP, width, height), sheen)
    canvas.fill(rounded(0, STEP_TOP, width, STEP_TOP + 3), light)
    canvas.fill(rounded(0, height - 5, width, height), dark)
    return canvas.finished()


def _cup(place: int) -> Image.Image:
    light, metal, dark = METALS[place]
    polished = across(dark, metal, light, metal, metal, mix(metal, dark, 0.6), dark)
    canvas = Canvas(200, 240)
    for side in (-1, 1):
        handle = curve((54, 34), (112, 14), (104, 104), (34, 116))
        canvas.stroke([(100 + side * x, y) for x, y in handle], downward(light, metal, dark), 9)
    bowl = curve((62, 14), (64, 90), (48, 128), (12, 144))
    stem = curve((12, 144), (4, 170), (10, 188), (38, 198))
    canvas.fill(placed(mirrored([(0, 14), *bowl, *stem, (0, 198)]), 100, 0), polished)
    canvas.fill(ellipse(100, 152, 19, 6), polished)
    canvas.fill(ellipse(100, 14, 66, 11), light)
    canvas.fill(ellipse(100, 14, 59, 7), across(mix(dark, "#000000", 0.3), dark, metal))
    for shape in glyphs.SUITS["S"]:
        canvas.fill(placed(shape, 100, 74, 0.52), dark)
    canvas.fill(rounded(52, 196, 148, 238, 5), across("#1c0d05", "#5a2b0f", "#3a1a0a", "#1c0d05"))
    canvas.fill(rounded(72, 208, 128, 226, 2), polished)
    return canvas.finished()


def pieces() -> dict[str, Image.Image]:
    steps = {f"step-{place}": _step(place) for place in METALS}
    cups = {f"cup-{place}": _cup(place) for place in METALS}
    return {"stage": _stage()} | steps | cups
