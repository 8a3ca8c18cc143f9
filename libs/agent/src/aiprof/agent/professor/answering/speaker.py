"""Turns what an answer has to say into lines, each with its slide, its pointing and its drawing."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from aiprof.agent.professor import material
from aiprof.agent.professor.answering.answer import Answer, Quotation
from aiprof.agent.professor.beat import Action, AddLine, Line
from aiprof.agent.professor.board.director import Director
from aiprof.agent.professor.phrases import Phrases
from aiprof.agent.professor.teaching.reading_aloud import finished
from aiprof.agent.skills import Skill
from aiprof.agent.trace import TraceRecorder
from aiprof.decks import Deck

_MOST_LETTERS_QUOTED = 240


@dataclass(frozen=True)
class Saying:
    """A line that rests on a slide, before it is fitted to where its student is."""

    line: Line
    slide: int
    quotations: Sequence[Quotation]
    at: float = field(default_factory=time.monotonic)


class Speaker:
    """`language` is the student's."""

    def __init__(
        self,
        answer: Answer,
        asked_on: int,
        language: str,
        deck: Deck,
        skill: Skill,
        phrases: Phrases,
        trace: TraceRecorder,
        add: AddLine,
    ) -> None:
        self.answer = answer
        self.asked_on = asked_on
        self.language = language
        self.sayings: list[Saying] = []
        self._deck = deck
        self._phrases = phrases
        self._add = add
        self._directing = partial(Director, skill, deck, trace=trace, teaching=False)
        # None until the answer has its slide.
        self._director: Director | None = None
        self._turning = self._to_name = False

    def phrase(self, name: str, **fields: object) -> Line:
        return self._phrases.line(self.language, name, 0, **fields)

    def in_their_language(self, asked: str) -> str:
        """For the model, which otherwise answers in English or in the slides' language."""
        is_all_english = {self.language, self._deck.manifest.language} <= {"en", "und"}
        return asked if is_all_english else f"{asked} {self.phrase('reply_in').text}"

    def statement(self, name: str, **fields: object) -> Line:
        """A phrase that is this answer's own: "why?" can follow it, and its audio is never kept."""
        return Line(text=self.phrase(name, **fields).text)

    def turn_to(self, slide: int) -> Director:
        """The first slide that the answer rests on is the one that it names and shows."""
        if self._director is None:
            self._director = self._directing(slide)
            self.answer.slide, self.answer.in_deck = slide, True
            self._turning = self._to_name = slide != self.asked_on
        return self._director

    def name_slide(self) -> None:
        """After the answer, which would otherwise wait for it to be said."""
        if self._to_name and self.answer.in_deck:
            slide = self.answer.slide
            self.perform(self.phrase("on_slide", label=self._deck.entry(slide).label or slide))

    def end_with(self, line: Line, slide: int) -> None:
        """For a line that is no answer, so that the slide is shown and not cited."""
        self.turn_to(slide)
        self._to_name = False
        self.perform(line)

    def give_up(self, nearest: int) -> None:
        label = self._deck.entry(nearest).label or nearest
        self.end_with(self.phrase("unconfirmed", label=label), nearest)

    def make_up(self, example: Line, slide: int, quotations: Sequence[Quotation]) -> None:
        """No slide supports an example of the model's, so the student is told whose it is."""
        self.turn_to(slide)
        self.perform(self.phrase("own_example"))
        self.rest_on(example, slide, quotations)

    def quote(self, quotation: Quotation) -> None:
        words = " ".join(material.within([quotation.quote], _MOST_LETTERS_QUOTED))
        # One voice says the whole line, so it is all in the deck's language.
        own = self._deck.manifest.language
        line = self._phrases.line(own, "slide_says", 0, text=finished(words))
        line.language = self.language if own == "und" else own
        line.quoted = True
        self.rest_on(line, quotation.slide, [quotation])

    def look(self, slide: int) -> None:
        self.perform(self.turn_to(slide).point_at_picture(self.phrase("looking")))

    def leave_deck(self) -> None:
        self.answer.slide, self.answer.in_deck = self.asked_on, False
        self.perform(self.phrase("not_in_deck"))

    def stay_here(self) -> None:
        """For an answer that names no slide."""
        self._director = self._directing(self.asked_on)
        self.answer.slide, self.answer.in_deck = self.asked_on, True

    def perform(self, line: Line, quotations: Sequence[Quotation] = ()) -> None:
        line.language = line.language or self.language
        if self._turning:
            self._turning = False
            line.actions.insert(0, Action(tool="goto_slide", args={"slide": self.answer.slide}))
        if self._director:
            line = self._director.check(line)
        for action in line.actions:
            if action.tool == "goto_slide":
                self.answer.slide = action.args["slide"]
        self.answer.evidence += [each for each in quotations if each not in self.answer.evidence]
        self.answer.lines.append(line)
        self._add(line)

    def notify_if_unchecked(self, cause: str) -> None:
        if cause:
            notice = f"With no checker, the professor keeps to the slide's words. {cause}"
            self.answer.notice = f"{self.answer.notice} {notice}".strip()

    def rest_on(self, line: Line, slide: int, quotations: Sequence[Quotation]) -> None:
        self.sayings.append(Saying(line.model_copy(deep=True), slide, quotations))
        director = self.turn_to(slide)
        shown = [each.quote for each in quotations if each.slide == self.answer.slide]
        if slide == self.answer.slide and not any(
            a.tool == "highlight_region" for a in line.actions
        ):
            line = director.propose(line, pointing_at=next(iter(shown), None))
        self.perform(line, quotations)
