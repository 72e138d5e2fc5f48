from pathlib import Path

from scripts.art import cards, chips, felts, markers, podium

FOLDER = Path(__file__).parents[2] / "views" / "assets" / "table"

for old in FOLDER.glob("*.webp"):
    old.unlink()
for module in (cards, chips, felts, markers, podium):
    for name, image in module.pieces().items():
        image.save(FOLDER / f"{name}.webp", quality=92, method=5)
