"""Keeps the Python names of release 0.1.0 working. The project's own code uses none of them."""

import inspect
import sys
from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# By the package that they are now in: `old`, or `old>new` if the module's own name has changed.
_MOVED = {
    "casino": "door>admission traces>erased_members",
    "casino.admin": "admin>moderation configure",
    "casino.economy": "history privacy seasons standings wallet",
    "casino.importing": "balance_files balance_rows moving>balances",
    "casino.play": "bets coaching fairness grading rounds sittings>table_store slips solo "
    "table_flow tables",
    "casino.tournaments": "entrants hosting live>live_table pools prizes stacks>progress stages "
    "terms times",
    "casino.upkeep": "audit backups servers",
    "cli": "moving>importing",
    "cli.demo": "demo>server loudspeaker",
    "cogs.admin": "admin>moderation casino>group configure moving>importing servers",
    "cogs.core": "channels easel>live_message emojis options permissions pit>services proposals "
    "registration reply roles throttle",
    "cogs.economy": "privacy seasons standings wallet",
    "cogs.play": "coach fair slip solo tables",
    "cogs.tournaments": "host tournaments>events",
    "cogs.voice": "booth>voice_session patter>speech_queue voice>commands",
    "storage.backends": "backups copying lock postgres sqlite sqlite_turns>sqlite_queue",
    "storage.economy": "seasons skill standings",
    "storage.tournaments": "tournaments",
    "views.admin": "admin>moderation house_rules moving>importing",
    "views.economy": "privacy standings wallet",
    "views.play": "baccarat blackjack coach deck fair game madness moves roads slip solo table "
    "twenty_one",
    "views.tournaments": "tournaments>events",
}
MODULES = {
    f"{package.partition('.')[0]}.{old}": f"{package}.{new or old}"
    for package, moves in _MOVED.items()
    for old, _, new in (move.partition(">") for move in moves.split())
} | {"casino.import_report": "views.admin.import_report"}


def _now_in(module: str, names: str) -> str:
    return " ".join(f"{name}>{module}:" for name in names.split())


# By today's module: `old>new`. A new name with a colon is in another module, and one with none
# after it is unchanged there. `Class.old>new` is an attribute. Some have only arguments to adapt.
NAMES = {
    "bot": "Croupier.pit>services PERMISSIONS>cogs.core.permissions: Discreet>cogs.process.logs:",
    "views.tournaments.events": "FORMATS>views.tournaments.terms: "
    + _now_in("views.tournaments.replies", "joined left not_open drafted ask_cancel disqualified"),
    "views.admin.moderation": "log>views.admin.log:",
    "cogs.admin.setup": "",
    "cogs.tournaments.host": "HOST>cogs.core.permissions:",
    "casino.admin.moderation": "check_reason>casino.house: LONGEST_REASON>casino.house:",
    "casino.economy.privacy": "TRACE_DAYS>HASH_KEPT_DAYS",
    "casino.economy.wallet": "welcome>casino.members:",
    "casino.importing.balance_files": "MAX_ROWS>casino.importing.found: "
    "Figure>casino.importing.found: Raw>casino.importing.found:",
    "casino.play.grading": "grade>old_names:_grade",
    "casino.play.solo": "Place>SoloTable place_key>table_key place_at>table_of "
    "SoloTable.entry>progress",
    "casino.play.table_flow": "Sitting>TableFlow",
    "casino.refusals": "CannotImport.reason>old_names:_import_reason",
    "casino.tournaments.entrants": "Step>EntrantChange",
    "casino.tournaments.live_table": "LiveSitting>LiveTableFlow",
    "casino.tournaments.progress": "Entry>EntrantProgress entry>of",
    "cogs": "all_cogs>cogs.features: FEATURES>cogs.features:",
    "cogs.admin.importing": "MovingCommands>ImportCommands",
    "cogs.baccarat": "",
    "cogs.economy.standings": "ROLL_CALL_SECONDS>cogs.core.membership:SCREEN_SECONDS",
    "cogs.guide": "",
    "cogs.core.live_message": "Easel>LiveMessage Studio>LiveMessages Picture>Snapshot E>M "
    "LiveMessage.pit>services LiveMessages.pit>services LiveMessages.easel>message "
    "LiveMessages.wait_turn>wait_to_edit",
    "cogs.core.services": "Pit>Services PitCog>BaseCog Handler>cogs.core.dispatch: "
    "Services.studio>live_messages Services.booths>voice_sessions BaseCog.pit>services",
    "cogs.play.solo": "",
    "cogs.play.tables": "TableEasel>TableMessage TableMessage.picture>snapshot",
    "cogs.voice.speech_queue": "Patter>SpeechQueue",
    "cogs.voice.voice_session": "Booth>VoiceSession Beat>Following VoiceSession.beat>following",
    "games.baccarat": "Reason>CoupVerdict",
    "games.madness": "MadReason>MadnessVerdict",
    "games.twenty_one": "Reason>Verdict",
    "storage.backends.postgres": "translate>storage.backends.postgres_sql: "
    "_numbered>storage.backends.postgres_sql:",
    "storage.backends.sqlite_queue": "Turn>SQLiteTransaction Turns>TransactionQueue "
    "TURNS_A_COMMIT>MOST_A_COMMIT Connection>sqlite3: WRITES_A_TRIP>old_names:_UNBATCHED "
    "Write>builtins:tuple SQLiteTransaction.flush>old_names:_flush",
    "storage.database": "Clock>TimeSource marks>placeholders",
    "storage.deadlines": "Kind.TRACE>ERASED_MEMBER",
    "storage.tournaments.tournaments": "Stage>Status "
    + _now_in(
        "storage.tournaments.roster",
        "entrants entrant headcount rank save_entrants remove_entrant count_round "
        "add_title titles Entrant",
    ),
    "storage.imports": "stage>add_rows",
    "storage.privacy": "Trace>ErasedMember put_trace>put_erased find_trace>find_erased "
    "drop_trace>drop_erased drop_spent_traces>drop_expired",
    "storage.servers": "TABLES>storage.schema:",
    "views.play.deck": "Mark>Highlight Picture>EmojiImage pictures>emoji_images",
    "views.screen": "ANYONE>views.routes: action>old_names:_action",
}

# An argument's old name, by its name today and a word of its type.
KEYWORDS = {
    ("erased", "ErasedMember"): "trace",
    ("flaw", "ImportFlaw"): "reason",
    ("following", "Following"): "beat",
    ("highlight", "Highlight"): "mark",
    ("live_messages", "LiveMessages"): "studio",
    ("progress", "Progress"): "entry",
    ("services", "S"): "pit",
    ("snapshot", "Snapshot"): "picture",
    ("state", "TableState"): "sitting",
    ("table", "SoloTable"): "place",
}

_UNBATCHED = 1


def _action(name: str, owner: int, *details: object) -> str:
    return ":".join(map(str, (name, owner, *details)))


async def _grade(tx: Any, game: Any, stored: Any) -> None:
    play = _find("casino.play.rounds:replay")(_find("games.rulebook:Rulebook")(game), stored)
    settled = _find("casino.settlement:Settled")(stored, play)
    if _find("casino.play.grading:is_graded")(settled):
        await _find("casino.play.grading:grade_round")(tx, settled)


async def _flush(self: Any) -> None:
    self.check()


_import_reason = property(lambda refusal: _find("views.refusals:import_refusal")(refusal))


def _find(path: str) -> Any:
    module, name = path.split(":")
    return getattr(import_module(module), name)


def _alias(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, to: setattr(self, name, to))


def add_to(name: str) -> None:
    """Give a module that has just been loaded its old names."""
    module, renamed = sys.modules[name], {}
    package = name in MODULES  # a module that is now a package
    for old, new in (pair.split(">") for pair in NAMES.get(name, "").split()):
        owner, _, attribute = old.rpartition(".")
        if not owner:
            renamed[old] = f"{name}:{new}" if ":" not in new else new + old * new.endswith(":")
            continue
        cls = getattr(module, owner)
        value = _find(new) if ":" in new else getattr(cls, new, None)
        if inspect.isfunction(value):
            value = _with_old_arguments(value)
        elif isinstance(value, cls):  # an enum's member
            setattr(cls, attribute, value)
            cls._member_map_[attribute] = value
            continue
        elif not isinstance(value, property):
            value = _alias(new)
        setattr(cls, attribute, value)

    def __getattr__(old: str) -> Any:
        if old == "__all__":
            held = {*vars(module), *renamed, *(dir(_adapted(MODULES[name])) if package else ())}
            return sorted(one for one in held if not one.startswith("_"))
        if old in renamed:
            return getattr(_adapted(renamed[old].partition(":")[0]), renamed[old].partition(":")[2])
        if f"{name}.{old}" in MODULES:
            return import_module(f"{name}.{old}")
        if package and not old.startswith("__") and not _is_module(name, old):
            return getattr(_adapted(MODULES[name]), old)
        raise AttributeError(f"module {name!r} has no attribute {old!r}")

    vars(module)["__getattr__"] = __getattr__
    # A module that has moved is left alone, but for constructors, which others inherit.
    _adapt(module, only="__init__" if name in MODULES.values() else "")


def _is_module(package: str, name: str) -> bool:
    return PathFinder.find_spec(f"{package}.{name}", sys.modules[package].__path__) is not None


@cache
def _adapted(name: str) -> ModuleType:
    module = import_module(name)
    _adapt(module)
    return module


def _adapt(module: ModuleType, only: str = "") -> None:
    """Let its functions and methods take their old arguments too."""
    classes = [value for value in vars(module).values() if inspect.isclass(value)]
    for holder in (module, *(cls for cls in classes if cls.__module__ == module.__name__)):
        for key, value in list(vars(holder).items()):
            ours = inspect.isfunction(value) and value.__module__ == module.__name__
            if ours and only in ("", key) and not hasattr(value, "__signature__"):
                setattr(holder, key, _with_old_arguments(value))


def _with_old_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    types = function.__annotations__
    new = {old: name for (name, kind), old in KEYWORDS.items() if kind in str(types.get(name))}
    route = types.get("route") if "reply" in types else None
    if not new and not route:
        return function
    signature, old = inspect.signature(function), {name: old for old, name in new.items()}
    takes = [one.replace(name=old.get(one.name, one.name)) for one in signature.parameters.values()]
    if route:  # a handler took the details of a button's id one by one, and as text
        takes[-1:] = inspect.signature(route).parameters.values()

    @wraps(function)
    def adapted(*args: Any, **named: Any) -> Any:
        if route and "route" not in named and not isinstance(args[-1], route):
            cog, reply, *details = inspect.Signature(takes).bind(*args, **named).args
            return function(cog, reply, route.parse([one for one in details if one is not None]))
        return function(*args, **{new.get(name, name): value for name, value in named.items()})

    vars(adapted)["__signature__"] = signature.replace(parameters=takes)
    return adapted


class _Finder(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if "." not in name or (name not in MODULES and name not in NAMES):
            return None
        real = PathFinder.find_spec(name, path)
        if real is None or real.loader is None:
            return ModuleSpec(name, self)
        load = real.loader.exec_module

        def load_and_add(module: ModuleType) -> None:
            load(module)
            add_to(name)

        real.loader.exec_module = load_and_add  # type: ignore[method-assign]
        return real

    def exec_module(self, module: ModuleType) -> None:
        """The old path is the same module, so that a patch through either is seen by both."""
        sys.modules[module.__name__] = _adapted(MODULES[module.__name__])


# First, or an editable install's finder would load a second copy of a module.
sys.meta_path.insert(0, _Finder())
