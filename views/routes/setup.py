"""Routes of the house rules."""

from views.routes.route import Route


class SetupForm(Route, name="setup"):
    section: str


class SetupTyped(Route, name="setup-typed"):
    section: str
    held: str = ""

    def opener(self) -> Route:
        return SetupForm(self.section)


class Setup(Route, name="house-rules"): ...


class Checkup(Route, name="checkup"): ...
