"""A scripted model that writes sound lessons, apart from the replies that a test supplies."""

import itertools

from aiprof.inference import ScriptedChat
from aiprof.inference.schema import portable_schema

# The prompt of the first teaching slide holds this.
FIRST = ": Leaf 1\n"
_WORDING = {
    "questions": "Leaf {}",
    "titles": "Stem {}",
    "name": "Bud {}",
    "word": "Word {}",
    "year": "19{:02}",
    "say": "Look at a tree.",
    "ask": "What do plants need?",
    "myth": "Soil is their food.",
}


def lesson_chat(replies=None):
    """`replies` maps words in a prompt to the replies that such prompts get first."""
    waiting = {words: list(queue) for words, queue in (replies or {}).items()}
    numbers = itertools.count(1)

    def fill(schema, name=""):
        match schema["type"]:
            case "object":
                return {key: fill(field, key) for key, field in schema["properties"].items()}
            case "array":
                return [fill(schema["items"], name) for _ in range(schema["minItems"])]
            case "boolean":
                return False
        return _WORDING.get(name, "Plant {} needs light.").format(next(numbers))

    def reply(request):
        for words, queue in waiting.items():
            if words in prompt_of(request) and queue:
                return queue.pop(0)
        return fill(portable_schema(request.schema))

    return ScriptedChat(reply)


def prompt_of(request):
    return "".join(f"{message.content}\n" for message in request.messages[1:])


def concept(*facts, answer="", example="", say="Think of a garden.", ask="What do plants need?"):
    return {"answer": answer, "facts": facts, "example": example, "say": say, "ask": ask}
