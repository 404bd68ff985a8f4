"""Identity Crisis: one player wears a famous name unseen, and asks their team yes-or-no questions."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, Self

from companion.challenges.games.attempt import AttemptsView, Device
from companion.challenges.games.attempts import Attempts
from companion.challenges.steps import Timed
from companion.locales.messages import Message, say, say_plural
from companion.rules.secrets import Public
from companion.rules.views import Call, call, for_each_device, on_phones


class Wear(Timed):
    """Says what shows the name. Without this step, no screen does."""

    step: Literal["wear"] = "wear"
    device: Public[Device]

    def undo_label(self, name: str) -> Message:
        return say("Take back the choice of what to wear")


class Question(Timed):
    step: Literal["question"] = "question"

    def undo_label(self, name: str) -> Message:
        return say("Take back the last question")


class IdentityCrisis(Attempts):
    name = "identity-crisis"
    title = say("Identity Crisis")
    steps = (*Attempts.steps, Wear, Question)
    usual_categories = ("famous-name",)
    picture_categories = ("object",)
    star_guesses = True

    def rules(self) -> Message:
        seconds = self.seconds(None)
        if seconds is None:
            return say(
                "Wear a famous name on your forehead. Find out who you are, with yes-or-no questions"
                " (20 of them, and guesses are free)."
            )
        if self.is_quick_fire:
            return say_plural(
                "Wear one famous name after another on your forehead."
                " Find out as many as you can in {count} second, with yes-or-no questions.",
                "Wear one famous name after another on your forehead."
                " Find out as many as you can in {count} seconds, with yes-or-no questions.",
                seconds,
            )
        return say_plural(
            "Wear a famous name on your forehead."
            " Find out who you are, with yes-or-no questions in {count} second.",
            "Wear a famous name on your forehead."
            " Find out who you are, with yes-or-no questions in {count} seconds.",
            seconds,
        )

    def pair_role(self, lead: str, partner: str | None) -> Message:
        if partner is None:
            return say("{lead} wears the name, and the team answers.", lead=lead)
        return say("{lead} wears the name, and {partner} answers.", lead=lead, partner=partner)

    def ready_call(self, star: str) -> Call:
        return call(
            say("{name}, get ready.", name=star),
            say("After a count of three, the name fills the screen that you wear."),
        )

    def go_call(self, star: str) -> Message:
        return say("{name}, who are you?", name=star)

    def watched_call(self, star: str) -> Message:
        return say("{name} is asking the questions.", name=star)

    def call(self, view: AttemptsView) -> Call:
        if view["stage"] != "ready" or view["worn_on"] != "paper":
            return super().call(view)
        wearer, writer = view["players"][view["guesser"]], view["knowers"][0]
        if writer in self.cast.bots:
            write = say("Someone else must write the name down for {wearer}.", wearer=wearer)
        else:
            write = say(
                "{writer}, write the name down for {wearer}.", writer=view["players"][writer], wearer=wearer
            )
        asked = call(write, say("Stick it on their forehead unseen, and then start."))
        watching = call(say("A name is being written down for {wearer}.", wearer=wearer))
        return for_each_device(asked, on_phones([writer], asked), watching=watching)

    @property
    def timekeepers(self) -> list[int]:
        # The wearer cannot see their own screen, so those who answer can tap as well.
        return self.cast.seats_of(self.turn.team) if self.cast.performer_keeps_time else []

    @property
    def counts_questions(self) -> bool:
        return self.cast.agreed.twenty_questions

    @property
    def is_quick_fire(self) -> bool:
        return super().is_quick_fire and not self.counts_questions

    def seconds(self, category: str | None) -> int | None:
        return None if self.counts_questions else self.cast.agreed.identity_seconds

    def after(self, step: Timed, seq: int) -> Self:
        if isinstance(step, Wear) and self.stage == "ready":
            return replace(self, present=replace(self.present, worn_on=step.device))
        if isinstance(step, Question) and self.counts_questions and self.stage in ("running", "paused"):
            return replace(self, present=replace(self.present, questions=self.present.questions + 1))
        return super().after(step, seq)

    def seats_for(self, step: Timed) -> Collection[int]:
        if isinstance(step, Wear):
            return self.turn.guessers if step.device == "phone" else ()
        return self.timekeepers if isinstance(step, Question) else super().seats_for(step)

    def may_know(self, seat: int) -> bool:
        # A phone faces away from its wearer only from the count of three until the clock stops.
        return super().may_know(seat) or (self.present.worn_on == "phone" and self.stage == "running")
