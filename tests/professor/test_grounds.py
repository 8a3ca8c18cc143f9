"""Where a sentence is read, before it may be spoken."""

from unittest.mock import Mock

import pytest

from aiprof.agent.checks import Checker
from aiprof.agent.professor import material
from aiprof.agent.professor.answering.grounds import Grounds
from aiprof.agent.professor.answering.locating import Place
from aiprof.decks import Hit, SearchResult
from aiprof.inference import Models, ScriptedChecker
from tests.professor.fakes import deck_of

FILLER = [f"Quarry number {n} sends gravel, sand and clay to the coast" for n in range(12)]
SLIDES = (
    ("Summary", ["Basalt lava cools quickly and forms columns"]),
    ("Basalt", [*FILLER, "Chilled fast, the melt shrinks into pillars", "Both are dark"]),
)
SENTENCE = "Basalt lava forms columns because it cools quickly."


@pytest.fixture
def read(tmp_path):
    async def ground(sentence, verdict, question="Why the columns?", in_deck=True):
        class Search:
            async def search(self, deck, text, *args, **options):
                hits = [Hit(1, [1], 0.6, []), Hit(2, [2], 0.5, ["A blur", SLIDES[1][1][-2]])]
                return SearchResult(hits, in_deck)

        checker = Checker(Models("mock", backends={"checker": ScriptedChecker(verdict)}))
        grounds = Grounds(deck_of(tmp_path, *SLIDES), Search(), checker, Mock(), live=False)
        return await grounds.of_answer(sentence, Place(question, ((2, ()),)))

    return ground


async def test_a_paraphrase_is_read_beside_the_lines_that_mean_the_same(read):
    def verdict(evidence, sentence):
        # Search ranked it, and it is none of the slide's own words.
        assert "A blur" not in evidence
        return (1, 0, 0) if "pillars" in evidence else (0, 1, 0)

    ground = await read(SENTENCE, verdict)
    assert (ground.verdict.supported, ground.slide) == (True, 2)
    assert "pillars" in ground.quotations[0].quote


async def test_a_sentence_that_a_slide_contradicts_is_not_tried_on_fewer_words(read):
    ground = await read(SENTENCE, lambda text, _: (0, 0, 1) if "columns" in text else (1, 0, 0))
    assert ground.verdict.refuted


async def test_the_classifier_alone_cannot_pass_a_sentence_on_another_subject(read):
    ground = await read("The sea rises twice a day.", lambda *_: (1, 0, 0), in_deck=False)
    assert ground.verdict.failed


def test_a_line_that_also_ends_the_slide_can_be_excerpted(tmp_path):
    deck = deck_of(tmp_path, ("Rock", ["Note", "Basalt is dark", *FILLER, "Note"]))
    assert "Basalt is dark" in material.excerpt(deck.reading(1), ["Note"], 40, "en")


async def test_the_models_own_arithmetic_is_not_passed_however_it_is_spaced(read):
    assert (await read("Basalt lava cools by 3*4 degrees.", lambda *_: (1, 0, 0))).verdict.failed


async def test_a_mistake_from_the_question_is_not_passed_for_the_true_reason_after_it(read):
    def verdict(evidence, sentence):
        return (0, 0, 1) if sentence == "Basalt lava cools slowly." else (1, 0, 0)

    sentence = "Basalt lava cools slowly, because the melt shrinks into dark pillars."
    assert (await read(sentence, verdict, "Why does basalt lava cool slowly?")).verdict.refuted


async def test_a_small_count_is_the_models_own_sum_when_the_student_brings_a_figure(read):
    sentence, sure = "Basalt lava would then form 12 dark columns.", lambda *_: (1, 0, 0)
    assert (await read(sentence, sure, "How many form?")).verdict.supported
    assert (await read(sentence, sure, "How many form in 30 days?")).verdict.failed
