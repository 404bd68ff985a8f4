"""One team's attempt at a prompt, or in Quick-fire at one prompt after another: its steps and its record."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field
from typing_extensions import TypedDict

from companion.challenges.drawing import BLANK, Drawing, Ink
from companion.challenges.game import ContestView
from companion.challenges.steps import Picture, PromptKey, PromptText, Timed
from companion.locales.messages import Message, say
from companion.locales.prompt_packs import logged_prompt
from companion.rules.secrets import Public
from companion.rules.terms import Mark, Name, PromptLevel

MOST_PROMPTS = 100
"""In one attempt. It is far more than anybody gets through."""

Device = Literal["tablet", "phone", "paper"]


class BringsPrompt(Timed):
    text: PromptText | None = None
    prompt_key: PromptKey | None = None
    picture: Picture | None = None
    category: Public[Name | None] = None


class SetPrompt(BringsPrompt):
    step: Literal["prompt"] = "prompt"
    only: Public[Name | None] = None
    """The one category that the further prompts of a Quick-fire attempt are drawn from."""

    def undo_label(self, name: str) -> Message:
        return say("Take back the prompt")


class NextPrompt(BringsPrompt):
    """Ends a Quick-fire prompt, and brings the next."""

    step: Literal["next"] = "next"
    success: Public[bool]

    def undo_label(self, name: str) -> Message:
        return say("Take back the success") if self.success else say("Take back the skip")


class Correction(Timed):
    """Puts a slip right in the recap of a Quick-fire attempt."""

    step: Literal["correct"] = "correct"
    prompt: Public[Annotated[int, Field(ge=0, lt=MOST_PROMPTS)]]
    success: Public[bool]

    def undo_label(self, name: str) -> Message:
        return say("Take back the correction")


class Decline(Timed):
    step: Literal["decline"] = "decline"

    def undo_label(self, name: str) -> Message:
        return say("Bring back the last prompt")


class AttemptResult(Timed):
    step: Literal["result"] = "result"
    success: Public[bool]
    """Whether the present prompt was guessed."""

    def undo_label(self, name: str) -> Message:
        return say("Take back the success") if self.success else say("Take back the miss")


class TaskView(TypedDict):
    prompt: Message | None
    picture: str | None
    category: str | None
    success: bool
    ms: int
    drawing: list[list[int]]
    inks: list[Ink]


class AttemptView(TaskView):
    """A Quick-fire attempt has no prompt or drawing of its own. Only it has `prompts`."""

    team: Mark
    star: int
    performer: int
    guessers: list[int]
    questions: int | None
    got: int
    prompts: list[TaskView]


class AttemptsView(ContestView):
    """The view of Action!, Sketch It, Identity Crisis or a game of the players' own."""

    kind: Literal["attempts"]
    is_quick_fire: bool
    team: Mark
    star: int
    performer: int
    guesser: int
    guessers: list[int]
    givers: list[int]
    knowers: list[int]
    timekeepers: list[int]
    prompt_level: PromptLevel
    prompt_seq: int
    worn_on: Device | None
    categories: list[str]
    category: str | None
    drawing: list[list[int]]
    inks: list[Ink]
    questions: int | None
    most_questions: int
    got: int
    recap: list[TaskView]
    attempts: list[AttemptView]


@dataclass(frozen=True)
class Task:
    """One prompt, and what came of it."""

    prompt: Message | None = None
    picture: str | None = None
    category: str | None = None
    seq: int = 0
    """Of the step that brought it."""
    drawing: Drawing = BLANK
    success: bool = False
    began_ms: int = 0
    ended_ms: int = 0

    @classmethod
    def brought_by(cls, step: BringsPrompt, seq: int, began_ms: int = 0) -> Self:
        prompt = logged_prompt(step.text, step.prompt_key) if step.text else None
        return cls(prompt, step.picture, step.category, seq, began_ms=began_ms)

    def view(self) -> TaskView:
        """Secret until the attempt is over. The drawing is left for `draw_into`."""
        return {
            "prompt": self.prompt,
            "picture": self.picture,
            "category": self.category,
            "success": self.success,
            "ms": self.ended_ms - self.began_ms,
            "drawing": [],
            "inks": [],
        }

    def draw_into(self, view: TaskView) -> None:
        view["drawing"], view["inks"] = self.drawing.strokes()


@dataclass(frozen=True)
class Attempt:
    tasks: tuple[Task, ...] = (Task(),)
    only_category: str | None = None
    worn_on: Device | None = None
    questions: int = 0

    @property
    def task(self) -> Task:
        """The latest."""
        return self.tasks[-1]

    @property
    def got(self) -> int:
        return sum(task.success for task in self.tasks)

    @property
    def ms_to_last_success(self) -> int:
        return max((task.ended_ms for task in self.tasks if task.success), default=0)

    def with_task(self, task: Task, number: int = -1) -> Self:
        tasks = list(self.tasks)
        tasks[number] = task
        return replace(self, tasks=tuple(tasks))

    def ended(self, *, success: bool, ms: int) -> Self:
        """Ends the latest task."""
        return self.with_task(replace(self.task, success=success, ended_ms=ms))

    def with_next(self, step: NextPrompt, seq: int, ms: int) -> Self:
        tasks = self.ended(success=step.success, ms=ms).tasks
        return replace(self, tasks=(*tasks, Task.brought_by(step, seq, ms)))
