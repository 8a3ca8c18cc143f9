"""The JSON that the model writes. Fields come in the order in which they are written."""

from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, create_model

from aiprof.agent.lesson.forms import Form

# Characters, well above what the prompts ask for: these only stop a model that would never end.
LINE_LIMIT = 170
SPEECH_LIMIT = 220
LABEL_LIMIT = 48

_Line = Annotated[str, Field(json_schema_extra={"maxLength": LINE_LIMIT})]
_Speech = Annotated[str, Field(json_schema_extra={"maxLength": SPEECH_LIMIT})]
_Label = Annotated[str, Field(json_schema_extra={"maxLength": LABEL_LIMIT})]


def _counted(fewest: int, most: int) -> Any:
    # The counts steer decoding only: a reply with two good lines is still worth having.
    return Field(json_schema_extra={"minItems": fewest, "maxItems": most})


class _Named(BaseModel):
    name: _Label
    text: _Line


class _Dated(BaseModel):
    year: _Label
    event: _Line


class _Defined(BaseModel):
    word: _Label
    meaning: _Line


class _Side(BaseModel):
    name: _Label
    facts: Annotated[list[_Line], _counted(2, 2)]


class Verdict(BaseModel):
    true: bool


class Year(BaseModel):
    year: _Label


class Simpler(BaseModel):
    simple: _Line


def list_reply(name: str, count: int) -> type[BaseModel]:
    fields: dict[str, Any] = {name: (list[_Line], _counted(count, count))}
    return create_model("Lines", **fields)


def teaching_reply(form: Form, count: int | None = None) -> type[BaseModel]:
    """`count` is the number of rows or steps, where the title has promised one."""
    several = _counted(count or 3, count or 4)
    shown: dict[Form, dict[str, Any]] = {
        Form.CONCEPT: {"answer": _Speech, "facts": (list[_Line], _counted(3, 3)), "example": _Line},
        Form.PROCESS: {"steps": (list[_Named], several)},
        Form.CYCLE: {"steps": (list[_Named], _counted(count or 4, count or 4))},
        Form.TIMELINE: {"events": (list[_Dated], _counted(4, 4))},
        Form.COMPARISON: {"sides": (list[_Side], _counted(2, 2))},
        Form.TABLE: {"points": (list[_Named], several)},
        Form.VOCABULARY: {"words": (list[_Defined], _counted(3, 4))},
        Form.EXAMPLE: {"title": _Line, "story": _Line, "steps": (list[_Line], _counted(3, 3))},
    }
    # The other shapes name their parts, and so show by themselves what pupils may mix up.
    myth: dict[str, Any] = {"myth": (_Line, "")} if form is Form.CONCEPT else {}
    return create_model("Slide", **shown[form], say=_Speech, ask=_Line, **myth)


def field_names(reply_type: type[BaseModel]) -> list[str]:
    """With the fields of a list's items after the list's own name."""
    names = []
    for name, field in reply_type.model_fields.items():
        names.append(name)
        for item in get_args(field.annotation):
            if isinstance(item, type) and issubclass(item, BaseModel):
                names += field_names(item)
    return names
