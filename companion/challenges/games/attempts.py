"""What the games share in which each team in turn guesses against the clock, and successes count.

An attempt goes through the stages `prompt`, `ready`, `running` and `time-up`. In Quick-fire, `next` brings a
further prompt while the clock runs, and `time-up` is the recap, in which all of them are told.
"""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from companion.challenges.cast import order_of_play
from companion.challenges.drawing import BLANK
from companion.challenges.game import ChallengeGame, Chance, ContestView
from companion.challenges.games.attempt import (
    MOST_PROMPTS,
    Attempt,
    AttemptResult,
    AttemptsView,
    AttemptView,
    BringsPrompt,
    Correction,
    Decline,
    NextPrompt,
    SetPrompt,
    Task,
)
from companion.challenges.games.attempt_calls import look_away, prompt_call, quick_fire_call, time_up_call
from companion.challenges.games.attempt_scoring import Score, outcome_of
from companion.challenges.steps import StopwatchControl, Timed, not_now
from companion.challenges.stopwatch import Stopwatch
from companion.locales.messages import Message, say
from companion.rules.challenge_terms import Outcome
from companion.rules.errors import Illegal
from companion.rules.parsing import Json
from companion.rules.terms import OTHER, Mark, PromptLevel
from companion.rules.views import Call, call, for_each_device, on_phones

MOST_QUESTIONS = 20


@dataclass(frozen=True)
class Turn:
    """Who does what in one attempt."""

    team: Mark
    star: int
    """The seat that acts, draws or wears the name."""
    performer: int
    """The seat that reads the prompt."""
    guesser: int
    guessers: list[int]
    """Every seat that must not learn the prompt."""


@dataclass(frozen=True)
class Attempts(ChallengeGame[AttemptsView]):
    steps: ClassVar[tuple[type[Timed], ...]] = (SetPrompt, Decline, NextPrompt, Correction, AttemptResult)
    view_type = AttemptsView
    usual_categories: ClassVar[tuple[str, ...]] = ()
    picture_categories: ClassVar[tuple[str, ...]] = ()
    """What someone who cannot read gets instead."""
    star_guesses: ClassVar[bool] = False

    finished: tuple[Attempt, ...] = ()
    present: Attempt = field(default_factory=Attempt)
    seen: frozenset[str] = frozenset()
    """Every prompt of this game so far. None is drawn again, as its next guesser may have read it."""

    # What each game says for itself

    @abstractmethod
    def pair_role(self, lead: str, partner: str | None) -> Message | None:
        """Says what the lead does and what their partner does, or with None the rest of a larger team."""

    @abstractmethod
    def go_call(self, star: str) -> Message: ...

    @abstractmethod
    def watched_call(self, star: str) -> Message:
        """Tells those who only watch what is going on, while the clock runs."""

    @abstractmethod
    def seconds(self, category: str | None) -> int | None:
        """Gives the time limit of an attempt that opens with a prompt of this category."""

    def ready_call(self, star: str) -> Call:
        guessers = {self.cast.players[seat] for seat in self.turn.guessers}
        away = look_away(guessers.pop(), 1) if len(guessers) == 1 else say("Guessers, look away.")
        return call(say("{name}, take a peek.", name=star), away, say("Start when you are ready."))

    @property
    def called_on(self) -> Collection[int]:
        """The seats that `ready_call` and `go_call` speak to."""
        return [self.turn.star]

    @property
    def timekeepers(self) -> list[int]:
        """The seats that may start and end the attempt from their phones."""
        return list(self.called_on) if self.cast.performer_keeps_time else []

    @property
    def is_quick_fire(self) -> bool:
        return self.cast.is_quick_fire

    @property
    def counts_questions(self) -> bool:
        """Whether an attempt is limited by questions, and not by time."""
        return False

    def next_attempt(self, finished: tuple[Attempt, ...]) -> Self:
        return replace(self, stopwatch=None, finished=finished, present=Attempt())

    # Who plays

    @property
    def suits_bots(self) -> bool:
        return not self.cast.is_alone(self._teams[0])

    def role(self, team: Mark) -> Message:
        cast, lead = self.cast, self.cast.lead(team)
        if team in cast.bot_teams:
            return say("{name} is a bot, and wins if the clock does.", name=cast.players[lead])
        partners = {cast.players[seat] for seat in cast.teammates(lead)}
        partner = cast.partner_name(team) if len(partners) == 1 else None
        as_a_pair = self.pair_role(cast.players[lead], partner) if partners else None
        return as_a_pair or order_of_play(cast, team)

    @property
    def turn(self) -> Turn:
        return self._turn(len(self.finished))

    @property
    def prompt_level(self) -> PromptLevel:
        return self.cast.prompt_level([self.turn.star], self.cast.teammates(self.turn.star))

    @property
    def categories(self) -> tuple[str, ...]:
        return self.picture_categories if self.prompt_level == "pictures" else self.usual_categories

    @property
    def _teams(self) -> list[Mark]:
        """Those that have a go. Bots cannot act, so against them a team plays the clock alone."""
        return [team for team in self.cast.teams if team not in self.cast.bot_teams]

    def _turn(self, number: int) -> Turn:
        """Each further attempt of a team goes to its next player."""
        cast, (rounds, place) = self.cast, divmod(number, len(self._teams))
        team = self._teams[place]
        line_up = cast.line_up(team)
        star = line_up[rounds % len(line_up)]
        partner = (*cast.teammates(star), *(each for each in line_up if each != star), star)[0]
        if self.star_guesses:
            return Turn(team, star, partner, star, cast.seats_of_person(star))
        return Turn(team, star, star, partner, cast.teammates(star))

    # Playing

    @property
    def stage(self) -> str:
        if self.stopwatch is None:
            return "prompt"
        return "time-up" if self.present.questions >= MOST_QUESTIONS else self.stopwatch.status

    @property
    def has_started(self) -> bool:
        return self.stage not in ("prompt", "ready")

    @property
    def outcome(self) -> Outcome | None:
        scores = [
            Score(each.got, each.got * each.questions if self.counts_questions else each.ms_to_last_success)
            for each in self.finished
        ]
        return outcome_of(scores, self._teams, self.cast.agreed, MOST_PROMPTS if self.is_quick_fire else 1)

    def after(self, step: Timed, seq: int) -> Self:
        present = self.present
        if isinstance(step, SetPrompt) and self.stage == "prompt":
            self._check_categories(step.category, step.only)
            stopwatch = self.new_stopwatch(step.category)
            attempt = Attempt((Task.brought_by(step, seq),), step.only)
            return replace(self, stopwatch=stopwatch, present=attempt, seen=self._seen_with(step))
        if isinstance(step, Decline) and self.stage == "ready" and present.task.seq:
            return self.next_attempt(self.finished)
        if isinstance(step, NextPrompt) and self._can_go_on:
            self._check_categories(step.category)
            return replace(self, present=present.with_next(step, seq, self._ms), seen=self._seen_with(step))
        if isinstance(step, Correction) and step.prompt < len(self._recap):
            corrected = replace(present.tasks[step.prompt], success=step.success)
            return replace(self, present=present.with_task(corrected, step.prompt))
        if isinstance(step, AttemptResult) and self.has_started:
            return self.next_attempt((*self.finished, present.ended(success=step.success, ms=self._ms)))
        raise not_now(step)

    def new_stopwatch(self, category: str | None) -> Stopwatch:
        seconds = self.seconds(category)
        return Stopwatch(seconds and seconds * 1000)

    def restarted(self, step: StopwatchControl) -> Self:
        if self.is_quick_fire:
            # Its prompts are spent, so it needs a new first one.
            return self.next_attempt(self.finished)
        wiped = self.present.with_task(replace(self.present.task, drawing=BLANK))
        return replace(self, present=replace(wiped, questions=0))

    def with_chance(self, step: Timed, chance: Chance) -> Timed:
        if isinstance(step, SetPrompt) and step.text is None and self.stage == "prompt":
            self._check_categories(step.category, step.only)
            only = step.only or step.category
            filled = self._drawn(only, chance)
            return step.model_copy(update={**filled, "only": only} if self.is_quick_fire else filled)
        if isinstance(step, NextPrompt) and step.text is None and self._can_go_on:
            return step.model_copy(update=self._drawn(self.present.only_category, chance))
        return step

    def seats_for(self, step: Timed) -> Collection[int]:
        # Those whose attempt it is may have a prompt drawn, but never choose one.
        is_chosen = isinstance(step, BringsPrompt) and (step.text or step.prompt_key or step.picture)
        own = [] if is_chosen else self.timekeepers
        if isinstance(step, SetPrompt):
            return [*self.cast.seats_of(OTHER[self.turn.team]), *(own if self.is_quick_fire else ())]
        if isinstance(step, Decline):
            return [self.turn.performer]
        if isinstance(step, StopwatchControl):
            return own if step.is_a_players_to_take else ()
        return own if isinstance(step, NextPrompt | Correction | AttemptResult) else ()

    @property
    def _ms(self) -> int:
        return max(0, self.stopwatch.ms) if self.stopwatch else 0

    @property
    def _can_go_on(self) -> bool:
        """Whether there can be a further prompt."""
        has_room = len(self.present.tasks) < MOST_PROMPTS
        return self.is_quick_fire and self.stage in ("running", "paused") and has_room

    def _seen_with(self, step: BringsPrompt) -> frozenset[str]:
        return self.seen | {step.text} if step.text else self.seen

    def _drawn(self, only: str | None, chance: Chance) -> Json:
        """Draws a prompt, as fields of a step. It is announced under its own category, or under none."""
        (prompt,) = chance.prompts((only,) if only else self.categories, 1, self.prompt_level, self.seen)
        picture = {"picture": prompt.picture} if prompt.picture else {}
        return {"text": prompt.text, "prompt_key": prompt.key, "category": prompt.category, **picture}

    def _check_categories(self, *categories: str | None) -> None:
        if not {None, *self.categories}.issuperset(categories):
            raise Illegal.because(
                "unknown-category", "This game's categories are: {known}.", known=", ".join(self.categories)
            )

    # Secrets

    def may_know(self, seat: int) -> bool:
        return seat not in self.turn.guessers

    def secret_for(self, seat: int) -> Json:
        task = self.present.task
        if not (task.prompt and self.may_know(seat)):
            return {}
        return {"prompt": task.prompt, **({"picture": task.picture} if task.picture else {})}

    def told(self) -> Collection[int]:
        return [
            task.seq for tasks in (*(each.tasks for each in self.finished), self._recap) for task in tasks
        ]

    @property
    def _recap(self) -> tuple[Task, ...]:
        if not (self.is_quick_fire and self.stage == "time-up"):
            return ()
        return self.present.ended(success=self.present.task.success, ms=self._ms).tasks

    # Telling

    def view(self, common: ContestView) -> AttemptsView:
        turn, present = self.turn, self.present
        performer_first = dict.fromkeys((turn.performer, *range(len(self.cast.players))))
        return {
            **common,
            "kind": "attempts",
            "is_quick_fire": self.is_quick_fire,
            "team": turn.team,
            "star": turn.star,
            "performer": turn.performer,
            "guesser": turn.guesser,
            "guessers": turn.guessers,
            "givers": self.cast.seats_of(OTHER[turn.team]),
            "knowers": [seat for seat in performer_first if seat not in turn.guessers],
            "timekeepers": self.timekeepers,
            "prompt_level": self.prompt_level,
            "prompt_seq": present.task.seq,
            "worn_on": present.worn_on,
            "categories": list(self.categories),
            "category": present.task.category,
            "drawing": [],  # see with_drawings
            "inks": [],
            "questions": present.questions if self.counts_questions else None,
            "most_questions": MOST_QUESTIONS,
            "got": present.got,
            "recap": [task.view() for task in self._recap],
            "attempts": [self._attempt_view(number, each) for number, each in enumerate(self.finished)],
        }

    def with_drawings(self, view: AttemptsView) -> AttemptsView:
        view["drawing"], view["inks"] = self.present.task.drawing.strokes()
        shown = [task for attempt in view["attempts"] for task in attempt["prompts"] or [attempt]]
        tasks = [task for attempt in self.finished for task in attempt.tasks]
        for task, task_view in zip([*tasks, *self._recap], [*shown, *view["recap"]], strict=True):
            task.draw_into(task_view)
        return view

    def _attempt_view(self, number: int, attempt: Attempt) -> AttemptView:
        turn = self._turn(number)
        whole = Task(success=attempt.got > 0, ended_ms=attempt.task.ended_ms)
        return {
            **(whole if self.is_quick_fire else attempt.task).view(),
            "team": turn.team,
            "star": turn.star,
            "performer": turn.performer,
            "guessers": turn.guessers,
            "questions": attempt.questions if self.counts_questions else None,
            "got": attempt.got,
            "prompts": [task.view() for task in attempt.tasks] if self.is_quick_fire else [],
        }

    def call(self, view: AttemptsView) -> Call:
        cast, turn = self.cast, self.turn
        star = cast.players[turn.star]
        if view["stage"] == "time-up":
            return time_up_call(view)
        if view["stage"] == "prompt":
            return (
                quick_fire_call(view, self.called_on)
                if view["is_quick_fire"]
                else prompt_call(cast, turn.team)
            )
        if view["stage"] == "ready":
            ready = self.ready_call(star)
            starts = (
                say("Start when you are ready.")
                if view["timekeepers"]
                else say("The referee starts the clock.")
            )
            return for_each_device(
                ready,
                on_phones(self.called_on, call(ready["headline"], starts)),
                watching=call(say("Next up: {names}.", names=cast.team_name(turn.team))),
            )
        go = call(self.go_call(star))
        must_peek = view["is_quick_fire"] and not self.star_guesses
        hint = say("With no phone, read each prompt here, out of the guessers’ sight.") if must_peek else None
        return for_each_device(
            call(go["headline"], hint), on_phones(self.called_on, go), watching=call(self.watched_call(star))
        )
