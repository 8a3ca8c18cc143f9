"""Builds the whole workspace as one wheel that requires no unpublished name."""

import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

# Kept at the top of the checkout, where people edit them; see aiprof.core.paths.bundled.
BUNDLED = ("models.yaml", "skills")


def _members(root: str) -> list[Path]:
    workspace = tomllib.loads(Path(root, "pyproject.toml").read_text("utf-8"))["tool"]["uv"]
    patterns = workspace["workspace"]["members"]
    return sorted(member for pattern in patterns for member in Path(root).glob(pattern))


class MemberRequirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        required: set[str] = set()
        extras: defaultdict[str, set[str]] = defaultdict(set)
        for member in _members(self.root):
            project = tomllib.loads((member / "pyproject.toml").read_text("utf-8"))["project"]
            required.update(r for r in project["dependencies"] if not r.startswith("aiprof-"))
            for extra, requirements in project.get("optional-dependencies", {}).items():
                extras[extra].update(requirements)
        metadata["dependencies"] = sorted(required)
        metadata["optional-dependencies"] = {name: sorted(r) for name, r in extras.items()}


class MemberFiles(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # Copies would hide edits made in the checkout.
        files = build_data["force_include"]
        for member in _members(self.root):
            for package in (member / "src" / "aiprof").iterdir():
                files[str(package)] = f"aiprof/{package.name}"
        # The prepared lecture goes without its source.
        decks = [f"decks/{deck.name}" for deck in Path(self.root, "decks").glob("[0-9a-f]" * 64)]
        for name in (*BUNDLED, *decks):
            files[str(Path(self.root, name))] = f"aiprof/core/bundled/{name}"
