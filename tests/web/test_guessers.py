"""No guesser can fetch the answer: in any challenge game, with any size of team and any kind of partner.

Who is guessing is worked out from each game's rules, and not from the view's `guessers` or `knowers`.
"""

import json
from itertools import product

import pytest

from companion.challenges.log import replayed
from companion.challenges.registry import CHALLENGE_GAMES
from tests.support.contests import opening, step
from tests.support.sampling import sample
from tests.support.wire import seat_keys

PARTIES = [[f"P{seat}" for seat in range(count)] for count in range(2, 17)]
SHARED_NAMES = [["Ana", "Ben", "Ana", "Ben"], ["Ana", "Ben", "Cho", "Ben"], ["Sam", "Sam", "Cho", "Dee"]]
# A Tag Team's two seats: two people, one person, a person with a bot on either side, or two bots.
TEAMS = [("Ana", "Cho"), ("Ana", "Ana"), ("Ana", None), (None, "Ana"), (None, None)]
WITH_NO_SECRET = {"starts-with", "quick-draw", "inner-clock", "echo"}


class Table:
    """One challenge. After each step, `expect` checks all that each seat's phone can fetch."""

    def __init__(self, server, match_id):
        self.server, self.id, self.path = server, match_id, f"/api/matches/{match_id}"
        self.keys, self.view = seat_keys(server, match_id), server.view(match_id)
        self.seats = range(len(self.keys))

    @property
    def contest(self):
        return self.view["contest"]

    def person(self, seat):
        return {each for each in self.team(seat) if self.view["players"][each] == self.view["players"][seat]}

    def team(self, seat):
        return set(self.seats[seat % 2 :: 2])

    def take(self, *steps):
        self.view = self.server.act(self.id, *steps)

    def fetched_by(self, seat):
        """Asks, with one seat's key, for its own secrets and for those of each team's lead."""
        others = {*self.person(seat), *self.contest["leads"].values()}
        return "".join(
            self.server.get(f"{self.path}/secrets/{each}", key=self.keys[seat]).text for each in others
        )

    def expect(self, answer, *, hidden_from, known_to=()):
        log = self.server.get(f"{self.path}/log", key=None).text
        assert answer not in log + json.dumps(self.view)
        assert replayed(log).seq == self.view["seq"]
        people = {seat for seat in hidden_from if not self.view["bots"][seat]}
        assert [seat for seat in people if answer in self.fetched_by(seat)] == []
        assert all(answer in self.fetched_by(seat) for seat in known_to)


def next_answer(table, answer):
    """Skips to another answer in Quick-fire, and gives the one that is now to be guessed."""
    if not table.contest["is_quick_fire"]:
        return answer
    table.take(step("next", success=False, text=f"{answer} again"))
    return f"{answer} again"


def perform(table):
    for answer in ("Zeppelin", "Marzipan")[: 2 - len(table.contest["bot_teams"])]:
        star = table.contest["leads"][table.contest["team"]]
        check = {"hidden_from": table.team(star) - table.person(star), "known_to": [star]}
        table.take(step("prompt", text=answer))
        table.expect(answer, **check)
        table.take(step("start"))
        table.expect(next_answer(table, answer), **check)
        table.take(step("result", success=False))


def wear(table):
    for device in ("phone", "tablet")[: 2 - len(table.contest["bot_teams"])]:
        answer, star = f"Zorro on a {device}", table.contest["leads"][table.contest["team"]]
        wearer = table.person(star)
        table.take(step("prompt", text=answer), step("wear", device=device))
        table.expect(answer, hidden_from=wearer, known_to=[(star + 1) % 2])
        table.take(step("start"))
        answer = next_answer(table, answer)
        if device == "phone":
            table.expect(answer, hidden_from=(), known_to=[star])
            table.take(step("pause"))
        table.expect(answer, hidden_from=wearer)
        table.take(step("result", success=False))


def tell_tales(table):
    table.take(*(step("words", team=team, words=[f"{team}-word"] * 5) for team in "xo"), step("start"))
    tellers = table.contest["leads"]
    for team, rival in ("xo", "ox"):
        table.expect(f"{team}-word", hidden_from=table.person(tellers[rival]), known_to=[tellers[team]])


def hunt(table):
    """The twelve names are public, so the answer is which of them a side is."""
    table.take(step("deal", line_up=[f"Name {number}" for number in range(12)], x=10, o=11), step("asked"))
    deal = json.loads(table.server.get(f"{table.path}/log", key=None).text.splitlines()[-2])
    assert (deal["step"], "x" in deal, "o" in deal) == ("deal", False, False)
    assert table.contest["secrets"] == {"x": None, "o": None}
    for seat in table.seats:
        own, rivals = ("Name 11", "Name 10") if seat % 2 else ("Name 10", "Name 11")
        if not table.view["bots"][seat]:
            fetched = table.fetched_by(seat)
            assert (own in fetched, rivals in fetched) == (True, False)


PLAYS = {
    "action": perform,
    "sketch-it": perform,
    "identity-crisis": wear,
    "tall-tale": tell_tales,
    "name-hunt": hunt,
}


def test_every_game_is_played_here_or_keeps_nothing_secret():
    assert {*PLAYS, *WITH_NO_SECRET} == set(CHALLENGE_GAMES)
    for name in WITH_NO_SECRET:
        for model in CHALLENGE_GAMES[name].steps:
            line = dict.fromkeys(model.model_fields)
            assert model.in_public(line) == line


@pytest.mark.parametrize(
    ("game", "is_quick_fire"),
    [*product(PLAYS, [False]), *product(["action", "sketch-it", "identity-crisis"], [True])],
)
def test_at_a_party(server, game, is_quick_fire):
    for players in sample(PARTIES, one_in=5) + SHARED_NAMES:
        table = Table(server, server.new_match("party", players, options={"quick_fire": is_quick_fire}))
        table.take(*opening(game))
        PLAYS[game](table)


@pytest.mark.parametrize("game", PLAYS)
def test_in_tag_team(server, clock, game):
    played, pairings = 0, sample(product(TEAMS, repeat=2), one_in=3)
    for crosses, noughts in pairings:
        people = [crosses[0], noughts[0], crosses[1], noughts[1]]
        players = [f"{name} {seat % 2}" if name else f"Bot {seat}" for seat, name in enumerate(people)]
        bots = [None if name else "random" for name in people]
        if any(people):
            table = Table(server, server.new_match("tag-team", players, bots=bots, options={"no_tie": True}))
            table.take({"type": "stop"})  # level, so a decider is to be picked
            if game in table.contest["playable"]:
                table.take(*opening(game))
                PLAYS[game](table)
                played += 1
    # Of all 25 pairings, at least 16 can play each game.
    assert played / len(pairings) >= 16 / 25
