"""One answer: the model's sentences that the deck supports, a sum, or the slide's own words."""

from collections.abc import Sequence
from dataclasses import replace

from aiprof.agent.professor import material
from aiprof.agent.professor.answering import prompts
from aiprof.agent.professor.answering.calculating import calculate
from aiprof.agent.professor.answering.grounds import Ground
from aiprof.agent.professor.answering.last_resort import worth_quoting
from aiprof.agent.professor.answering.locating import Place, Ranked, names_a_subject
from aiprof.agent.professor.answering.pictures import Pictures
from aiprof.agent.professor.answering.reasoning import SecondReader, review_steps
from aiprof.agent.professor.answering.replying import Replier, Reply
from aiprof.agent.professor.answering.request import Act
from aiprof.agent.professor.answering.showing import Shown, excerpts, letters_for
from aiprof.agent.professor.answering.steps import is_working
from aiprof.agent.professor.answering.working import figures, new_figures
from aiprof.agent.skills import Skill
from aiprof.core.text import Language, stems
from aiprof.inference import Message

_SLIDES_SUMMED_UP = 4
_STEMS_OF_A_PART = 2
_TASKS = {Act.EXPLAIN: "Simpler", Act.EXAMPLE: "Instance"}


class AnswerWriter:
    """`whole_deck` opens the prompt, when the model has read it."""

    def __init__(
        self,
        skill: Skill,
        pictures: Pictures,
        replier: Replier,
        whole_deck: Sequence[Message] | None,
    ) -> None:
        self._skill = skill
        self._pictures = pictures
        self._deck = pictures.deck
        self._replier = replier
        self._chat, self._grounds = replier.chat, replier.grounds
        self._speaker, self._trace = replier.speaker, replier.trace
        self._whole_deck = whole_deck
        self._letters = letters_for(self._chat)
        self._from_slides = prompts.from_slides(skill, self._chat)

    async def write(self, act: Act, place: Place) -> None:
        if act in (Act.RECAP, Act.OVERVIEW):
            await self._sum_up(
                self._speaker.asked_on if act is Act.RECAP else self._deck.slide_count
            )
        elif not await self._works_it_out(act, place):
            await self._answer(act, place)
        self._speaker.name_slide()
        self._speaker.notify_if_unchecked(self._grounds.checker.notice)

    async def _works_it_out(self, act: Act, place: Place) -> bool:
        # The model takes some workings for a sum to do, or for something to explain.
        if act is Act.STEPS or is_working(self._speaker.answer.question, self._speaker.language):
            reader = SecondReader(self._skill, self._chat, self._trace)
            return await review_steps(self._speaker, self._grounds, place, reader)
        return (
            act is Act.SUM
            and self._is_on_the_deck(place)
            and await self._calculate(place, place.likeliest)
        )

    def _is_on_the_deck(self, place: Place) -> bool:
        """A student's own figures and words can hide a sum's subject from search."""
        return place.in_deck or names_a_subject(self._deck, place)

    async def _answer(self, act: Act, place: Place) -> None:
        if not (place.in_deck or await self._grounds.checker.can_check(self._grounds.language)):
            # Only the checker can show that a slide answers a question that search did not find.
            self._turn_down(act)
            return
        if act in _TASKS and place.in_deck and not place.pointed:
            place = replace(place, likeliest=place.likeliest[:1])
        if place.pointed and len(place.likeliest) > 1:
            await self._compare(place)
            return
        task = _TASKS.get(act, "")
        if act is Act.FACT and await self._is_mistaken(place):
            task = "Mistaken"
        has_it_all = self._whole_deck and not (task or place.pointed or place.just_said)
        first = await self._ask(task, place, [] if has_it_all else place.likeliest)
        if first.answered:
            self._back_up(first, place)
            return
        if first.wants_a_look and await self._look(place.likeliest, place):
            return
        # The model takes some roundabout questions for nonsense.
        is_on_topic = first.failed and first.failed.on_topic
        if self._grounds.checker.notice:
            self._fall_back(act, place, first, first)
        elif (act is Act.NONSENSE and not is_on_topic) or (first.unknown and not place.in_deck):
            self._turn_down(act)
        else:
            await self._try_again(act, place, first)

    async def _compare(self, place: Place) -> None:
        """Given both slides, the model mixes them up, or never comes to the second."""
        for ranked in place.likeliest:
            one = replace(place, likeliest=(ranked,))
            asked = self._speaker.in_their_language(self._skill.section("Compare"))
            shown = excerpts(self._deck, [ranked], self._letters // 2, pointed=False)
            messages = prompts.asking(self._from_slides, [lines for _, lines in shown], asked)
            reply = await self._replier.reply(messages, one, most=1)
            about = reply.failed.verdict.sentence if reply.failed else one.question
            if not reply.answered and (quotation := self._grounds.quotation(one.slide, about, ())):
                self._speaker.quote(quotation)
        if not self._speaker.answer.lines:
            self._speaker.give_up(place.slide)

    def _back_up(self, reply: Reply, place: Place) -> None:
        """A reply may only deny the question, or be stopped before its second part."""
        language, slide = self._speaker.language, self._speaker.answer.slide
        said, negation = " ".join(reply.said), Language.of(language).negation
        added = stems(said, language) - stems(place.question, language)
        only_denies = len(added) <= 1 and negation and negation.search(said)
        if only_denies and (quotation := worth_quoting(self._deck, [slide], place.question, ())):
            self._speaker.quote(quotation)
        elif (failed := reply.failed) and failed.on_topic:
            rest = failed.verdict.sentence
            left = stems(place.question, language) - stems(said, language)
            if len(left & stems(rest, language)) >= _STEMS_OF_A_PART:
                quotation = worth_quoting(self._deck, [failed.slide], rest, ())
                if quotation and quotation not in self._speaker.answer.evidence:
                    self._speaker.quote(quotation)

    async def _is_mistaken(self, place: Place) -> bool:
        """Left to itself, the model often goes along with what a question takes for granted."""
        is_fresh = self._is_on_the_deck(place) and not place.earlier
        return is_fresh and await self._grounds.refutes(place.question, place.slide)

    async def _try_again(self, act: Act, place: Place, first: Reply) -> None:
        likeliest = _second_thoughts(place, first.failed)
        is_sum = act is Act.FACT and first.failed and _is_a_sum(first.failed, place)
        if is_sum and self._is_on_the_deck(place) and await self._calculate(place, likeliest):
            return
        is_refuted = act is Act.FACT and first.failed and first.failed.verdict.refuted
        second = await self._ask("Mistaken" if is_refuted else "", place, likeliest)
        if second.answered:
            self._back_up(second, place)
            return
        may_look = act is Act.PICTURE and place.in_deck
        if not (may_look and await self._look(likeliest, place)):
            self._fall_back(act, place, first, second)

    async def _ask(self, task: str, place: Place, slides: Sequence[Ranked]) -> Reply:
        """With no `slides`, the model has the whole deck.

        It keeps closer to a few lines, and reads and writes twice as fast without the deck.
        """
        parts = [place.question, self._skill.section(task) if task else ""]
        messages = prompts.asking(
            self._whole_deck if self._whole_deck and not slides else self._from_slides,
            [lines for _, lines in self._shown(slides, place)],
            self._speaker.in_their_language(" ".join(filter(None, parts))),
            just_said=place.just_said,
            earlier=place.earlier,
        )
        return await self._replier.reply(messages, place, may_invent=task == _TASKS[Act.EXAMPLE])

    def _shown(self, likeliest: Sequence[Ranked], place: Place) -> list[Shown]:
        return excerpts(self._deck, likeliest, self._letters, pointed=place.pointed)

    async def _calculate(self, place: Place, likeliest: Sequence[Ranked]) -> bool:
        shown = self._shown(likeliest[:2], place)
        return await calculate(
            shown, place, self._chat, self._skill, self._grounds, self._speaker, self._trace
        )

    async def _look(self, likeliest: Sequence[Ranked], place: Place) -> bool:
        """What the vision model sees is never evidence, so it is passed on as only that."""
        slide = next((s for s, _ in likeliest if self._deck.reading(s).figures), None)
        if slide is None or "look_closer" not in self._skill.tools:
            return False
        speaker = self._speaker
        look = await self._pictures.look(
            slide, place.question, self._trace, lambda: speaker.look(slide)
        )
        speaker.turn_to(slide)
        speaker.perform(speaker.phrase(look.outcome, text=look.answer))
        return look.outcome != "cannot_look"

    def _fall_back(self, act: Act, place: Place, first: Reply, second: Reply) -> None:
        """Nothing that the model said held up, so the student gets the source, named as such."""
        tries = [
            reply.failed for reply in (second, first) if reply.failed and reply.failed.on_topic
        ]
        near = [each.slide for each in tries if each.is_near]
        # The model may find nothing on a mistaken question, though the slide contradicts it.
        is_refuted = any(each.verdict.refuted for each in tries)
        is_covered = place.in_deck and (place.pointed or is_refuted or not second.unknown)
        if act is Act.NONSENSE or not (near or is_covered):
            self._turn_down(act)
            return
        # Even a sentence that fails shows which of the deck's words the model had in mind.
        slides = [*near, *[place.slide] * place.in_deck, *(each.slide for each in tries)]
        attempts = (each.verdict.sentence for each in tries)
        quotation = worth_quoting(self._deck, slides, place.question, attempts)
        if not quotation and place.pointed and act is not Act.FACT:
            quotation = self._grounds.quotation(place.slide, place.question, place.passages)
        if quotation:
            self._speaker.quote(quotation)
        elif material.kind_of(self._deck, slides[0]) is material.Kind.TITLE:
            self._turn_down(act)
        else:
            self._speaker.give_up(slides[0])

    def _turn_down(self, act: Act) -> None:
        if act is Act.NONSENSE:
            self._speaker.stay_here()
            self._speaker.perform(self._speaker.phrase("unclear"))
        else:
            self._speaker.leave_deck()

    async def _sum_up(self, last: int) -> None:
        deck, speaker = self._deck, self._speaker
        speaker.stay_here()
        slides = material.recap_slides(deck, _SLIDES_SUMMED_UP, last) or [last]
        if titles := [*filter(None, (material.spoken_title(deck, slide) for slide in slides))]:
            name = "covers" if last == deck.slide_count else "so_far"
            speaker.perform(speaker.statement(name, titles="; ".join(titles)))
        room = self._letters // len(slides)
        shown = [
            [material.spoken_title(deck, slide), *lines]
            for slide in slides
            if (lines := material.within(material.body(deck.reading(slide))[:1], room))
        ]
        task = speaker.in_their_language(self._skill.section("So far"))
        place = Place(speaker.answer.question, tuple((slide, ()) for slide in slides), pointed=True)
        if shown:
            await self._replier.reply(prompts.asking(self._from_slides, shown, task), place)
        if not speaker.answer.lines:
            speaker.leave_deck()


def _is_a_sum(failed: Ground, place: Place) -> bool:
    """Whether the model came to a figure of its own from the student's, or from the slide's."""
    asked, sentence = figures(place.question), failed.verdict.sentence
    if asked:
        return bool(figures(sentence) - asked)
    source = " ".join(failed.passages)
    return failed.is_near and bool(figures(source) and new_figures(sentence, source))


def _second_thoughts(place: Place, failed: Ground | None) -> list[Ranked]:
    """A sentence that failed is still a guide to the slide, beside the search for the question."""
    if failed is None or place.pointed or not failed.on_topic:
        return list(place.likeliest)
    searched = dict(place.likeliest)
    asked = searched.pop(failed.slide, ())
    quoted = (each.quote for each in failed.quotations)
    passages = tuple(dict.fromkeys([*quoted, *asked[:1], *failed.passages, *asked]))
    ranked = list(searched.items())
    ranked.insert(
        place.in_deck and not failed.is_near and failed.slide != place.slide,
        (failed.slide, passages),
    )
    return ranked
