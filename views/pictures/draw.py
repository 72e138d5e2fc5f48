"""A scene as the bytes of a picture."""

import io

from PIL import Image, ImageDraw, ImageFont

from games.chips import two_decimals
from views.pictures.scene import BaccaratScene, HandScene, PodiumScene, Scene

EXTENSION = "jpg"


def _line(hand: HandScene) -> str:
    cards = " ".join(str(face.card or "??") for face in hand.cards)
    return f"{cards}  {hand.total}"


def _lines(scene: Scene) -> list[str]:
    if isinstance(scene, PodiumScene):
        return [f"{place}  {two_decimals(prize)}" for place, prize in scene.places]
    if isinstance(scene, BaccaratScene):
        stakes = "  ".join(two_decimals(spot.stake) for spot in scene.spots)
        return [_line(scene.player), _line(scene.banker), stakes]
    return [_line(scene.dealer), *(" | ".join(map(_line, seat)) for seat in scene.seats)]


def picture(scene: Scene) -> bytes:
    """Equal scenes give equal bytes. Any thread may call it."""
    image = Image.new("RGB", (800, 450), "#14613f")
    text = "\n".join(_lines(scene))
    ImageDraw.Draw(image).text((24, 16), text, "white", ImageFont.load_default(42))
    file = io.BytesIO()
    image.save(file, "JPEG")
    return file.getvalue()
