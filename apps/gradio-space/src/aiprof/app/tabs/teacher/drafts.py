"""What a teacher has typed and not saved. The page holds it, so a restart loses none."""

from typing import Self

from pydantic import BaseModel, ValidationError


class Drafts(BaseModel):
    # Whose script is in the box, and how it read when it was put there.
    course: str = ""
    slide: int = 1
    saved: str = ""
    # By course and slide.
    unsaved: dict[str, dict[int, str]] = {}

    @classmethod
    def of_page(cls, held: str | None, typed: str | None) -> Self:
        try:
            drafts = cls.model_validate_json(held or "{}")
        except ValidationError:
            return cls()
        drafts.forget()
        if drafts.course and typed and typed.strip() not in ("", drafts.saved):
            drafts.here[drafts.slide] = typed
        return drafts

    @property
    def here(self) -> dict[int, str]:
        """The unsaved text of this course's slides."""
        return self.unsaved.setdefault(self.course, {})

    @property
    def in_box(self) -> tuple[int, str]:
        return self.slide, self.saved

    def drop_saved(self, scripts: dict[int, str]) -> None:
        """Text is still being saved when its teacher moves on quickly."""
        self.unsaved[self.course] = {
            slide: text for slide, text in self.here.items() if text.strip() != scripts.get(slide)
        }

    def forget(self) -> None:
        self.here.pop(self.slide, None)
