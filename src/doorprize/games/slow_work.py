"""What is too slow to do in the middle of a move: working out the odds of a game's rules."""

from collections.abc import Callable, Generator

Progress = Callable[[float], None]  # is told the share of the work that is done, from 0 to 1


class SolutionCache:
    """Where a game keeps what was slow to work out. This base class keeps nothing."""

    def read(self, name: str, most: int) -> bytes:
        return b""

    def write(self, name: str, data: bytes) -> None:
        return


class SlowWork:
    """The slow work that a game may need. The defaults suit a game that needs none.

    To *solve* rules is to work out the chance of winning from every position, which advice and the review need.
    To *warm up* is to work out the much smaller tables that ordinary play needs.
    """

    @property
    def why_no_odds(self) -> str:
        """Why the chances of winning cannot be worked out, as the end of "Exact chances are ...", or else nothing."""
        return ""

    @property
    def has_odds(self) -> bool:
        return not self.why_no_odds

    @property
    def solved(self) -> bool:
        """Whether there is nothing left to solve. Until then, advice and the review raise `Unsolved`."""
        return True

    @property
    def can_be_reviewed_now(self) -> bool:
        """Whether a review needs nothing more to be solved."""
        return self.solved

    def solving(self) -> Generator[float, None, None]:
        """Solve the rules a part at a time, and yield the share that is done after each."""
        yield 1

    @property
    def warm(self) -> bool:
        """Whether the rules have been warmed up. If not, the first move may take as long as `warm_up` does."""
        return True

    def warm_up(self) -> None:
        """Do now what would otherwise slow the first moves. Any thread may call this."""
        return
