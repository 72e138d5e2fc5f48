import io

from PIL import Image, ImageChops, ImageStat

from scripts.draw_cards import deck
from views.deck import pictures


def test_the_shipped_pictures_are_what_the_script_draws():
    drawn = deck()
    assert {picture.name for picture in pictures()} == set(drawn)
    for picture in pictures():
        shipped = Image.open(io.BytesIO(picture.png)).convert("RGBA")
        assert shipped.size == (128, 128)
        assert len(picture.png) < 256 * 1024
        difference = ImageChops.difference(shipped, drawn[picture.name].convert("RGBA"))
        assert max(ImageStat.Stat(difference).mean) < 1, f"{picture.name}: run `make cards`"
