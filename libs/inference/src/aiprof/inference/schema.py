"""JSON schemas in the subset that vLLM, llama.cpp and Ollama all enforce."""

from collections.abc import Mapping, Set
from typing import Any

from aiprof.inference.roles import JsonSchema

# Keywords that some server rejects or mishandles. Callers validate the reply in any case.
_DROPPED = frozenset({
    "$defs", "$schema", "$id", "$comment", "definitions", "title", "description", "default",
    "examples", "discriminator", "format", "multipleOf", "uniqueItems", "contains", "minContains",
    "maxContains", "patternProperties", "propertyNames", "not", "if", "then", "else",
})  # fmt: skip
_LONGEST_LIMIT = 1999
_DEEPEST_RECURSION = 3


def portable_schema(schema: JsonSchema, *, keep: Set[str] = frozenset()) -> dict[str, Any]:
    """Inline references, require every field, and drop what servers disagree on, bar `keep`."""
    return _rewrite(schema, schema, _DROPPED - keep, ())


def _rewrite(
    node: object, root: JsonSchema, dropped: Set[str], open_refs: tuple[str, ...]
) -> dict[str, Any]:
    if not isinstance(node, Mapping):
        return {}
    if ref := node.get("$ref"):
        if open_refs.count(ref) >= _DEEPEST_RECURSION:
            return {"type": "null"}
        siblings = {key: value for key, value in node.items() if key != "$ref"}
        return _rewrite({**_resolve(ref, root), **siblings}, root, dropped, (*open_refs, ref))

    result: dict[str, Any] = {}
    for key, value in node.items():
        if key in dropped or (key in ("maxLength", "maxItems") and value > _LONGEST_LIMIT):
            continue
        if key == "properties":
            result[key] = {name: _rewrite(v, root, dropped, open_refs) for name, v in value.items()}
        elif key in ("anyOf", "oneOf", "allOf", "prefixItems"):
            result["anyOf" if key == "oneOf" else key] = [
                _rewrite(v, root, dropped, open_refs) for v in value
            ]
        elif key in ("items", "additionalProperties") and isinstance(value, Mapping):
            result[key] = _rewrite(value, root, dropped, open_refs)
            if key == "items" and "$ref" in value and result[key] == {"type": "null"}:
                result["maxItems"] = 0
        else:
            result[key] = value
    return _tighten(result)


def _tighten(node: dict[str, Any]) -> dict[str, Any]:
    if len(node.get("allOf", ())) == 1:
        node.update(node.pop("allOf")[0])
    if "properties" in node:
        node.update(required=list(node["properties"]), additionalProperties=False)
    pattern = node.pop("pattern", "")
    if pattern.startswith("^") and pattern.endswith("$"):
        node = {key: value for key, value in node.items() if key not in ("minLength", "maxLength")}
        node["pattern"] = pattern
    return node


def _resolve(ref: str, root: JsonSchema) -> JsonSchema:
    node = root
    for part in ref.split("/")[1:]:
        node = node[part.replace("~1", "/").replace("~0", "~")]
    return node
