"""Whether all that was there still is. A later release may add to a map, or to the end of an array."""

from collections.abc import Iterator


def losses(before: object, after: object, path: str, ignored: frozenset[str] = frozenset()) -> Iterator[str]:
    """The path of each part of `before` that `after` lacks or has changed."""
    if isinstance(before, list) and isinstance(after, list):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    if isinstance(before, dict) and isinstance(after, dict):
        for name, part in before.items():
            if name not in after:
                yield f"{path}.{name} is dropped"
            elif name not in ignored:
                yield from losses(part, after[name], f"{path}.{name}", ignored)
    elif before != after:
        yield f"{path} is changed"
