import json
import shutil

import pptx
import pytest

from aiprof.agent import AgentRunner, RunFailedError, SkillRegistry, default_tools
from aiprof.agent.lesson import LESSON_SKILL, LessonRequest
from aiprof.agent.lesson.plan import arc
from aiprof.core import InputError, ServiceError
from aiprof.documents import read_outline
from tests.agent.lesson_script import concept, lesson_chat
from tests.support import ROOT

FIRST = 'part "Leaf 1"'
FACTS = ["Roots take in water.", "Leaves catch sunlight."]


@pytest.fixture
def write(tmp_path):
    async def write(chat, slides=5, skills=None):
        runner = AgentRunner(SkillRegistry(skills), default_tools(), tmp_path / "traces")
        request = LessonRequest("plants", "6", slides)
        await runner.run(LESSON_SKILL, request, chat, output=tmp_path / "x.pptx")
        return read_outline(tmp_path / "x.json").slides

    return write


def calls_for(words, chat):
    return sum(words in request.messages[-1].content for request in chat.requests)


@pytest.mark.parametrize(
    ("grade", "spellings"),
    [
        ("6", [6, "6", "6th", "Grade 6", "year 6", " 6th  Grade ", "sixth grade", "Y6", "grade-6"]),
        ("12", ["12", "twelfth", "Year twelve"]),
        ("K", ["k", "Kindergarten", "Grade K"]),
        ("university", ["University", "college"]),
    ],
)
def test_grades(grade, spellings):
    assert {LessonRequest("plants", text).grade for text in spellings} == {grade}


@pytest.mark.parametrize("grade", ["", "13", "-6", "6.5", "banana", "grade"])
def test_unknown_grades(grade):
    with pytest.raises(InputError, match="Unknown grade"):
        LessonRequest("plants", grade)


@pytest.mark.parametrize("slides", range(3, 31))
def test_the_arc_fits_every_count(slides):
    kinds = arc(slides)
    assert len(kinds) == slides
    assert kinds[-1] == "summary"
    assert (kinds.count("concept") + kinds.count("example")) * 2 >= slides


@pytest.mark.parametrize("count", [3, 5, 30])
async def test_one_call_a_slide_with_one_prefix(write, tmp_path, count):
    chat = lesson_chat()
    slides = await write(chat, count)
    assert len(slides) == count
    assert all(slide.bullets and slide.speaker_note for slide in slides)
    assert len(pptx.Presentation(tmp_path / "x.pptx").slides) == count + 1
    assert sum("titles" not in r.schema["properties"] for r in chat.requests) == count
    assert len({request.messages[0] for request in chat.requests}) == 1


@pytest.mark.parametrize("planned", [1, 7, 40])
async def test_code_counts_the_slides_whatever_the_model_plans(write, planned):
    chat = lesson_chat({"Split the lesson": [{"titles": [f"Root {n}" for n in range(planned)]}]})
    assert len(await write(chat, 30)) == 30


async def test_repeated_and_placeholder_titles_are_replaced(write):
    chat = lesson_chat({"Split the lesson": [{"titles": ["1. Roots", "roots", "Title 3"]}]})
    titles = [slide.title for slide in await write(chat) if slide.kind == "concept"]
    assert titles == ["Roots", "Leaf 1", "Leaf 2"]


async def test_a_model_with_nothing_more_to_plan_fails_honestly(write):
    with pytest.raises(ServiceError, match="Cannot plan the lesson"):
        await write(lesson_chat({'"titles"': [{"titles": ["Roots"]}] * 50}), 30)


async def test_a_plan_that_is_a_little_short_gets_spare_parts(write):
    slides = await write(lesson_chat({'"titles"': [{"titles": ["Roots"]}] * 50}))
    assert [slide.title for slide in slides[1:4]] == ["Roots", "Key words", "Why it matters"]


async def test_no_half_sentence_is_shown_when_decoding_stops_a_rambling_line(write):
    ramble = (FACTS[0] + " They go on" + " and on" * 80)[:200]
    chat = lesson_chat({FIRST: [concept(ramble, "nd on it went.", FACTS[1])] * 2})
    assert (await write(chat))[1].bullets == FACTS
    assert chat.requests[2].schema["properties"]["facts"]["items"]["maxLength"] == len(ramble)


async def test_a_fact_stays_on_the_first_slide_that_teaches_it(write):
    later = concept(FACTS[0], "Stems hold leaves up.", "Flowers make seeds.")
    slides = await write(lesson_chat({FIRST: [concept(*FACTS)], 'part "Leaf 2"': [later]}))
    assert [slides[1].bullets, slides[2].bullets] == [FACTS, list(later["facts"][1:])]


async def test_fenced_json_with_unescaped_latex_shows_a_fraction(write, tmp_path):
    reply = json.dumps(concept("Half is $HALF$.", "So is HALF.")).replace("HALF", r"\frac{1}{2}")
    slides = await write(lesson_chat({FIRST: [f"Sure!\n```json\n{reply}\n```"]}))
    assert slides[1].bullets[0] == r"Half is $\frac{1}{2}$."
    shown = pptx.Presentation(tmp_path / "x.pptx").slides[2].placeholders[1].text
    assert shown == "Half is 1/2.\nSo is 1/2."


UNUSABLE = [
    '{"facts": ["Roots take in',
    "<think>Plants are green, so</think>",
    concept(),
    concept("", " ", "..."),
    concept("Bullet point 1", "Fact two", "Lorem ipsum dolor sit amet", "[Insert a fact]"),
    concept("three or four different facts about it", "Each one sentence of under 15 words."),
    concept(*FACTS, say="", ask="string"),
]


@pytest.mark.parametrize("bad", UNUSABLE)
async def test_an_unusable_slide_is_asked_for_again(write, bad):
    slides = await write(lesson_chat({FIRST: [bad, concept(*FACTS)]}))
    assert slides[1].bullets == FACTS


@pytest.mark.parametrize("bad", [*UNUSABLE, ServiceError("The server is down.")])
async def test_a_failure_keeps_the_finished_slides(write, tmp_path, bad):
    (tmp_path / "x.json").write_text("an earlier lesson")
    chat = lesson_chat({'part "Leaf 5"': [bad] * 3})
    with pytest.raises(RunFailedError, match=r"slide 6\b.*x\.unfinished\.json"):
        await write(chat, 9)
    kept = read_outline(tmp_path / "x.unfinished.json").slides
    assert [slide.title for slide in kept[1:]] == ["Leaf 1", "Leaf 2", "Leaf 3", "Leaf 4"]
    assert calls_for('part "Leaf 5"', chat) <= 2
    assert (tmp_path / "x.json").read_text() == "an earlier lesson"
    assert not (tmp_path / "x.pptx").exists()


@pytest.mark.parametrize(
    "blemished",
    [
        concept(*FACTS, "Your text here"),
        concept(*FACTS, "It is 6CO2 + 6H2O + light energy → C6H12O6 + 2O2."),
        concept(*FACTS, say="This slide explains roots. Think of a garden."),
    ],
)
async def test_a_blemish_is_rewritten_and_cut_if_it_returns(write, blemished):
    chat = lesson_chat({FIRST: [blemished] * 2})
    slide = (await write(chat))[1]
    assert calls_for(FIRST, chat) == 2
    assert slide.bullets == FACTS
    assert slide.speaker_note == "Say: Think of a garden.\nAsk: What do plants need?"


async def test_real_lines_are_not_mistaken_for_marks_filler_or_repeats(write):
    facts = ["-3 is less than 0", "3.14 is near pi", "2 + 3 = 5", "3 + 2 = 5", "x**2 + y**2"]
    assert (await write(lesson_chat({FIRST: [concept(*facts)]})))[1].bullets == facts


async def test_sound_equations_and_ones_left_to_balance_are_kept(write):
    facts = ["2H₂ + O₂ → 2H₂O", "Balance H2 + O2 -> H2O.", "Ca(OH)2 + 2HCl → CaCl2 + 2H2O"]
    assert (await write(lesson_chat({FIRST: [concept(*facts)]})))[1].bullets == facts


async def test_an_example_added_to_the_skill_is_sent_but_never_shown(write, tmp_path):
    skills = shutil.copytree(ROOT / "skills", tmp_path / "skills")
    example = concept("Ice is cold.", "Steam rises from a kettle.")
    path = skills / LESSON_SKILL / "SKILL.md"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("## Concept\n", f"## Concept\n{json.dumps(example)}\n"), "utf-8")
    chat = lesson_chat({FIRST: [example, concept(*FACTS, say="Dig.", ask="Why?")]})
    assert (await write(chat, skills=skills))[1].bullets == FACTS
    assert calls_for("Ice is cold.", chat) == 4


async def test_the_check_and_summary_are_written_from_the_slides(write):
    chat = lesson_chat({FIRST: [concept(*FACTS)]})
    *_, check, summary = await write(chat, 6)
    assert (check.kind, summary.kind) == ("check", "summary")
    assert "3. In soil" in check.speaker_note
    assert all(FACTS[0] in request.messages[-1].content for request in chat.requests[-2:])
