import asyncio
import json
import shutil

import pptx
import pytest

from aiprof.agent import RunFailedError, SkillRegistry
from aiprof.agent.arithmetic.expressions import evaluate
from aiprof.agent.lesson import LESSON_SKILL, LessonRequest, review
from aiprof.agent.lesson.forms import Form, cued_form, form_of, signature_form
from aiprof.agent.lesson.plan import arc
from aiprof.agent.lesson.reading import reading_grade
from aiprof.core import InputError, ServiceError
from aiprof.documents import Outline, Slide, read_outline
from aiprof.inference import Models, Priority
from tests.agent.lesson_script import FIRST, concept, lesson_chat, prompt_of
from tests.support import ROOT

FACTS = ["Roots take in water.", "Leaves catch sunlight."]


@pytest.fixture
def write(lesson):
    async def write(*arguments, **options):
        return (await lesson(*arguments, **options)).slides

    return write


def findings(outline, check):
    return [(f.level, f.slide) for f in outline.findings if f.check == check]


def calls_for(words, chat):
    return sum(words in prompt_of(request) for request in chat.requests)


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


async def test_a_model_with_nothing_more_to_plan_fails_honestly(write):
    with pytest.raises(ServiceError, match="Cannot plan the lesson"):
        await write(lesson_chat({'"questions"': [{"questions": ["Roots"]}] * 50}), 30)


async def test_no_half_sentence_is_shown_when_decoding_stops_a_rambling_line(write):
    ramble = (FACTS[0] + " They go on" + " and on" * 80)[:170]
    chat = lesson_chat({FIRST: [concept(ramble, "nd on it went.", FACTS[1])] * 2})
    assert (await write(chat))[1].bullets == FACTS
    assert chat.requests[1].schema["properties"]["facts"]["items"]["maxLength"] == len(ramble)


UNUSABLE = [
    '{"facts": ["Roots take in',
    "<think>Plants are green, so</think>",
    concept(),
    concept("", " ", "..."),
    concept("Bullet point 1", "Fact two", "Lorem ipsum dolor sit amet", "[Insert a fact]"),
    concept("Sound travels through air in waves.", "what to say and ask in class"),
    concept(*FACTS, say="", ask="string"),
]


@pytest.mark.parametrize("bad", UNUSABLE)
async def test_an_unusable_slide_is_asked_for_again(write, bad):
    slides = await write(lesson_chat({FIRST: [bad, concept(*FACTS)]}))
    assert slides[1].bullets == FACTS


async def test_real_lines_are_not_mistaken_for_marks_filler_or_repeats(write):
    facts = ["-3 is less than 0", "3.14 is near pi", "2 + 3 = 5", "3 + 2 = 5", "x**2 + y**2"]
    assert (await write(lesson_chat({FIRST: [concept(*facts)]})))[1].bullets == facts


async def test_sound_equations_and_ones_left_to_balance_are_kept(write):
    facts = ["2H₂ + O₂ → 2H₂O", "Balance H2 + O2 -> H2O.", "Ca(OH)2 + 2HCl → CaCl2 + 2H2O"]
    assert (await write(lesson_chat({FIRST: [concept(*facts)]})))[1].bullets == facts


@pytest.mark.parametrize("maths", [False, True])
def test_the_arc_fits_every_count(maths):
    for slides in range(3, 31):
        forms = arc(slides, maths)
        assert len(forms) == slides
        assert forms[-1] is Form.SUMMARY
        assert sum(form.teaches for form in forms) >= max(2, slides // 2)
        assert slides < 5 or {Form.OBJECTIVES, Form.CHECK} <= set(forms)
        assert slides < 6 or Form.EXAMPLE in forms


@pytest.mark.parametrize("topic", ["plants", "the rock cycle", "World War I", "percentages"])
@pytest.mark.parametrize("count", [3, 5, 6, 11, 30])
async def test_half_of_the_teaching_is_more_than_a_list(write, topic, count):
    chat = lesson_chat()
    slides = await write(chat, count, topic)
    assert len(slides) == count
    assert all(len(slide.plain_text.splitlines()) > 1 and slide.speaker_note for slide in slides)
    teaching = [slide for slide in slides if form_of(slide).teaches]
    rich = [s for s in teaching if s.visual or (s.kind == "example" and s.takeaway)]
    assert len(rich) * 2 >= len(teaching)
    assert len({request.messages[0] for request in chat.requests}) == 1
    assert {request.priority for request in chat.requests} == {Priority.BACKGROUND}


@pytest.mark.parametrize(
    ("title", "form"),
    [
        ("What is the rock cycle?", None),
        ("What are the stages of the rock cycle?", Form.CYCLE),
        ("How are fossils formed?", Form.PROCESS),
        ("What is the difference between mass and weight?", Form.COMPARISON),
        ("What were the main causes of the war?", Form.TABLE),
        ("What were the key events?", Form.TIMELINE),
        ("Why do we need sleep?", None),
    ],
)
def test_a_title_chooses_its_shape(title, form):
    assert cued_form(title) is form


def war(asked_again):
    events = [("1918", "Peace came."), ("1914", "Armies marched."), ("1917", "America joined.")]
    reply = {"events": [{"year": y, "event": e} for y, e in events], "say": "Look.", "ask": "Why?"}
    years = {f"I: {e}": [{"year": y}] for (_, e), y in zip(events, asked_again, strict=True)}
    return lesson_chat({'"events"': [reply], **years})


async def test_a_timeline_is_sorted_and_its_check_is_keyed_from_it(write):
    *_, timeline, check, _ = await write(war(["1918", "July 1914", "1917"]), 5, "World War I")
    assert [event.when for event in timeline.visual.events] == ["1914", "1917", "1918"]
    number = check.bullets.index("When was this? “Armies marched.”") + 1
    assert f"{number}. 1914" in check.speaker_note


async def test_bare_ancient_years_keep_the_models_order(write):
    years = ["753", "509", "27", "476"]
    events = [{"year": y, "event": f"Rome changed in way {n}."} for n, y in enumerate(years)]
    replies = {f"way {n}": [{"year": year}] for n, year in enumerate(years)}
    chat = lesson_chat({'"events"': [{"events": events, "say": "Look.", "ask": "Why?"}], **replies})
    assert [e.when for e in (await write(chat, 5, "The Roman Empire"))[2].visual.events] == years


async def test_a_year_that_the_model_cannot_repeat_is_not_taught(write):
    timeline = (await write(war(["1918", "1914", "1915"]), 5, "World War I"))[2]
    assert [event.when for event in timeline.visual.events] == ["1914", "1918"]
    undated = (await write(war(["1920", "1914", "1915"]), 5, "World War I"))[2]
    assert (undated.title, undated.visual.type) == ("Who and what mattered most?", "table")


@pytest.mark.parametrize(
    ("topic", "form"),
    [
        ("The four seasons", Form.TABLE),
        ("Types of rock", Form.TABLE),
        ("Acids and bases", Form.COMPARISON),
        ("The Roman Empire", Form.TIMELINE),
        ("Counting to five", None),
        ("Counting to 1000", None),
        ("Bicycle safety", None),
        ("Differentiation", None),
        ("Pride and Prejudice", None),
        ("Rotation and revolution", Form.COMPARISON),
        ("How rain forms", None),
    ],
)
def test_a_topic_chooses_its_signature_slide(topic, form):
    assert signature_form(topic) is form


async def test_a_title_that_promises_three_rows_keeps_three_however_alike(write):
    texts = {"Solid": "It keeps its shape.", "Liquid": "It keeps no shape.", "Gas": "It spreads."}
    points = [{"name": name, "text": text} for name, text in texts.items()]
    chat = lesson_chat({'"points"': [{"points": points, "say": "Look.", "ask": "Why?"}]})
    table = (await write(chat, 5, "the three states of matter"))[1]
    assert dict(table.visual.rows) == texts
    assert chat.requests[1].schema["properties"]["points"]["maxItems"] == 3


async def test_only_a_belief_that_the_model_also_rejects_is_called_a_myth(write):
    reply = {**concept(*FACTS), "myth": "Plants eat soil."}
    for true, watch in ((False, "“Plants eat soil.”"), (True, "an example of their own.")):
        slides = await write(lesson_chat({FIRST: [reply], "Is it true?": [{"true": true}]}))
        assert watch in slides[1].speaker_note


async def test_a_lesson_on_a_samples_own_topic_may_agree_with_it(write):
    facts = ["Sound travels through air in waves.", "Hard, flat walls bounce sound best."]
    assert (await write(lesson_chat({FIRST: [concept(*facts)]}), 5, "echoes"))[1].bullets == facts


async def test_what_an_engine_may_keep_on_disk_holds_nothing_of_the_teachers(write):
    chat = lesson_chat()
    await write(chat, 12, "zinnias", objectives=["Name a zinnia"])
    kept = [r.messages[:-1] for r in chat.requests if any(m.ends_preamble for m in r.messages)]
    assert kept
    assert "zinnia" not in repr(kept).lower()


@pytest.mark.parametrize("planned", [1, 7, 40])
async def test_code_counts_the_slides_whatever_the_model_plans(write, planned):
    chat = lesson_chat({'"questions"': [{"questions": [f"Root {n}" for n in range(planned)]}]})
    assert len(await write(chat, 30)) == 30


async def test_repeated_and_placeholder_titles_are_replaced(write):
    chat = lesson_chat({'"questions"': [{"questions": ["1. Roots", "roots", "Title 3"]}]})
    assert (await write(chat))[0].bullets == ["Roots", "Leaf 1"]


async def test_a_plan_that_is_a_little_short_gets_spare_parts(write):
    slides = await write(lesson_chat({'"questions"': [{"questions": ["Roots"]}] * 50}))
    assert [slide.title for slide in slides[1:3]] == ["Roots", "Why does it matter?"]


async def test_a_fact_stays_on_the_first_slide_that_teaches_it(write):
    later = concept(FACTS[0], "Stems hold leaves up.", "Flowers make seeds.")
    chat = lesson_chat({FIRST: [concept(*FACTS)], "Leaf 2\n": ["{", "{", later]})
    slides = await write(chat)
    assert [slides[1].bullets, slides[2].bullets] == [FACTS, list(later["facts"][1:])]


async def test_fenced_json_with_unescaped_latex_is_read(write):
    reply = json.dumps(concept("Half is $HALF$.", *FACTS)).replace("HALF", r"\frac{1}{2}")
    slides = await write(lesson_chat({FIRST: [f"Sure!\n```json\n{reply}\n```"]}))
    assert slides[1].bullets[0] == r"Half is $\frac{1}{2}$."


@pytest.mark.parametrize("bad", [UNUSABLE[0], UNUSABLE[4], ServiceError("The server is down.")])
async def test_a_failure_keeps_the_finished_slides(write, tmp_path, bad):
    (tmp_path / "x.json").write_text("an earlier lesson")
    with pytest.raises(RunFailedError, match=r"slide 6\b.*x\.unfinished\.json"):
        await write(
            lesson_chat({"real-life case": [bad] * 4, "Example\n": [bad] * 4}),
            8,
            output=tmp_path / "x.pptx",
        )
    assert len(read_outline(tmp_path / "x.unfinished.json").slides) == 5
    assert (tmp_path / "x.json").read_text() == "an earlier lesson"
    assert not (tmp_path / "x.pptx").exists()


async def test_slides_arrive_in_order_and_cancelling_keeps_them(runner, tmp_path):
    shown = []

    def show(outline):
        shown.append(outline.slides)
        if len(shown) == 3:
            task.cancel()

    request, deck = LessonRequest("plants", 6, 12), tmp_path / "x.pptx"
    run = runner.run(LESSON_SKILL, request, lesson_chat(), output=deck, on_partial=show)
    task = asyncio.create_task(run)
    with pytest.raises(asyncio.CancelledError):
        await task
    kept = read_outline(tmp_path / "x.unfinished.json").slides
    assert shown[:3] == [kept[:1], kept[:2], kept[:3]]
    assert not deck.exists()


@pytest.mark.parametrize(
    "blemished",
    [
        concept(*FACTS, "Your text here"),
        concept(*FACTS, "It is 6CO2 + 6H2O + light energy → C6H12O6 + 2O2."),
        concept(*FACTS, say="This slide explains roots. Think of a garden."),
    ],
)
async def test_what_is_filler_or_provably_wrong_is_cut(write, blemished):
    slide = (await write(lesson_chat({FIRST: [blemished]})))[1]
    assert slide.bullets == FACTS
    assert slide.speaker_note.startswith("Say: Think of a garden.\nAsk: What do plants need?")


async def test_an_example_added_to_the_skill_is_sent_but_never_shown(write, runner, tmp_path):
    runner.skills = SkillRegistry(shutil.copytree(ROOT / "skills", tmp_path / "skills"))
    example = concept("Ice is cold.", "Steam rises from a kettle.")
    path = runner.skills.get(LESSON_SKILL).path
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("## Concept\n", f"## Concept\n{json.dumps(example)}\n"), "utf-8")
    chat = lesson_chat({FIRST: [example, concept(*FACTS, say="Dig.", ask="Why?")]})
    assert (await write(chat))[1].bullets == FACTS
    assert calls_for("Ice is cold.", chat) == 2


async def test_a_check_key_quotes_the_slide_and_a_stray_question_is_replaced(write):
    asked = {"questions": ["What do roots take in?", "Who found the first fern?"]}
    slides = await write(lesson_chat({FIRST: [concept(*FACTS)], "For each sentence": [asked]}))
    assert slides[3].bullets[0] == "What do roots take in?"
    assert f"1. {FACTS[0]}" in slides[3].speaker_note
    assert "fern" not in slides[3].plain_text
    assert len(slides[3].bullets) == 3


async def test_no_check_question_gives_anothers_answer_away(write):
    facts = ["Xylem carries water.", "Xylem and phloem lie side by side."]
    chat = lesson_chat({FIRST: [concept(*facts)], ": Leaf 2\n": ["{"] * 2 + [concept(*facts)] * 4})
    assert (await write(chat))[3].bullets == ["______ carries water."]


async def test_maths_examples_and_keys_are_computed(write):
    *_, example, check, _ = await write(lesson_chat(), 5, "adding fractions")
    assert example.visual.type == "fraction_bars"
    keys = [line.partition(" ")[2] for line in check.speaker_note.splitlines()[-3:]]
    answers = [example.takeaway.removeprefix("Answer: "), *keys]
    for question, answer in zip([example.lead, *check.bullets], answers, strict=True):
        assert evaluate(question.removeprefix("What is ")[:-1]) == evaluate(answer) != 0
    assert len({example.lead, *check.bullets}) == 4


async def test_a_wrong_sum_is_corrected_and_reported(lesson):
    outline = await lesson(lesson_chat({FIRST: [concept(*FACTS, "We get 6 × 7 = 43 seeds.")]}))
    assert outline.slides[1].bullets[-1] == "We get 6 × 7 = 42 seeds."
    assert findings(outline, "arithmetic") == [("passed", None), ("note", 2)]
    assert findings(outline, "source") == [("warning", None)]


async def test_hard_lines_are_rewritten_unless_that_changes_them(write):
    hard = [
        "Subterranean roots continually accumulate considerable quantities of water.",
        "Photosynthetic leaves efficiently capture available sunlight.",
    ]
    simpler = {
        f"\n{hard[0]}": [{"simple": FACTS[0]}],
        f"\n{hard[1]}": [{"simple": "Dogs can run."}],
    }
    chat = lesson_chat({FIRST: [concept(*hard)], **simpler})
    assert (await write(chat))[1].bullets == [FACTS[0], hard[1]]


def test_the_reading_grade_is_flesch_kincaids():
    assert reading_grade(
        ["The Australian platypus is seemingly a hybrid of a mammal and reptilian creature."]
    ) == pytest.approx(11.3, abs=0.1)


async def test_language_duration_and_objectives(lesson):
    chat = lesson_chat()
    outline = await lesson(chat, 6, language="Spanish", duration=40, objectives=["Nombrar hojas"])
    assert (outline.language, outline.slides[0].bullets) == ("es", ["Nombrar hojas"])
    assert outline.slides[-1].title == "Para recordar"
    assert sum(int(s.speaker_note.rpartition("Minutos: ")[2]) for s in outline.slides) == 40
    assert all("Spanish" in request.messages[0].content for request in chat.requests)
    assert all(len(request.messages) == 2 for request in chat.requests)
    assert "Nombrar hojas" in chat.requests[0].messages[-1].content


def test_a_review_reports_on_an_edit_and_changes_nothing():
    hard = "Photosynthetic organisms characteristically accumulate carbohydrates."
    slides = [Slide(title="A", bullets=[hard]), Slide(title="B", bullets=[hard, "2 + 2 = 5"])]
    outline = review(Outline(title="T", grade="4", slides=slides))
    assert outline.slides == slides
    assert findings(outline, "arithmetic") == findings(outline, "duplicates") == [("warning", 2)]
    assert findings(outline, "reading")[0] == ("warning", None)


@pytest.mark.models
async def test_the_smallest_model_writes_a_whole_lesson(write, tmp_path):
    async with Models("smallest") as models:
        await write(await models.chat("lesson"), 6, "the water cycle", output=tmp_path / "x.pptx")
    assert len(read_outline(tmp_path / "x.json").slides) == 6
    assert len(pptx.Presentation(tmp_path / "x.pptx").slides) >= 7


async def test_a_maths_note_stops_before_a_sum_told_as_a_story(write):
    told = concept(*FACTS, say="Think of a pizza. You have 3/4 and get 2/6. That makes 5/12.")
    slides = await write(lesson_chat({FIRST: [told]}), 5, "adding fractions")
    assert slides[1].speaker_note.startswith("Say: Think of a pizza.\nAsk:")


@pytest.mark.parametrize(
    ("topic", "example", "kept"),
    [
        ("plants", "Imagine a big, old garden.", False),
        ("plants", "Imagine a dark cupboard. A bean in it soon turns pale.", True),
        ("adding fractions", "Take a pizza. To share 1/4 of it, cut it into 1/6 pieces.", False),
        ("adding fractions", "With pizza, 1/4 + 1/4 = 1/2.", True),
    ],
)
async def test_an_example_is_whole_and_checked_or_is_left_out(write, topic, example, kept):
    slides = await write(lesson_chat({FIRST: [concept(*FACTS, example=example)]}), 5, topic)
    assert slides[1].takeaway == (example if kept else "")
