"""`AIPROF_PROFILE=auto`, which the image sets: Modal where its secrets are set, else this CPU."""

import os

from aiprof.inference import Models

FELL_BACK = "No Modal services are configured, so the local profile is running on this CPU, slowly."


def chosen() -> str | None:
    if os.environ.get("AIPROF_PROFILE") != "auto":
        return None
    return "modal" if Models("modal").configured() else "local"


def fell_back(models: Models) -> bool:
    return models.profile == "local" and chosen() == "local"
