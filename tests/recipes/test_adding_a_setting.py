from collections import Counter

from casino.house_rules import SETTINGS, Section
from tests.recipes.project import Project
from views.admin.setting_words import PARTS, SECTIONS, WORDS, Part

DECLARATIONS = """
    most_tables: Annotated[int, Section.LIMITS, Count(1, 2_000)] = 3
    tips: Annotated[bool, Section.REGULARS, Switch()] = True
    regular_role: Annotated[int | None, Section.REGULARS, Role(granted=True)] = None
    results: Annotated[int | None, Section.REGULARS, Channel()] = None"""
THEIR_WORDS = """
    "most_tables": Words(marktr("Most tables at once"), marktr("In the whole server.")),
    "tips": Words(marktr("Tips")),
    "regular_role": Words(marktr("Role for regulars")),
    "results": Words(marktr("Channel for results")),"""
A_SECTION = """
    REGULARS = auto()"""
ITS_WORDS = """
    Section.REGULARS: SectionWords(Part.ACCESS, marktr("Regulars")),"""


def test_a_setting_is_one_declaration_and_its_words(tmp_path):
    project = Project(tmp_path)
    project.insert("casino/house_rules.py", DECLARATIONS, after="    season: int = 1")
    project.insert("views/admin/setting_words.py", THEIR_WORDS, after="\nWORDS = {")
    project.insert("casino/house_rules.py", A_SECTION, after="    EXTRAS = auto()")
    project.insert("views/admin/setting_words.py", ITS_WORDS, after="\nSECTIONS = {")
    project.python("-m", "pytest", "-q", "tests/recipes/with_new_settings.py")


def test_every_setting_and_part_has_its_words():
    assert WORDS.keys() == SETTINGS.keys()
    assert SECTIONS.keys() == set(Section)
    assert PARTS.keys() == set(Part) == {words.part for words in SECTIONS.values()}


def test_every_section_fits_a_form():
    boxes = Counter(setting.section for setting in SETTINGS.values())
    assert [section for section in Section if not 1 <= boxes[section] <= 5] == []
