import json

import pytest

from aiprof.core import InputError
from aiprof.decks import CourseStore


def test_two_teachers_get_their_own_courses_for_one_deck(tmp_path):
    store = CourseStore(tmp_path)
    first, second = store.create("deck"), store.create("deck")
    assert len({first.share_token, first.owner_token, second.share_token, second.owner_token}) == 4
    assert CourseStore(tmp_path).find(second.share_token) == second


@pytest.mark.parametrize("token", ["", "..", "wrong", "\ud800"])
def test_an_unknown_token_finds_nothing(tmp_path, token):
    CourseStore(tmp_path).create("deck")
    with pytest.raises(InputError, match="no lecture"):
        CourseStore(tmp_path).find(token)


def test_a_newer_format_is_refused_by_name(tmp_path):
    course = CourseStore(tmp_path).create("deck")
    next(tmp_path.glob("*/course.json")).write_text(json.dumps({"format_version": 7}))
    with pytest.raises(InputError, match="format_version 7"):
        CourseStore(tmp_path).find(course.share_token)


async def test_a_version_1_course_opens_by_its_teachers_link(tmp_path):
    folder = tmp_path / "0889113e04d3203f0c401c17c0fd8b35"
    folder.mkdir()
    (folder / "course.json").write_text(
        '{"format_version": 1, "deck_id": "deck", "share_token": "class", "owner_token": "mine",'
        ' "created": "2026-12-01T09:00:00Z"}'
    )
    course = await CourseStore(tmp_path).open_as_owner("class.mine")
    assert (course.deck_id, course.created.day) == ("deck", 1)
