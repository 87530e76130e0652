"""What the table looks like after a move. `narration.py` makes these views, and every front draws them."""

from typing import Literal, NamedTuple

from ..page import Json
from ..portrait import Portrait
from ..score_sheet import ScoreSheet
from ..short_names import in_every_room
from ..words import percent, roughly, roughly_in_brief
from .rules.draft import Draft
from .rules.position import Position
from .rules.ruleset import Rules
from .rules.scoring import Dice
from .rules.state import Side

# "marked" is for practice only: the player's answer has been marked right or wrong.
Event = Literal["start", "throw", "bust", "keep", "bank", "inherit", "resign", "marked"]
Tone = Literal["good", "alarm", "final"]

FINE_TURN = 750  # With no target, a bar is filled by scoring this in every turn.
BIG_TURN = 1500  # A bank of this many points is celebrated.


class Cursor(NamedTuple):
    """One entry's place on a score sheet."""

    round_number: int
    seat: int


class PadView(NamedTuple):
    """What only a score pad shows."""

    sheet: ScoreSheet
    typed: str = ""  # of the next entry, or of a correction
    cursor: Cursor | None = None  # the entry that is being corrected


class View(NamedTuple):
    """The table as one viewer sees it, together with the words to show."""

    number: int  # how many moves have been played
    rules: Rules
    names: tuple[str, ...]
    sides: tuple[Side, ...]
    out: tuple[int, ...]  # the seats that have given up
    places: list[int] | None  # each seat's place, once the game is over
    you: int | None  # the viewer's seat, if they have just one
    event: Event  # what the last move was
    actor: int  # the seat that made it
    dice: Dice  # the dice on the table
    taken: frozenset[int]  # which of those the last move kept, counted from the left
    kept: Dice  # the dice set aside earlier in the turn
    turn: int  # the points at stake; after a bank or bust, those banked or lost
    left: int  # how many dice the next throw has
    banner: str
    tone: Tone  # how the banner is coloured
    says: str  # what the last move did
    to_move: int | None
    winner: int | None
    mine: bool  # whether the viewer may move
    prompt: str  # what comes next, or how the game ended
    position: Position | None  # set when there are dice to choose from
    draft: Draft | None = None  # what the viewer has picked from them
    is_a_puzzle: bool = False  # The scores come with it, and were not built up in play.
    chance: float | None = None  # the viewer's chance of winning, if the meter is on
    chances: tuple[float, ...] | None = None  # every seat's
    pad: PadView | None = None
    is_an_edit: bool = False  # whether the last move was one of a score pad's own, and threw no dice
    remark: str = ""  # what a computer opponent says
    speaker: str = ""  # that opponent's name
    portrait: Portrait | None = None  # that opponent's face
    pause: bool = False  # whether the computer hesitates over this throw
    cheer: bool = False  # whether this is a moment to celebrate
    starter: int = 0
    turns_in_all: int = 0  # if the game lasts for so many turns, and has no target
    inheritance: str = ""  # what the viewer may inherit, in words
    inheritance_points: int = 0

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def spoken(self) -> str:
        """The last move in words, for someone who does not see the table."""
        sentences = [self.says] if self.says else []
        banner_adds_news = self.tone == "alarm" or self.event in ("keep", "marked")
        if self.pad and self.tone == "alarm":  # Its own words say that it is a bust, or a last turn.
            banner_adds_news = self.event == "bust" and bool(self.dice)
        if self.banner and banner_adds_news:
            full_stop = "" if self.banner.endswith("!") else "."
            sentences.append(self.banner + full_stop)
        if self.remark:
            sentences.append(f'{self.speaker}: "{self.remark}"')
        return " ".join(sentences)

    @property
    def active(self) -> list[int]:
        """The seats to highlight: whoever has the dice, or has won."""
        if self.places and len(self.sides) > 2:
            return [seat for seat, place in enumerate(self.places) if place == 1]
        thrower = self.actor if self.event in ("throw", "keep") else self.to_move
        return [seat for seat in {thrower, self.winner} if seat is not None]

    @property
    def odds(self) -> str:
        """The meter's reading for the viewer, or nothing if it is off."""
        if self.chance is None:
            return ""
        return percent(self.chance) if len(self.sides) == 2 else roughly(self.chance)

    def odds_of(self, seat: int) -> str:
        """Give the meter's reading for any seat in a few letters, or nothing."""
        if self.chances is None or seat in self.out:
            return ""
        return percent(self.chances[seat]) if len(self.sides) == 2 else roughly_in_brief(self.chances[seat])

    @property
    def finishers(self) -> list[tuple[int, int]]:
        """Each place with its seat, the winner first. A player who left a score pad before any turn has none."""
        places = enumerate(self.places or [])
        return sorted(
            (place, seat) for seat, place in places if not self.pad or self.pad.sheet.column_of(seat)
        )

    @property
    def target(self) -> int:
        """The score that fills a player's bar. A score pad may have a target of its own, or none."""
        if self.turns_in_all:
            return max(self.turns_in_all * FINE_TURN, *(side.score for side in self.sides))
        if not self.pad:
            return self.rules.target
        return self.pad.sheet.target or max(1, *(side.score for side in self.sides))

    def aim_of(self, seat: int) -> str:
        """Say in a few words what a player must do next, or how far they have got. It is often nothing."""
        side = self.sides[seat]
        if self.turns_in_all:
            return f"turn {side.turns + 1} of {self.turns_in_all}" if seat == self.to_move else ""
        opening = points_to_open(side, self.rules)
        return f"{opening:,} to start" if opening else ""

    @property
    def turn_label(self) -> str:
        return {"bust": "Lost", "bank": "Banked"}.get(self.event, "This turn")

    def settled(self) -> "View":
        return self

    def as_json(self) -> Json:
        """Return the parts of the view that the page draws."""
        sides = [
            {
                "score": side.score,
                "aim": self.aim_of(seat),
                "lately": last_turn_note(side, self.rules),
                "odds": self.odds_of(seat),
            }
            for seat, side in enumerate(self.sides)
        ]
        return {
            "number": self.number,
            "over": self.over,
            "target": self.target,
            "names": self.names,
            "short_names": in_every_room(self.names),
            "sides": sides,
            "out": self.out,
            "places": self.places,
            "finishers": self.finishers,
            "you": self.you,
            "starter": self.starter,
            "active": self.active,
            "mine": self.mine,
            "event": self.event,
            "dice": self.dice,
            "taken": sorted(self.taken),
            "kept": self.kept,
            "turn": self.turn,
            "turn_label": self.turn_label,
            "left": self.left,
            "banner": self.banner,
            "tone": self.tone,
            "cheer": self.cheer,
            "says": self.says,
            "spoken": self.spoken,
            "prompt": self.prompt,
            "remark": self.remark,
            "speaker": self.speaker,
            "portrait": self.portrait._asdict() if self.portrait else None,
            "chance": self.chance,
            "odds": self.odds,
            "inheritance": self.inheritance,
            "inheritance_points": self.inheritance_points,
        }


def all_scored_banner(rules: Rules) -> str:
    return f"ALL {rules.all_dice.upper()} DICE SCORE!"


def points_to_open(side: Side, rules: Rules) -> int:
    """Return the least that this player's opening bank may be, or 0 if they need no opening."""
    if rules.opening and side.score <= 0:
        return rules.least_bank(0)
    return 0


def last_turn_note(side: Side, rules: Rules) -> str:
    """Say in a word or two how this player's last turn went. It is shown beside their score."""
    if rules.three_busts and side.busts > 1:
        return f"{side.busts} busts"
    if not side.turns:
        return ""
    return f"{side.last_turn:+,}" if side.last_turn else "bust"
