"""The prepared art in views/assets/table, which `make art` draws."""

from functools import cache, lru_cache, partial
from importlib import resources

from PIL import Image

from views.pictures.layout import HEIGHT, WIDTH, Box, Piece

FOLDER = resources.files("views") / "assets" / "table"
_LIGHT_STEP = 24  # lights come in few sizes, so that they can be kept


def _read(name: str) -> Image.Image:
    with (FOLDER / f"{name}.webp").open("rb") as file:
        image = Image.open(file)
        return image.convert(image.mode)  # lets go of the decoder and its buffers


@cache
def sprite(name: str, width: int, height: int) -> Image.Image:
    """Kept for good and shared by all threads: ask for fixed sizes, and never draw on it."""
    return _read(name).resize((width, height), Image.Resampling.LANCZOS)


def prop(name: str, box: Box) -> Piece:
    return Piece(box, partial(sprite, name, box.width, box.height))


def backdrop(name: str) -> Piece:
    return prop(name, Box(0, 0, WIDTH, HEIGHT))


@lru_cache(maxsize=12)
def _light(width: int, height: int) -> Image.Image:
    return sprite("light", 200, 200).resize((width, height), Image.Resampling.BILINEAR)


def light_under(box: Box) -> Piece:
    width = round((box.width * 1.4 + 70) / _LIGHT_STEP) * _LIGHT_STEP
    height = round((box.height * 1.3 + 60) / _LIGHT_STEP) * _LIGHT_STEP
    return Piece(box, partial(_light, width, height))
