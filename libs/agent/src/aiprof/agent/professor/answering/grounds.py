"""Finds the slide and the words that a sentence rests on, and has the checker read it there."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from aiprof.agent.checks import Checker, Evidence, Standing, Verdict
from aiprof.agent.professor import material
from aiprof.agent.professor.answering.answer import Quotation
from aiprof.agent.professor.answering.last_resort import own_lines
from aiprof.agent.professor.answering.locating import Place
from aiprof.agent.professor.answering.working import new_figures
from aiprof.agent.trace import TraceRecorder
from aiprof.core.text import Language, closest, letter_count, sentences, stems
from aiprof.decks import Deck, DeckLibrary

_CANDIDATES = 3
_STEMS_OF_A_NAME = 3
# An opening with this share of a question's stems, and at most this many others, repeats it.
_ECHOED, _ADDED = 0.75, 1
# Of a sentence's stems, that another slide must add to be read beside the first.
_STEMS_TO_JOIN = 1
_ABOUT_THE_SLIDE, _TOUCHES_THE_SLIDE = 0.6, 0.3
# Of a slide's lines that are nearest in meaning to a sentence.
_NEAREST_LETTERS = 200
# One step of a formula, such as "n + 2".
_OPERATION = re.compile(r"(?=(\b\w+\)?(?: [-+−/^] | ?[×÷*] ?)\(?\w+))")
_ONE_SPELLING = str.maketrans("−×÷", "-*/", " ()")


@dataclass(frozen=True)
class Ground:
    verdict: Verdict
    slide: int
    # The deck's nearest words, whether or not they support the sentence. The slide's come first.
    quotations: list[Quotation]
    # The share of the sentence's stems that the slide has.
    overlap: float
    # The slide's, the nearest in meaning first.
    passages: tuple[str, ...] = ()
    # Whether search finds the sentence's subject in the deck.
    is_found: bool = False

    @property
    def is_near(self) -> bool:
        """Whether it is about the slide, supported or not."""
        return bool(self.quotations) and self.overlap >= _ABOUT_THE_SLIDE

    @property
    def on_topic(self) -> bool:
        return self.is_near or self.is_found


class Grounds:
    def __init__(
        self,
        deck: Deck,
        decks: DeckLibrary,
        checker: Checker,
        trace: TraceRecorder,
        *,
        live: bool,
    ) -> None:
        self.checker = checker
        self._deck = deck
        self._decks = decks
        self.language = deck.manifest.language
        self._trace = trace
        self._live = live
        self._refuted: dict[tuple[str, int], bool] = {}

    async def of_answer(self, sentence: str, place: Place) -> Ground:
        """For the sentence that follows a question, and which the checker may pass too easily."""
        negation = Language.of(self.language).negation
        denies = negation and negation.search(sentence)
        # It passes any name that is on the slide, whatever was asked.
        if len(stems(sentence, self.language)) <= _STEMS_OF_A_NAME and not denies:
            return await self.of(sentence, place, after=place.question)
        ground = await self.of(sentence, place)
        # It passes a mistake that is taken from the question, if a true reason follows.
        if ground.verdict.supported and (echo := _echo(sentence, place.question, self.language)):
            taken_over = await self.of(echo, place)
            return taken_over if taken_over.verdict.refuted else ground
        return ground

    async def of(self, sentence: str, place: Place, after: str = "") -> Ground:
        """`after` is a question without which the sentence claims nothing."""
        ranked = dict(place.likeliest if place.pointed else place.likeliest[: place.in_deck])
        found = await self._decks.search(self._deck, sentence, _CANDIDATES, wait=not self._live)
        is_found = place.pointed or found.in_deck
        hits = {hit.slide: tuple(hit.passages) for hit in found.hits}
        if place.pointed:
            ranked = {slide: hits.get(slide) or passages for slide, passages in ranked.items()}
        else:
            ranked = hits | {slide: ranked[slide] for slide in ranked.keys() - hits}
        wanted = stems(sentence, self.language)
        held = {slide: self._shared_stems(sentence, slide) for slide in ranked or [place.slide]}
        # Where words decide nothing, as between languages, search's order stands.
        first = max(held, key=lambda slide: len(held[slide]))
        slides = [first]
        confirm = partial(self._confirm, sentence, after, place)
        verdict = await confirm(self.evidence(slides, place.pointed))
        if verdict.failed:
            for others, evidence in self._other_readings(first, held, ranked, place, verdict):
                if (again := await confirm(evidence)).supported:
                    slides, verdict, first = others, again, others[0]
                    break
        overlap = len(held[first]) / max(len(wanted), 1)
        # Now and then the classifier is sure of a sentence that has nothing to do with the slide.
        if verdict.supported and not (found.in_deck or overlap >= _TOUCHES_THE_SLIDE):
            verdict = replace(verdict, standing=Standing.UNSUPPORTED, reason="Its subject is new.")
        self._trace.event(
            "verdict", sentence=sentence, standing=verdict.standing, reason=verdict.reason
        )
        if verdict.standing is Standing.UNCHECKED:
            return Ground(verdict, place.slide, [], 0)
        quoted = (self.quotation(slide, sentence, ranked.get(slide, ())) for slide in slides)
        quotations = list(filter(None, quoted))
        return Ground(verdict, first, quotations, overlap, ranked.get(first, ()), is_found)

    def _other_readings(
        self,
        first: int,
        held: dict[int, set[str]],
        ranked: dict[int, tuple[str, ...]],
        place: Place,
        verdict: Verdict,
    ) -> Iterator[tuple[list[int], Evidence]]:
        """Shared words often pick a summary, or in a paraphrase the wrong lines."""
        rivals = sorted(held.keys() - {first}, key=lambda s: (s != place.slide, -len(held[s]), s))
        for slide in [first, *rivals[:1]] if not verdict.refuted else ():
            whole = self.evidence([slide], place.pointed)
            if slide != first:
                yield [slide], whole
            if letter_count("".join(whole.passages)) > _NEAREST_LETTERS:
                # Search also ranks what a vision model saw, which is no evidence.
                own = own_lines(self._deck, slide)
                best = [line for line in ranked.get(slide, ()) if line in own]
                reading = self._deck.reading(slide)
                nearest = material.excerpt(reading, best, _NEAREST_LETTERS, self.language)
                yield [slide], replace(whole, passages=nearest)
        second = max(held, key=lambda slide: len(held[slide] - held[first]))
        if len(held[second] - held[first]) >= _STEMS_TO_JOIN:
            yield [first, second], self.evidence([first, second], place.pointed)

    async def refutes(self, question: str, slide: int) -> bool:
        """Whether the slide says the opposite of what `question` takes for granted."""
        if (question, slide) not in self._refuted:
            verdict = await self.checker.check(question, self.evidence([slide]))
            self._refuted[question, slide] = verdict.refuted
        return self._refuted[question, slide]

    def evidence(self, slides: Sequence[int], numbered: bool = False) -> Evidence:
        """A student's words are never evidence."""
        first, *others = (self._evidence_of(slide, numbered) for slide in slides)
        more = [line for other in others for line in (other.title, *other.passages)]
        return replace(first, passages=(*first.passages, *more))

    def _evidence_of(self, slide: int, numbered: bool) -> Evidence:
        own, label = material.slide_evidence(self._deck, slide), self._deck.entry(slide).label
        return replace(own, title=f"Slide {label or slide}: {own.title}") if numbered else own

    def quotation(self, slide: int, about: str, ranked: Sequence[str]) -> Quotation | None:
        """The slide's own words that are nearest to `about`, or else the best of `ranked`."""
        lines = own_lines(self._deck, slide)
        best = next((line for line in ranked if line in lines), None)
        nearest = closest(about, lines, self.language, at_least=2 if best else 1)
        line = (best or next(iter(lines), "")) if nearest is None else lines[nearest]
        parts = sentences(line, self.language)
        part = closest(about, parts, self.language)
        return Quotation(slide, line if part is None else parts[part]) if line else None

    async def _confirm(
        self, sentence: str, after: str, place: Place, evidence: Evidence
    ) -> Verdict:
        verdict = await self.checker.check(f"{after} {sentence}".strip(), evidence)
        verdict = replace(verdict, sentence=sentence)
        if not verdict.supported:
            return verdict
        # The classifier passes a formula for looking like the slide's.
        written = " ".join(evidence.passages).translate(_ONE_SPELLING)
        steps = (step.translate(_ONE_SPELLING) for step in _OPERATION.findall(sentence))
        if not all(step in written for step in steps):
            return replace(verdict, standing=Standing.UNSUPPORTED, reason="Its formula is new.")
        # It also passes the model's own arithmetic, which is often a little out.
        known = " ".join([place.question, evidence.title, *evidence.passages])
        brings_figures = new_figures(place.question, " ".join(evidence.passages), may_count=False)
        may_count = place.pointed or not brings_figures
        if new_figures(sentence, known, may_count=may_count):
            return replace(verdict, standing=Standing.UNSUPPORTED, reason="A figure is new.")
        return verdict

    def _shared_stems(self, text: str, slide: int) -> set[str]:
        evidence = material.slide_evidence(self._deck, slide)
        own = stems(" ".join([evidence.title, *evidence.passages]), self.language)
        return own & stems(text, self.language)


def _echo(sentence: str, question: str, language: str) -> str:
    """The opening words that only turn the question into a statement, if a reason follows."""
    asked, words = stems(question, language), sentence.split()
    openings = (" ".join(words[:count]) for count in range(1, len(words)))
    echo = max(openings, key=lambda each: len(stems(each, language) & asked), default="")
    own = stems(echo, language)
    is_echo = len(own & asked) >= max(_STEMS_OF_A_NAME, _ECHOED * len(asked))
    has_more = len(stems(sentence, language) - own) >= _STEMS_OF_A_NAME
    return f"{echo.rstrip(',;')}." if is_echo and has_more and len(own - asked) <= _ADDED else ""
