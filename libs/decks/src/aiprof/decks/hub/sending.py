"""Turning folders into few commits, so that each folder appears whole or not at all."""

from collections.abc import Iterable, Iterator, Mapping

from aiprof.decks.hub.dataset import Content, RemoteFile

# The Hub's advice for one commit.
MOST_FILES = 99

Changes = dict[str, Content]


def changes_for(
    folder: str, contents: Mapping[str, Content], remote: Mapping[str, RemoteFile]
) -> Changes:
    """What the dataset lacks, in the order given.

    So a commit that timed out and still succeeded is not made twice.
    """
    return {
        f"{folder}/{name}": content
        for name, content in contents.items()
        if name not in remote or not remote[name].matches(content)
    }


def in_commits(folders: Iterable[Changes]) -> Iterator[Changes]:
    """Keeps the order, and splits only a folder that no one commit can hold."""
    commit: Changes = {}
    for changes in folders:
        if commit and len(commit) + len(changes) > MOST_FILES:
            yield commit
            commit = {}
        for path, content in changes.items():
            if len(commit) == MOST_FILES:
                yield commit
                commit = {}
            commit[path] = content
    if commit:
        yield commit
