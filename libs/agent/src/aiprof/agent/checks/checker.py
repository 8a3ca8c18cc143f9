"""Reads a sentence against its evidence. Code checks its sums, and classifiers the rest.

The figures here were chosen on the evals' tuning half, for the shipped models.

Of that half's 49 false and 60 true English sentences, these passed: 1 and 50 as shipped; 3 and 52
with any bar from 0.7 to 0.9; 1 and 47 with no second reading; 1 and 41 with only the nearest 200
letters; 3 and 43 with DeBERTa-v3-base. A veto by the score for contradiction gained nothing, and
asking the chat model took 10 s a sentence. Of 24 and 24 in Spanish, French and German, the mean
of the two models passed 0 and 20 as shipped, and 2 and 23 with a bar of 0.7. Either model alone
erred more. The bar for other scripts has not been measured.
"""

import asyncio
from dataclasses import dataclass
from typing import Literal

import numpy as np

from aiprof.agent.arithmetic import check_sums
from aiprof.agent.checks.evidence import Evidence, Excerpt
from aiprof.agent.checks.verdict import Standing, Verdict
from aiprof.core import ServiceError
from aiprof.core.text import script
from aiprof.decks.search.question_language import language_of
from aiprof.inference import EntailmentBackend, Models

_Role = Literal["checker", "multilingual_checker"]

# Of evidence, in letters. A doubtful sentence is read again with less to distract from it.
_FIRST_READING, _SECOND_READING = 500, 200
_DOUBTFUL = 0.1
_CONTRADICTED = 0.8


@dataclass(frozen=True)
class _Panel:
    roles: tuple[_Role, ...]
    # The least mean probability of entailment that counts as support.
    enough: float


_ENGLISH = _Panel(("checker",), 0.98)
# The English model is the larger, reads related languages well, and errs on other sentences.
_LATIN = _Panel(("checker", "multilingual_checker"), 0.9)
_OTHER = _Panel(("multilingual_checker",), 0.7)


class Checker:
    """Make one for each piece of work, since it remembers what it could not check.

    Without `wait`, a model that is not loaded is started, and meanwhile nothing is checked.
    """

    def __init__(self, models: Models, *, wait: bool = True) -> None:
        self._models = models
        self._wait = wait
        self._missing: dict[_Role, str] = {}
        self.checked_all = True
        # For the user, when a sentence went unchecked though checking is not switched off.
        self.notice = ""

    async def check(self, sentence: str, evidence: Evidence) -> Verdict:
        """Never raises for a model's sake: the verdict is then UNCHECKED, with the cause."""
        if wrong := check_sums(sentence).corrections:
            reason = f"“{wrong[0].wrong}” is wrong. It should be “{wrong[0].right}”."
            return Verdict(sentence, Standing.WRONG_SUM, reason)
        panel, wide, narrow = await asyncio.to_thread(_prepare, sentence, evidence)
        if not wide.text:
            return Verdict(sentence, Standing.UNSUPPORTED, "There is no evidence for it.")
        try:
            entailed, contradicted = await self._odds(panel, wide, sentence)
            if _DOUBTFUL < entailed < panel.enough and narrow != wide:
                entailed, _ = await self._odds(panel, narrow, sentence)
        except ServiceError as error:
            return self._unchecked(sentence, panel, " ".join(str(error).split()))
        quote = wide.nearest
        if entailed >= panel.enough:
            return Verdict(sentence, Standing.SUPPORTED, quote=quote)
        if contradicted >= _CONTRADICTED:
            reason = f"The source says otherwise: “{quote}”"
            return Verdict(sentence, Standing.CONTRADICTED, reason, quote)
        reason = f"The source does not say this. Its nearest words are: “{quote}”"
        return Verdict(sentence, Standing.UNSUPPORTED, reason, quote)

    async def can_check(self, language: str) -> bool:
        try:
            for role in _panel_for(language).roles:
                await self._backend(role)
        except ServiceError:
            return False
        return True

    def warm_up(self, language: str) -> None:
        self._models.warm_up(_panel_for(language).roles)

    async def _odds(self, panel: _Panel, excerpt: Excerpt, sentence: str) -> tuple[float, float]:
        backends = [await self._backend(role) for role in panel.roles]
        rows = [(await each.judge([(excerpt.text, sentence)]))[0] for each in backends]
        entailed, _, contradicted = np.mean(rows, axis=0)
        return entailed, contradicted

    async def _backend(self, role: _Role) -> EntailmentBackend:
        # Asking an unreachable hub again for each sentence would take seconds each time.
        if role in self._missing:
            raise ServiceError(self._missing[role])
        status = next(status for status in self._models.status() if status.role == role)
        if not self._wait and status.state != "ready":
            self._models.warm_up([role])
            raise ServiceError(status.detail or "The checker is still loading.")
        load = self._models.checker if role == "checker" else self._models.multilingual_checker
        try:
            return await load()
        except ServiceError as error:
            self._missing[role] = str(error)
            raise

    def _unchecked(self, sentence: str, panel: _Panel, cause: str) -> Verdict:
        self.checked_all = False
        if any(map(self._models.is_switched_off, panel.roles)):
            return Verdict(sentence, Standing.UNCHECKED, "Checking is switched off.")
        self.notice = cause
        return Verdict(sentence, Standing.UNCHECKED, cause)


def _prepare(sentence: str, evidence: Evidence) -> tuple[_Panel, Excerpt, Excerpt]:
    wide, narrow = (evidence.excerpt_for(sentence, n) for n in (_FIRST_READING, _SECOND_READING))
    if not {script(sentence), script(wide.text)} <= {"LATIN", ""}:
        return _OTHER, wide, narrow
    panel = _panel_for(evidence.language)
    if panel is _ENGLISH:
        panel = _panel_for(language_of(sentence, "en").code)
    return panel, wide, narrow


def _panel_for(language: str) -> _Panel:
    # "und" is a text with too few words to tell.
    return _ENGLISH if language.partition("-")[0] in ("en", "und") else _LATIN
