"""Failures that are shown to people as they are, with no traceback."""

from pydantic import ValidationError


class AiProfError(Exception):
    """A failure whose message names its cause and, where there is one, the remedy."""


class InputError(AiProfError):
    """The user's input or configuration is wrong. Commands exit 2."""


class ServiceError(AiProfError):
    """A model or another service failed. Commands exit 1."""


def describe_invalid(error: ValidationError) -> str:
    """Name each wrong field in one line, counting list items from 1 as people do."""
    problems = []
    for problem in error.errors(include_url=False)[:5]:
        place = ".".join(str(p + 1 if isinstance(p, int) else p) for p in problem["loc"])
        reason = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            reason = "unknown key"
        problems.append(f"{place}: {reason}" if place else reason)
    return "; ".join(problems)


def describe_newer(what: object, version: int, newest_known: int) -> str:
    return (
        f"{what} has format_version {version}, and this AI Prof reads up to {newest_known}. "
        "Upgrade AI Prof."
    )
