"""What the table looks like after a move, in the words that every front shows."""

from typing import Literal, NamedTuple

from ..page import Json
from ..portrait import Portrait
from ..voice import Voice
from ..words import count, listed, percent
from .rules.draft import Draft
from .rules.position import Position
from .rules.ruleset import BUSTS, Rules
from .rules.scoring import Dice, named, spaced
from .rules.state import Side, State, parse

Event = Literal["start", "throw", "bust", "keep", "bank", "inherit", "resign", "marked"]
Tone = Literal["good", "alarm", "final"]

BIG_TURN = 1500


class View(NamedTuple):
    number: int  # moves played
    rules: Rules
    names: tuple[str, ...]
    sides: tuple[Side, ...]
    out: tuple[int, ...]  # those who have resigned
    places: list[int] | None  # once it is over
    you: int | None  # the viewer's seat, if they have just one
    event: Event  # the last move
    actor: int  # who made it
    dice: Dice  # on the table
    taken: frozenset[int]  # the places of those that the last move kept
    kept: Dice  # set aside earlier
    turn: int  # at stake; after a bank or bust, what was banked or lost
    left: int  # dice for the next throw
    banner: str
    tone: Tone  # the banner's
    says: str
    remark: str  # what a computer has to say
    to_move: int | None
    winner: int | None
    mine: bool  # may the viewer move?
    prompt: str
    position: Position | None  # when there are dice to choose from
    draft: Draft | None = None  # what the viewer has picked from them
    chance: float | None = None  # of the viewer winning, if the meter is on
    typed: str | None = None  # of the next entry, on a score pad
    speaker: str = ""  # of the `remark`
    portrait: Portrait | None = None  # theirs
    pause: bool = False  # is the computer in two minds?
    cheer: bool = False  # is it a moment to celebrate?
    starter: int = 0
    inheritance: str = ""  # what the viewer may inherit
    inheritance_points: int = 0

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def spoken(self) -> str:
        """The move, for someone who does not see the table."""
        loud = self.tone == "alarm" or self.event in ("keep", "marked")
        banner = f"{self.banner}{'' if self.banner[-1] == '!' else '.'}" if loud and self.banner else ""
        return " ".join(filter(None, (self.says, banner, self.remark and f'{self.speaker}: "{self.remark}"')))

    @property
    def active(self) -> list[int]:
        """The seats to mark: whoever has the dice, or has won."""
        if self.places and len(self.sides) > 2:
            return [seat for seat, place in enumerate(self.places) if place == 1]
        throwing = self.actor if self.event in ("throw", "keep") else self.to_move
        return [seat for seat in {throwing, self.winner} if seat is not None]

    @property
    def turn_label(self) -> str:
        return {"bust": "Lost", "bank": "Banked"}.get(self.event, "This turn")

    def settled(self) -> "View":
        return self

    def as_json(self) -> Json:
        shape = {
            key: value
            for key, value in self._asdict().items()
            if key not in ("rules", "position", "draft", "pause")
        }
        return shape | {
            "taken": sorted(self.taken),
            "portrait": self.portrait and self.portrait._asdict(),
            "sides": [
                side._asdict() | {"to_open": to_open(side, self.rules), "lately": lately(side, self.rules)}
                for side in self.sides
            ],
            "target": self.rules.target,
            "active": self.active,
            "turn_label": self.turn_label,
            "over": self.over,
            "spoken": self.spoken,
            "odds": None if self.chance is None else percent(self.chance),
        }


def view(number: int, before: State, move: str | None, state: State, voice: Voice) -> View:
    verb, numbers = parse(move) if move else ("start", ())
    actor = numbers[0] if verb == "resign" else before.seat
    event: Event = "start"
    dice: Dice = ()
    taken: frozenset[int] = frozenset()
    kept, turn, banner = before.kept, state.turn, ""
    if verb == "throw":
        event, dice, kept = "throw", numbers, () if len(numbers) == state.rules.dice else kept
        says = f"{voice.does(actor, 'throw')} {'a ' if len(dice) == 1 else ''}{spaced(dice)}."
        if not state.dice:
            event, turn, banner = "bust", before.turn, "BUST!"
            says += f" Nothing scores{f': {turn:,} lost' if turn else ''}."
    elif verb == "keep":
        event, dice, taken = "keep", before.dice, Draft(before.position).holding(numbers).places
        says = f"{voice.does(actor, 'keep')} {named(numbers)} for {state.turn - before.turn:,}."
        banner = all_scored(state.rules) if len(state.kept) == state.rules.dice else ""
    elif verb == "bust":
        event, kept, turn, banner, says = "bust", (), before.turn, "BUST!", f"{voice.does(actor, 'bust')}."
    elif verb in ("bank", "total"):
        event, turn, kept = "bank", state.sides[actor].last_turn, () if numbers else kept
        banner = f"BANKED {turn:,}{'!' if turn >= BIG_TURN else ''}"
        says = f"{voice.does(actor, 'bank')} {turn:,}, making {state.scores[actor]:,}."
    elif verb == "inherit":
        event, kept = "inherit", state.kept
        says = (
            f"{voice.does(actor, 'inherit')} {turn:,}, with {count(state.hand.dice, 'die', 'dice')} to throw."
        )
    elif verb == "resign":
        event, dice, kept, says = "resign", state.dice, state.kept, voice.leaving(actor)
    else:
        says = f"{voice.does(0, 'start')}. First to {state.rules.target:,}."

    if event == "bust" and state.rules.three_busts:
        says += _about_the_penalty(before.sides[actor], state.sides[actor], state.rules)
    tone: Tone = "final" if state.over else "alarm" if event == "bust" else "good"
    prompt, winner = _prompt(state, voice), state.winner
    if voice.void:
        banner, prompt, winner = "CALLED OFF", "The game counts for nobody.", None
    elif state.over:
        banner = "A DRAW" if winner is None else f"{voice.does(winner, 'win')}!".upper()
    elif state.last_chance and event in ("throw", "bank"):
        leading = state.scores[state.seat] > state.them
        banner, tone = "LAST TURN" if leading else f"LAST CHANCE: {state.them:,} TO BEAT", "alarm"
    return View(
        number=number,
        rules=state.rules,
        names=voice.names,
        sides=state.sides,
        out=state.resigned,
        places=state.places if state.over and not voice.void else None,
        you=voice.seats[0] if len(voice.seats) == 1 else None,
        event=event,
        actor=actor,
        dice=dice,
        taken=taken,
        kept=kept,
        turn=turn,
        left=state.hand.dice,
        banner=banner,
        tone=tone,
        says=says,
        remark="",
        to_move=None if state.over else state.seat,
        winner=winner,
        mine=not state.over and state.seat in voice.seats,
        prompt=prompt,
        position=state.position if state.dice else None,
        inheritance=_inheritance(state) if state.seat in voice.seats else "",
        inheritance_points=state.inheritance.points if state.inheritance else 0,
        cheer=(winner in voice.seats and len(state.playing) > 1)
        if state.over
        else event == "bank" and turn >= BIG_TURN and actor in voice.seats,
    )


def all_scored(rules: Rules) -> str:
    return f"ALL {rules.all_dice.upper()} DICE SCORE!"


def to_open(side: Side, rules: Rules) -> int:
    return rules.least_bank(0) if rules.opening and side.score <= 0 else 0


def lately(side: Side, rules: Rules) -> str:
    """Their last turn, under their score."""
    if rules.three_busts and side.busts > 1:
        return f"{side.busts} busts"
    return "" if not side.turns else f"+{side.last_turn:,}" if side.last_turn else "bust"


def _about_the_penalty(before: Side, after: Side, rules: Rules) -> str:
    if after.busts:
        return " That is two running." if after.busts == BUSTS - 1 else ""
    return f" A third bust: {before.score - after.score:,} off." if before.score > after.score else ""


def _inheritance(state: State) -> str:
    if not state.inheritance:
        return ""
    points, (dice, held), _ = state.inheritance
    return f"{points:,} with {count(dice, 'die', 'dice')}{f' and {held}s to match' if held else ''}"


def _prompt(state: State, voice: Voice) -> str:
    if state.over:
        high, low, *_ = *sorted((state.scores[seat] for seat in state.playing), reverse=True), 0
        if state.winner is None:
            level = listed(name for name, place in zip(voice.names, state.places, strict=True) if place == 1)
            return (
                f"A draw, at {high:,} each."
                if len(state.sides) == 2
                else f"{level} share first place, at {high:,}."
            )
        how = "by forfeit" if state.resigned and state.resigned[-1] in voice.forfeits else "by resignation"
        return (
            f"{voice.does(state.winner, 'win')}, {f'{high:,} to {low:,}' if len(state.playing) > 1 else how}."
        )
    if state.dice:
        return ""
    whose = voice.whose(state.seat)
    you, them = state.scores[state.seat], state.them
    if state.turn:
        return f"{whose} turn, with {count(state.hand.dice, 'die', 'dice')} to throw."
    if state.last_chance and them >= you:
        return f"{whose} last chance: {them - you:,} to draw, more to win."
    if state.inheritance and state.seat in voice.seats:
        return f"{whose} turn. Start afresh, or inherit {_inheritance(state)}."
    if state.rules.three_busts and state.sides[state.seat].busts == BUSTS - 1:
        return f"{whose} turn. A third bust running would cost {state.rules.three_busts:,}."
    if you <= 0 and state.rules.opening:
        return f"{whose} turn. It takes {state.rules.least_bank(0):,} to open."
    return f"{whose} turn."
