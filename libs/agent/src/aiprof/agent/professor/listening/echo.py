"""Learns how loudly the professor's voice comes back through the microphone."""

from collections import deque

from aiprof.agent.professor.listening.detector import FRAME_SECONDS, frame_count
from aiprof.agent.professor.listening.settings import TurnTaking

# A student's own first sounds must not raise the level that they have to beat.
_NEWEST_IGNORED = frame_count(0.2)
# An echo trips the detector within this many seconds of the voice starting.
_PROMPT = 1.5
# A guess lasts only until a true echo would have been measured, since it may have been a cough.
_GUESS_LASTS = 0.8


class EchoGate:
    """While the voice plays, passes only sound that is well above what it has been hearing.

    With loudspeakers the first echo stops the voice once, which stops the echo too, and that gives
    it away. Until then everything passes, or a student whose first word was detected late would
    have to outshout themselves.
    """

    def __init__(self, settings: TurnTaking) -> None:
        self._settings = settings
        self._levels: deque[float] = deque(maxlen=frame_count(settings.echo_memory))
        self._since_voice = float("inf")
        self._voice_since_alarm = 0.0
        self._guess = 0.0
        self._has_echoed = False

    @property
    def exposed(self) -> bool:
        """Whether the voice may be reaching the microphone now."""
        return self._since_voice <= self._settings.echo_tail

    def advance(self, *, audible: bool) -> None:
        self._since_voice = 0.0 if audible else self._since_voice + FRAME_SECONDS
        if audible:
            self._voice_since_alarm += FRAME_SECONDS

    def passes(self, level: float) -> bool:
        if not (self._has_echoed and self.exposed):
            return True
        echo = max(list(self._levels)[:-_NEWEST_IGNORED], default=0.0)
        if self._voice_since_alarm < _GUESS_LASTS:
            echo = max(echo, self._guess)
        return level > echo * self._settings.echo_margin

    def measure(self, level: float) -> None:
        """Take the level of a frame in which the student did not have the turn."""
        if self._since_voice == 0:
            self._levels.append(level)

    def forget_newest(self) -> None:
        """The last few frames turned out to be the start of a turn."""
        for _ in range(min(_NEWEST_IGNORED, len(self._levels))):
            self._levels.pop()

    def false_alarm(self, level: float) -> None:
        """Sound of this level stopped the voice, and then stopped too."""
        self._guess = level if self._voice_since_alarm < _PROMPT else 0.0
        self._has_echoed |= self._guess > 0
        self._voice_since_alarm = 0.0
