"""What a release has offered is still offered. More may be added, if it is optional."""

from functools import reduce
from importlib import import_module

import pytest

from tests.releases import surface
from tests.releases.archive import RELEASES, recorded, releases_with

each_release = pytest.mark.parametrize("release", RELEASES)


def check_kept(then, now):
    for path, was in then.items():
        assert path in now
        for key, value in was.items():
            if key == "choices":
                assert [one for one in value if one not in now[path][key]] == [], path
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


def still_takes(then, now):
    """Whether every call that was good is good still."""
    for at, name in enumerate(then):
        if name.startswith(("...", "_")):  # from here on they were given by position alone
            return still_takes(then[:at], now[:at]) and len(now) > at
    kept = {name.removesuffix("=") for name in then}

    def by_position(names):
        return [name.removesuffix("=") for name in names if not name.startswith("*")]

    return (
        by_position(now)[: len(by_position(then))] == by_position(then)
        and all(name in now or f"{name}=" in now for name in then)
        and all(name in kept or name.endswith("=") for name in now)
    )


def attribute(owner, name):
    return getattr(owner, "__dataclass_fields__", {}).get(name) or getattr(owner, name)


@each_release
def test_functions_and_classes_keep_their_names_and_arguments(release):
    broken = {}
    for path, then in recorded(release, "python").items():
        module, name = path.split(":")
        try:
            found = reduce(attribute, name.split("."), import_module(module))
        except (ImportError, AttributeError) as error:
            broken[path] = error
            continue
        now = then and surface.arguments(found)  # None for what is built in
        if now is not None and not still_takes(then, now):
            broken[path] = then, now
    assert not broken, "\n".join(map(str, broken.items()))
