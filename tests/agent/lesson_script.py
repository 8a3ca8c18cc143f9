"""A scripted model that writes sound lessons, apart from the replies that a test supplies."""

import itertools

from aiprof.inference import ScriptedChat


def lesson_chat(replies=None):
    """`replies` maps words in a prompt to the replies that such prompts get first."""
    waiting = {words: list(queue) for words, queue in (replies or {}).items()}
    numbers = itertools.count(1)

    def lines(text, count=3):
        return [text.format(next(numbers)) for _ in range(count)]

    def reply(request):
        for words, queue in waiting.items():
            if words in request.messages[-1].content and queue:
                return queue.pop(0)
        fields = request.schema["properties"]
        if "titles" in fields:
            return {"titles": lines("Leaf {}", fields["titles"]["minItems"])}
        if "questions" in fields:
            questions = lines("Where does seed {} grow?")
            return {"questions": [{"question": q, "answer": "In soil"} for q in questions]}
        return {
            name: lines("Plant {} needs light.") if field["type"] == "array" else "Look at a tree."
            for name, field in fields.items()
        }

    return ScriptedChat(reply)


def concept(*facts, say="Think of a garden.", ask="What do plants need?"):
    return {"facts": facts, "say": say, "ask": ask}
