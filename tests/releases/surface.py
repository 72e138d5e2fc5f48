"""What the present code offers: its commands, flags, environment and Python names."""

import argparse
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import settings
from cli.main import _parser
from tests.releases.python_names import arguments

# As docs/python-api.md lists them.
ENGINES = "blackjack madness baccarat twenty_one arena round rulebook shuffle cards chips"
OTHER_NAMES = {
    "bot": ["create_bot"],
    "settings": ["Settings", "Settings.load", "Settings.check_token", "BadSettings"],
    "games": ["GAMES"],
    "games.record": ["replay", "answer", "receipt", "BadRecord"],
}

EXAMPLE_ENVIRONMENT = {
    "DISCORD_TOKEN": "not.a.token",
    "DATABASE_URL": "elsewhere/chips.db",
    "SHARD_COUNT": "4",
    "SHARD_IDS": "1,3",
    "HTTP_ADDRESS": "127.0.0.1:8080",
    "VERIFIER_URL": "https://example.org/verify.html",
    "PICTURES": "off",
    "PRIVACY_URL": "https://example.org/privacy",
    "SUPPORT_URL": "https://example.org/support",
}


def _public_names(module):
    """Those that it defines itself, with the members of its classes."""
    source = inspect.getsource(module)
    for name, value in vars(module).items():
        defined = re.search(rf"^((async )?def |class |(\w+, )*){name}\b ?[(:=,]", source, re.M)
        if defined and not name.startswith("_"):
            yield name
            if inspect.isclass(value) and value.__module__ == module.__name__:
                yield from (f"{name}.{one}" for one in vars(value) if not one.startswith("_"))


def _takes(module, name):
    """Its arguments, or None if it is not a function or a class of the module's own."""
    found = module
    for part in name.split("."):
        found = getattr(found, part)
    is_code = inspect.isroutine(found) or inspect.isclass(found)
    is_own = getattr(found, "__module__", None) == module.__name__
    return arguments(found) if is_code and is_own else None


def python_api():
    names = dict(OTHER_NAMES)
    for engine in ENGINES.split():
        names[f"games.{engine}"] = _public_names(import_module(f"games.{engine}"))
    return {
        f"{module}:{name}": _takes(import_module(module), name)
        for module, in_module in names.items()
        for name in in_module
    }


def flags():
    (commands,) = (a for a in _parser()._actions if isinstance(a, argparse._SubParsersAction))
    return {
        f"{name} {' '.join(option.option_strings) or option.dest}": {
            "required": option.required,
            "takes": option.nargs,
            "choices": list(option.choices or ()),
        }
        for name, command in commands.choices.items()
        for option in command._actions
    }


def slash_commands(bot):
    """Each command and option by its path, without the words that describe it."""

    def flatten(node, path):
        unworded = ("description", "description_localizations", "options", "name")
        yield path, {key: value for key, value in node.items() if key not in unworded}
        for option in node.get("options", ()):
            yield from flatten(option, f"{path} {option['name']}")

    tops = (command.to_dict(bot.tree) for command in bot.tree.get_commands())
    return json.loads(json.dumps(dict(one for top in tops for one in flatten(top, top["name"]))))


def settings_from(environ):
    loaded = settings.Settings.load(environ, file=Path("no such file"))
    return json.loads(json.dumps(vars(loaded), default=str))


def environment():
    """What the settings are with nothing given, and with all of them given."""
    assert set(EXAMPLE_ENVIRONMENT) == set(settings.NAMES)
    cases = {"empty": {}, "full": EXAMPLE_ENVIRONMENT}
    return {name: {"given": given, "read": settings_from(given)} for name, given in cases.items()}
