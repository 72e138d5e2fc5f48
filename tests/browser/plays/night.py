"""What every play starts from."""

from views import routes

NAMES = ("bo", "cy", "ada", "dimitri_the_great", "ed", "flo", "gus")
LONG_NAME = "Maximilian_Wolfgang_Amadeus_W_{:02}"
LONG_EVENT = "The Midwinter Marathon of Champions and Hopefuls 7"
MOVES = (routes.SoloMove, routes.TableMove, routes.ArenaMove)

PLAYS = {}


def play(function):
    PLAYS[function.__name__.replace("_", "-")] = function
    return function


class Night:
    """A club, with the names and the stakes of an ordinary night, or with the largest."""

    def __init__(self, club, language, *, full):
        self.club, self.language, self.full = club, language, full

    def bet(self, ordinary):
        return str(100_000_000 if self.full else ordinary)

    async def gather(self, count, game):
        """Members who can afford the night's bets on that game."""
        club = self.club
        if self.full:
            names = [LONG_NAME.format(number) for number in range(count)]
            await club.settings(game=game, max_bet="100M", starting_chips="100M")
        else:
            names = [*NAMES, *(f"guest{number}" for number in range(count))][:count]
        players = [club.join(name) for name in (names if self.full or count > 1 else ["ada"])]
        if self.language != "en":
            await club.speak(self.language)
        return players

    async def enrich(self, *players):
        """Enough to split and double the largest bet."""
        for player in players if self.full else ():
            await self.club.confirm(
                self.club.admin,
                "casino chips",
                member=player,
                action="set",
                amount="5000M",
                reason="1",
            )

    async def alone(self, game):
        (player,) = await self.gather(1, game)
        await self.enrich(player)
        return player

    async def host(self, players, format, name, game="blackjack", **terms):
        """An event that they have all entered. Returns its announcement."""
        if self.full:
            name = LONG_EVENT
            terms |= {"stack": "100M", "max_bet": "100M", "house_prize": "100M"}
        admin = self.club.admin
        answer = await admin.run("host create", name=name, game=game, format=format, **terms)
        if answer.yes:
            await admin.agree(answer)
        poster = self.club.poster(name)
        for player in players:
            await player.press(poster, routes.Join)
        return poster

    async def start(self, players, format, name, **terms):
        """The table of a live event, which starts as the last of them enters."""
        await self.host(players, format, name, max_entrants=len(players), **terms)
        await self.club.wait(2)
        return self.club.table()

    async def move(self, player, shown, *moves):
        for move in moves:
            (route,) = (route for route in shown.offers(*MOVES) if route.move == move)
            await player.press(shown, route)

    async def place(self, player, table, /, **amounts):
        """Types a bet at a shared table, whether or not Change bet is on its first screen."""
        ((table_id, round_id, arena),) = self.club.sql(
            "SELECT id, next_id, dealing FROM tables WHERE message_id = ?", table.id
        )
        route = routes.ArenaChangeBet if arena else routes.TableChangeBet
        form = await player.send_id(table, route(table_id, round_id).id())
        await player.submit(form, **amounts)

    async def deal(self, table, players, cards, ordinary=(25, 25, 50, 15, 40, 20, 40), most=None):
        self.club.stack(cards)
        for number, player in enumerate(players):
            amount = most if self.full and most else self.bet(ordinary[number % len(ordinary)])
            await self.place(player, table, main=amount)
        await self.until(table, routes.TableMove, routes.ArenaMove)

    async def until(self, table, *kinds):
        """Lets the clock run until the table has such a button."""
        for _ in range(30):
            await self.club.wait(2)
            if table.offers(*kinds):
                return
        raise AssertionError(f"{table} never offered {kinds}")

    async def settled(self, table):
        await self.club.wait(2)  # the bot's own redraws of a table are spaced out
        return table
