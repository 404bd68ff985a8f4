"""What the referee says before an attempt has its prompt, and once its time is up."""

from collections.abc import Collection

from companion.challenges.cast import Cast
from companion.challenges.games.attempt import AttemptsView
from companion.locales.messages import Message, say, say_plural
from companion.rules.terms import OTHER, Mark
from companion.rules.views import Call, call, for_each_device, on_phones


def time_up_call(view: AttemptsView) -> Call:
    if view["is_quick_fire"]:
        over = say_plural("Time’s up, with {count} point!", "Time’s up, with {count} points!", view["got"])
        asked, watching = call(over, say("Tap any that was counted wrongly.")), call(over)
    else:
        over = say("Time’s up!") if view["questions"] is None else say("That was the last question.")
        asked, watching = call(over, say("Did they get it?")), call(over)
    return for_each_device(asked, on_phones(view["timekeepers"], asked), watching=watching)


def quick_fire_call(view: AttemptsView, called_on: Collection[int]) -> Call:
    """Calls up the next star, and says what their team has to beat."""
    name, team = view["players"][view["star"]], view["team"]
    lead = sum(each["got"] if each["team"] != team else -each["got"] for each in view["attempts"])
    target = say_plural("{count} point takes the lead.", "{count} points take the lead.", lead + 1)
    to_beat = target if view["attempts"] and lead >= 0 else None
    up_next = call(say("{name}, you’re up!", name=name), to_beat)
    watching = call(say("Next up: {names}.", names=name), to_beat)
    return for_each_device(up_next, on_phones(called_on, up_next), watching=watching)


def prompt_call(cast: Cast, team: Mark) -> Call:
    """Asks for the prompt that a team is to guess."""
    names, count = cast.team_name(team), cast.head_count(team)
    watching = call(say("A prompt is being chosen for {names}.", names=names))
    if OTHER[team] in cast.bot_teams:
        draw_one = say_plural("{names}, draw a prompt.", "{names}, draw a prompt.", count, names=names)
        return for_each_device(call(draw_one), watching=watching)
    setters, setter_count = cast.team_name(OTHER[team]), cast.head_count(OTHER[team])
    set_one = say_plural("{names}, set a prompt.", "{names}, set a prompt.", setter_count, names=setters)
    return for_each_device(
        call(set_one, look_away(names, count)),
        on_phones(cast.seats_of(OTHER[team]), call(set_one)),
        watching=watching,
    )


def look_away(names: str, head_count: int) -> Message:
    return say_plural("{names}, look away.", "{names}, look away.", head_count, names=names)
