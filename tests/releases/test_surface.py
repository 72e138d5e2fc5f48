"""What a release has offered is still offered. More may be added, if it is optional."""

import os
import subprocess
import sys

import pytest

from tests.releases import surface
from tests.releases.archive import FOLDER, RELEASES, recorded, releases_with
from tests.releases.python_names import ORDERS, fault

each_release = pytest.mark.parametrize("release", RELEASES)


def check_kept(then, now):
    for path, was in then.items():
        assert path in now
        for key, value in was.items():
            if key == "choices":
                assert [one for one in value if one not in now[path][key]] == [], path
            elif key == "max_value" and value is not None:  # all that was taken still is
                assert now[path][key] >= value, path
            else:
                assert now[path][key] == value, (path, key)
    for path in now.keys() - then.keys():
        assert not (now[path].get("required") and path.rpartition(" ")[0] in then), path


@each_release
async def test_slash_commands_keep_their_options_and_choices(club, release):
    check_kept(recorded(release, "commands"), surface.slash_commands(club.env.bot))


@each_release
def test_the_croupier_command_keeps_its_flags(release):
    check_kept(recorded(release, "flags"), surface.flags())


@pytest.mark.parametrize("release", releases_with("environment"))
def test_the_environment_is_read_as_it_was(release):
    for then in recorded(release, "environment").values():
        assert then["read"].items() <= surface.settings_from(then["given"]).items()


@each_release
@pytest.mark.parametrize("order", ORDERS)
def test_functions_and_classes_keep_their_names_and_arguments(release, order):
    command = [sys.executable, "-m", "tests.releases.python_names", release, order]
    environment = os.environ | {"PYTHONPATH": str(FOLDER.parents[1])}
    assert subprocess.check_output(command, env=environment, text=True).splitlines() == []


@pytest.mark.parametrize(
    ("now", "then", "complaint"),
    [
        (os, ["owner"], "can no longer be called"),
        (property(), ["self"], "can no longer be called"),
        (os, None, "is now a module"),
        (lambda owner: None, [], "took [], and takes ['owner']"),
        (lambda member: None, ["owner"], "took ['owner'], and takes ['member']"),
        (lambda owner, page=0: None, ["owner"], None),
    ],
)
def test_a_name_that_has_become_something_else_is_noticed(now, then, complaint):
    assert fault(now, then) == complaint
