"""One student's lecture: applies events to the state table and drives their browser.

Every method is synchronous and runs on the event loop, so events never interleave.
"""

import itertools
import logging
from collections import deque
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from aiprof.agent.professor.answers import Answer, checked_question
from aiprof.agent.professor.beat import Line, LiveBeat, Position
from aiprof.agent.professor.intents import is_backchannel
from aiprof.agent.professor.professor import Professor
from aiprof.agent.professor.states import Event, State, next_state
from aiprof.agent.professor.utterance import Clip, Utterance
from aiprof.agent.professor.voice import silent_clip
from aiprof.agent.professor.work_ahead import WorkAhead
from aiprof.core import AiProfError, InputError, ServiceError

logger = logging.getLogger(__name__)

# Takes a message for the browser and, with a clip, its audio. It must not block.
Send = Callable[[dict[str, Any], bytes], None]


class LectureSession:
    def __init__(self, professor: Professor, send: Send, *, slide: int = 1, line: int = 0) -> None:
        self.state = State.PAUSED
        self._professor = professor
        self._send = send
        # The first line that the student has not heard to its end.
        self.position = Position(self._within_deck(slide), line)
        self._shown = self.position.slide
        self._wants_lecture = False
        self._finished = False
        self._speaking: Utterance | None = None
        self._answer: Answer | None = None
        self._recent: deque[str] = deque(maxlen=2)
        self._utterance_ids = itertools.count(1)
        self._trace = professor.new_trace()
        self._work_ahead = WorkAhead(professor, self._trace)
        self._work_ahead.start_from(self.position.slide)
        self._show(self.position.slide)
        self._report_state()

    def play(self) -> None:
        if self._finished and not self._answer:
            self._move_to(Position(1))
        self._wants_lecture = True
        self._apply(Event.PLAY)

    def pause(self) -> None:
        self._wants_lecture = False
        self._apply(Event.PAUSE)

    def seek(self, slide: int) -> None:
        self._move_to(Position(self._within_deck(slide)))
        self._apply(Event.SEEK)

    def ask(self, text: str) -> None:
        if is_backchannel(text):
            self.no_question()
            return
        try:
            answer = Answer(checked_question(text), self._shown)
        except InputError as error:
            self.notify(str(error))
            self.no_question()
            return
        self._stop_speaking()
        self._answer = answer
        self._tell("question", text=answer.question)
        self._speak(self._answer_clips(answer))
        self._apply(Event.QUESTION)

    def speech_started(self) -> None:
        self._apply(Event.SPEECH_STARTED)

    def silenced(self) -> None:
        self._apply(Event.SILENCED)

    def no_question(self) -> None:
        self._apply(Event.NO_QUESTION)

    def record(self, stage: str, seconds: float) -> None:
        self._trace.event("timing", stage=stage, seconds=round(seconds, 3))

    @property
    def audible(self) -> bool:
        return self.state in (State.NARRATING, State.ANSWERING)

    @property
    def recent_words(self) -> str:
        return " ".join(self._recent)

    @property
    def language(self) -> str | None:
        language = self._professor.deck.manifest.language
        return None if language == "und" else language

    @property
    def vocabulary(self) -> list[str]:
        return self._professor.deck.entry(self._shown).concepts

    def clip_started(self, utterance: int, number: int) -> None:
        if not (clip := self._unheard(utterance, number)):
            return
        self._shown = clip.position.slide
        self._recent.append(clip.line.text)
        if not self._answer:
            self.position = clip.position
            self._work_ahead.start_from(clip.position.slide)

    def clip_heard(self, utterance: int, number: int) -> None:
        if not (self._speaking and (clip := self._unheard(utterance, number))):
            return
        if not self._answer:
            self.position = Position(clip.position.slide, clip.position.line + 1)
        self._speaking.mark_heard(number)

    def close(self) -> None:
        self._stop_speaking()
        self._work_ahead.stop()
        with suppress(InputError):
            self._trace.save()

    def _apply(self, event: Event) -> None:
        if (state := next_state(self.state, event)) is None:
            return
        self.state = state
        self._report_state()
        if state is State.RESUMING:
            self._apply(self._take_up_what_is_unfinished())

    def _take_up_what_is_unfinished(self) -> Event:
        if self._speaking and self._speaking.ended:
            self._wrap_up(self._speaking)
        if self._speaking and self._answer:
            return Event.ANSWER_READY if self._speaking.sent else Event.ANSWER_PENDING
        if self._finished:
            return Event.LECTURE_DONE
        if not self._wants_lecture:
            return Event.PAUSE
        if not self._speaking:
            self._show(self.position.slide)
            self._speak(self._narration_clips(self.position))
        return Event.CARRY_ON

    def _speak(self, clips: AsyncGenerator[Clip, None]) -> None:
        self._speaking = Utterance(
            next(self._utterance_ids), clips, send=self._send_clip, on_end=self._utterance_ended
        )

    def _stop_speaking(self) -> None:
        if self._speaking:
            self._speaking.cancel()
        self._speaking = self._answer = None

    def _utterance_ended(self) -> None:
        # While the student has the floor this waits until the lecture resumes.
        if self._speaking and self.state in (State.NARRATING, State.THINKING, State.ANSWERING):
            self._apply(self._wrap_up(self._speaking))

    def _wrap_up(self, utterance: Utterance) -> Event:
        answer = self._answer
        self._speaking = self._answer = None
        if utterance.error:
            self._report_failure(utterance.error)
        if answer:
            return Event.ANSWER_DONE
        if utterance.error:
            self._wants_lecture = False
            return Event.PAUSE
        self._finished = True
        return Event.LECTURE_DONE

    async def _narration_clips(self, start: Position) -> AsyncGenerator[Clip, None]:
        for slide in range(start.slide, self._professor.deck.slide_count + 1):
            with self._professor.script.beat(slide, self._trace) as beat:
                async for number, line in beat.follow(start.line if slide == start.slide else 0):
                    yield await self._voiced(Position(slide, number), line, keep=True)

    async def _answer_clips(self, answer: Answer) -> AsyncGenerator[Clip, None]:
        beat = LiveBeat(partial(self._professor.answerer.write, answer, self._trace))
        try:
            async for number, line in beat.follow():
                yield await self._voiced(Position(answer.slide, number), line, keep=False)
        finally:
            beat.cancel()

    async def _voiced(self, position: Position, line: Line, *, keep: bool) -> Clip:
        try:
            audio = await self._professor.voice.clip(line.text, keep=keep)
        except ServiceError as error:
            self.notify(f"The lecture goes on in captions. {error}")
            audio = silent_clip(line.text)
        return Clip(position, line, audio)

    def _send_clip(self, utterance: Utterance, number: int, clip: Clip) -> None:
        if self._answer:
            self._apply(Event.ANSWER_READY)
        message = {
            "type": "clip",
            "utterance": utterance.id,
            "number": number,
            "kind": "answer" if self._answer else "narration",
            "in_deck": self._answer.in_deck if self._answer else True,
            "slide": clip.position.slide,
            "line": clip.position.line,
            **clip.line.model_dump(),
        }
        self._send(message, clip.audio)

    def _unheard(self, utterance: int, number: int) -> Clip | None:
        current = self._speaking
        return current.unheard(number) if current and current.id == utterance else None

    def _move_to(self, position: Position) -> None:
        self._stop_speaking()
        self._finished = False
        self.position = position
        self._show(position.slide)
        self._work_ahead.start_from(position.slide)

    def _show(self, slide: int) -> None:
        self._shown = slide
        self._tell("slide", slide=slide)

    def _within_deck(self, slide: int) -> int:
        return max(1, min(slide, self._professor.deck.slide_count))

    def _report_state(self) -> None:
        # The browser plays only this utterance, and only while narrating or answering.
        self._tell(
            "state",
            state=self.state,
            utterance=self._speaking.id if self._speaking else None,
            slide=self.position.slide,
            line=self.position.line,
        )

    def _report_failure(self, error: Exception) -> None:
        self._trace.event("error", message=str(error))
        if isinstance(error, AiProfError):
            self.notify(str(error))
        else:
            logger.error("The lecture hit a bug", exc_info=error)
            self.notify("Something went wrong in AI Prof. The server's log has the details.")

    def notify(self, text: str) -> None:
        self._tell("notice", text=text)

    def _tell(self, type: str, **fields: object) -> None:
        self._send({"type": type, **fields}, b"")
