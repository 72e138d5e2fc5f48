"""Routes of the house rules, and of the check."""

from views.routes.route import Page, Route


class Setup(Route, name="house-rules"): ...


class SetupPart(Route, name="house-rules-part"):
    part: str


class SetupForm(Route, name="setup"):
    section: str


class SetupTyped(Route, name="setup-typed"):
    section: str
    held: str = ""

    def opener(self) -> Route:
        return SetupForm(self.section)


class BonusRoles(Route, name="bonus-roles"): ...


class BonusRoleForm(Route, name="bonus-role"):
    role_id: int = 0  # 0 for a new one


class BonusRoleTyped(Route, name="bonus-role-typed"):
    role_id: int

    def opener(self) -> Route:
        return BonusRoleForm(self.role_id)


class Advice(Route, name="advice"): ...


class TakeAdvice(Route, name="take-advice"):
    shown: str  # a digest of the changes that were shown


class Checkup(Route, name="checkup"): ...


class CheckupPage(Page, name="checkup-page"):
    page: int
