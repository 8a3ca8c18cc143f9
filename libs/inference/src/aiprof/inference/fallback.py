"""A role uses the first of its presets that can be had."""

from collections.abc import Callable
from typing import TypeVar

from aiprof.inference.config import RolePlan
from aiprof.inference.errors import ModelUnavailableError
from aiprof.inference.presets import Preset, Role

T = TypeVar("T")


def first_available(
    role: Role, plan: RolePlan, attempt: Callable[[str, Preset], T]
) -> tuple[T, tuple[str, ...]]:
    """The first result of `attempt`, and why the presets before it were passed over."""
    passed_over: list[str] = []
    for name, preset in plan.presets.items():
        try:
            return attempt(name, preset), tuple(passed_over)
        except ModelUnavailableError as error:
            passed_over.append(f"{name}: {error}")
    if not passed_over:
        raise ModelUnavailableError(f"This profile has no {role} model.")
    raise ModelUnavailableError("\n".join([f"No {role} model can be had.", *passed_over]))
