from tests.recipes.project import Project

LAYOUT = """
def _marathon(terms: Terms) -> list[Stage]:
    semifinal = ArenaStage(rounds=terms.final_rounds, places=2 * terms.finalists)
    return [open_play(terms), semifinal, final(terms)]

"""
ENTRY = (
    '    Format.MARATHON: Layout(_marathon, OPEN_PLAY_OPTIONS | {"finalists", "final_rounds"}),\n'
)


def test_open_play_then_an_arena_then_a_table_is_added_by_the_recipe(tmp_path):
    project, formats = Project(tmp_path), "casino/tournaments/formats.py"
    name = "    MARATHON = auto()\n"
    project.insert("storage/tournaments/tournaments.py", name, after="class Format(StrEnum):\n")
    project.insert(formats, LAYOUT, after="    return [open_play(terms)]\n\n")
    project.insert(formats, ENTRY, after="LAYOUTS: dict[str, Layout] = {\n")
    label = '    Format.MARATHON: marktr("Marathon"),\n'
    project.insert("views/tournaments/terms.py", label, after="FORMATS: dict[str, str] = {\n")
    project.python("-m", "pytest", "-q", "tests/recipes/with_a_marathon.py")
