from collections import Counter

from casino.house_rules import SETTINGS, Part
from tests.recipes.project import Project
from views.admin.setting_words import PARTS, WORDS

DECLARATIONS = """
    most_tables: Annotated[int, Part.LIMITS, Count(1, 2_000)] = 3
    tips: Annotated[bool, Part.REGULARS, Switch()] = True
    regular_role: Annotated[int | None, Part.REGULARS, Role(granted=True)] = None
    results: Annotated[int | None, Part.REGULARS, Channel()] = None"""
THEIR_WORDS = """
    "most_tables": Words(marktr("Most tables at once"), marktr("In the whole server.")),
    "tips": Words(marktr("May the dealer be tipped?")),
    "regular_role": Words(marktr("Role for regulars")),
    "results": Words(marktr("Channel for results")),"""
A_PART = """
    REGULARS = auto()"""
ITS_WORDS = """
    Part.REGULARS: PartWords(marktr("Regulars")),"""


def test_a_setting_is_one_declaration_and_its_words(tmp_path):
    project = Project(tmp_path)
    project.insert("casino/house_rules.py", DECLARATIONS, after="    season: int = 1")
    project.insert("views/admin/setting_words.py", THEIR_WORDS, after="\nWORDS = {")
    project.insert("casino/house_rules.py", A_PART, after="    EXTRAS = auto()")
    project.insert("views/admin/setting_words.py", ITS_WORDS, after="\nPARTS = {")
    project.python("-m", "pytest", "-q", "tests/recipes/with_new_settings.py")


def test_every_setting_and_part_has_its_words():
    assert WORDS.keys() == SETTINGS.keys()
    assert PARTS.keys() == set(Part)


def test_every_part_fits_a_form():
    boxes = Counter(setting.part for setting in SETTINGS.values())
    assert [part for part in Part if not 1 <= boxes[part] <= 5] == []
