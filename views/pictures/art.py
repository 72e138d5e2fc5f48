"""The prepared art in views/assets/table, which `make art` draws."""

from functools import cache, partial
from importlib import resources

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile  # Image.open would load every other format too

from views.pictures.layout import HEIGHT, WIDTH, Box, Piece

FOLDER = resources.files("views") / "assets" / "table"


def _read(name: str) -> Image.Image:
    with (FOLDER / f"{name}.webp").open("rb") as file:
        image = WebPImageFile(file)
        return image.convert(image.mode)  # lets go of the decoder and its buffers


@cache
def sprite(name: str, width: int, height: int) -> Image.Image:
    """Kept for good and shared by all threads: ask for fixed sizes, and never draw on it."""
    return _read(name).resize((width, height), Image.Resampling.LANCZOS)


def prop(name: str, box: Box) -> Piece:
    return Piece(box, partial(sprite, name, box.width, box.height))


def backdrop(name: str) -> Piece:
    return prop(name, Box(0, 0, WIDTH, HEIGHT))
