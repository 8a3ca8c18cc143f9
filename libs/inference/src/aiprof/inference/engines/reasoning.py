"""Keeps a model's `<think>` blocks out of its reply."""

OPEN, CLOSE = "<think>", "</think>"


class ReasoningFilter:
    """Feed it a reply piece by piece; a tag may be split across pieces."""

    def __init__(self) -> None:
        self.reasoned = False
        self._thinking = False
        self._started = False
        self._held = ""

    def feed(self, piece: str) -> str:
        self._held += piece
        shown = ""
        while True:
            before, tag, after = self._held.partition(CLOSE if self._thinking else OPEN)
            if not tag:
                break
            shown += "" if self._thinking else before
            self._held, self._thinking, self.reasoned = after, not self._thinking, True
        settled = len(self._held) - _unfinished_tag(self._held)
        shown += "" if self._thinking else self._held[:settled]
        self._held = self._held[settled:]
        return self._show(shown)

    def finish(self) -> str:
        return "" if self._thinking else self._show(self._held)

    def _show(self, text: str) -> str:
        text = text if self._started else text.lstrip()
        self._started = self._started or bool(text)
        return text


def _unfinished_tag(text: str) -> int:
    _, bracket, rest = text.rpartition("<")
    tail = bracket + rest
    return len(tail) if bracket and (OPEN.startswith(tail) or CLOSE.startswith(tail)) else 0
