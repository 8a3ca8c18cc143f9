"""Answer one question: the model words it, code finds its slide, and the checker reads it there."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from aiprof.agent.checks import Checker
from aiprof.agent.professor.answering.answer import Answer
from aiprof.agent.professor.answering.classroom import Classroom
from aiprof.agent.professor.answering.grounds import Grounds
from aiprof.agent.professor.answering.locating import Situation, locate, searched
from aiprof.agent.professor.answering.pictures import Pictures
from aiprof.agent.professor.answering.prompts import asking, from_slides
from aiprof.agent.professor.answering.quizzing import ask_for_hint, set_question
from aiprof.agent.professor.answering.replying import Replier
from aiprof.agent.professor.answering.request import Act, Request, understand
from aiprof.agent.professor.answering.reuse import STANDS_ALONE, KeptAnswers
from aiprof.agent.professor.answering.showing import excerpts, letters_for
from aiprof.agent.professor.answering.speaker import Speaker
from aiprof.agent.professor.answering.whole_deck import WholeDeck
from aiprof.agent.professor.answering.writer import AnswerWriter
from aiprof.agent.professor.beat import AddLine
from aiprof.agent.professor.phrases import Phrases
from aiprof.agent.professor.teaching.check_bank import CheckBank
from aiprof.agent.skills import Skill
from aiprof.agent.trace import TraceRecorder
from aiprof.core import AiProfError, ServiceError
from aiprof.core.text import Language, is_chinese, word_count
from aiprof.decks import Deck, DeckLibrary
from aiprof.decks.search.question_language import language_of
from aiprof.inference import ChatBackend, ChatRequest, Models, Priority

_WORDS_OF_A_PLEA = 8


class Answerer:
    def __init__(
        self,
        deck: Deck,
        skill: Skill,
        phrases: Phrases,
        models: Models,
        decks: DeckLibrary,
        classroom: Classroom,
        checks: CheckBank,
    ) -> None:
        self.deck = deck
        self.skill = skill
        self.phrases = phrases
        self.models = models
        self.decks = decks
        self.classroom = classroom
        self.checks = checks
        self.whole_deck = WholeDeck(deck, skill, models)
        self._kept = KeptAnswers()

    async def read_ahead(self, slide: int, priority: Priority) -> None:
        """Have the model read this slide now, so that a question on it need not wait."""
        with suppress(AiProfError):
            chat = await self.models.chat("professor")
            if chat.reads_ahead:
                whole_deck = await self.whole_deck.opening(chat, priority)
                # Few questions need the slide again, and reading it would slow hearing this one.
                if whole_deck and priority is Priority.QUESTION:
                    return
                ((_, lines),) = excerpts(self.deck, [(slide, ())], letters_for(chat), pointed=True)
                messages = asking(from_slides(self.skill, chat), [lines], "")
                await chat.complete(ChatRequest(messages, max_tokens=1, priority=priority))

    async def write(
        self,
        answer: Answer,
        situation: Situation,
        trace: TraceRecorder,
        add: AddLine,
        on_place: Callable[[int], None] = lambda ahead: None,
        *,
        live: bool = True,
    ) -> None:
        """Fill in `answer`, passing on each line as soon as it can be spoken.

        A `live` answer waits for no model but the professor's own.
        """
        started, asked = time.monotonic(), answer.question
        found = await searched(self.decks, self.deck, asked, situation.slide, not live)
        # The teacher may be given the question before any model has read it.
        answer.slide = found.slide if found.in_deck else situation.slide
        answer.in_deck = found.in_deck
        chat = await self.models.chat("professor")
        trace.use_model(chat.info)
        language = await asyncio.to_thread(self._language_of, answer.question)
        speaker = Speaker(
            answer, situation.slide, language, self.deck, self.skill, self.phrases, trace, add
        )
        async with self.classroom.turn(answer.asked_at, on_place):
            began = time.monotonic()
            kept = self._kept.to(asked)
            request = (
                STANDS_ALONE if kept else await self._understand(answer, situation, chat, trace)
            )
            place = await locate(
                self.decks, self.deck, asked, request, situation, found, wait=not live
            )
            kept = kept if kept and kept.found_on == place.slide else None
            answer.question, answer.in_deck = place.question, place.in_deck
            answer.slide = place.slide if place.in_deck else situation.slide
            answer.notice = f"{answer.notice} {place.notice}".strip()
            leans = place.pointed or place.earlier or place.just_said
            answer.stands_alone = request.act in (Act.FACT, Act.EXPLAIN) and not leans
            if lacking := [n for n in request.numbers if not self.deck.slide_called(n)]:
                speaker.stay_here()
                speaker.perform(speaker.phrase("no_slide", label=lacking[0]))
            elif request.act is Act.HINT:
                ask_for_hint(answer)
            elif request.act is not Act.QUIZ and not kept:
                checker = Checker(self.models, wait=not live)
                grounds = Grounds(self.deck, self.decks, checker, trace, live=live)
                await AnswerWriter(
                    self.skill,
                    Pictures(self.deck, self.decks, self.models, self.classroom, live),
                    Replier(chat, grounds, speaker, trace),
                    await self.whole_deck.opening(chat),
                ).write(request.act, place)
                if request == STANDS_ALONE and checker.checked_all and not place.earlier:
                    self._kept.keep(asked, place, speaker, began)
        if kept:
            await kept.give(speaker, live=live)
        # Setting a question is slow, so it does not hold up the queue.
        if request.act is Act.QUIZ and not answer.lines:
            is_named = place.in_deck and (request.numbers or not request.points_back)
            slides = [slide for slide, _ in place.likeliest] if is_named else []
            await set_question(
                speaker, slides, situation.quiz, self.checks, self.phrases, live=live
            )
        if request.act is Act.GO and answer.in_deck and not lacking:
            answer.next = "stay"
        answer.complete = True
        trace.event(
            "answer",
            question=answer.question,
            answer=answer.text,
            slide=answer.slide,
            in_deck=answer.in_deck,
            next=answer.next,
            seconds=round(time.monotonic() - started, 2),
        )

    async def _understand(
        self, answer: Answer, situation: Situation, chat: ChatBackend, trace: TraceRecorder
    ) -> Request:
        try:
            request = await understand(answer.question, chat, self.skill, trace)
        except ServiceError as error:
            # A model server that has died is restarted by the next request.
            trace.event("error", message=str(error))
            answer.notice = f"{error} The question was asked again."
            request = await understand(answer.question, chat, self.skill, trace)
        if request.act is Act.HINT and not situation.quiz.open:
            # With nothing to hint at, it is a plea for help. A long one has its own subject.
            is_long = word_count(answer.question) > _WORDS_OF_A_PLEA
            return Request() if is_long else Request(Act.EXPLAIN, points_back=True)
        return request

    def _language_of(self, question: str) -> str:
        """The student's, if the professor has phrases in it, and otherwise the deck's."""
        own = self.deck.manifest.language
        if is_chinese(question):
            return own if own == "ja" else "zh"
        asked = language_of(question, "en" if own in ("zh", "ja") else own).code
        return asked if Language.of(asked).professor or own == "und" else own
