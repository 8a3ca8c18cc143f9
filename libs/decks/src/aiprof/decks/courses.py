"""A course is one person's use of a deck. The web app reaches decks only through courses."""

import hashlib
import json
import secrets
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field

from aiprof.core import InputError
from aiprof.core.files import write_json

FORMAT_VERSION = 1


def _new_token() -> str:
    return secrets.token_urlsafe(18)


class Course(BaseModel):
    format_version: int = FORMAT_VERSION
    deck_id: str
    # Whoever has this can attend the lecture.
    share_token: str = Field(default_factory=_new_token, repr=False)
    # Kept for the person who made the course, and never sent to students.
    owner_token: str = Field(default_factory=_new_token, repr=False)
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))


class CourseStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def create(self, deck_id: str) -> Course:
        course = Course(deck_id=deck_id)
        write_json(self._path(course.share_token), course.model_dump(mode="json"))
        return course

    def find(self, share_token: str) -> Course:
        try:
            record = json.loads(self._path(share_token).read_bytes())
            if (version := record["format_version"]) > FORMAT_VERSION:
                raise InputError(
                    f"This course has format version {version}, and this AI Prof reads up to "
                    f"{FORMAT_VERSION}. Upgrade AI Prof."
                )
            return Course.model_validate(record)
        except FileNotFoundError:
            raise InputError("This link leads to no lecture. Check that it is whole.") from None
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError("This course's record is damaged. Upload the file again.") from error

    def _path(self, share_token: str) -> Path:
        # Hashing finds a course with no index, and keeps any token from naming a path.
        name = hashlib.sha256(share_token.encode(errors="replace")).hexdigest()[:32]
        return self._folder / name / "course.json"
