import pytest

from tests.agent.lesson_script import lesson_chat


@pytest.mark.parametrize(
    ("topic", "count"), [("Pythagoras' theorem", 20), ("area of a circle", 30), ("exponents", 30)]
)
async def test_a_long_maths_lesson_has_problems_to_its_end(lesson, topic, count):
    slides = (await lesson(lesson_chat(), count, topic)).slides
    practice = [slide for slide in slides if slide.kind in ("example", "check")]
    questions = [q for s in practice for q in (s.bullets if s.kind == "check" else [s.lead])]
    assert len(slides) == count
    assert not any("Plant" in slide.plain_text for slide in practice)
    assert all(len(slide.bullets) >= 2 for slide in practice)
    assert len(set(questions)) == len(questions)


async def test_the_shortest_lesson_still_shows_the_teachers_objectives(lesson):
    slides = (await lesson(lesson_chat(), 3, objectives=["Name the parts"])).slides
    assert [slide.kind for slide in slides] == ["objectives", "concept", "concept"]
    assert slides[0].bullets == ["Name the parts"]
