"""What the registries say about an id."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Entry:
    description: str
    successor: str | None = None
    """The id to use instead, once this one is retired."""


@dataclass(frozen=True, kw_only=True)
class StepEntry(Entry):
    reads_data: bool
    """The step may not start before the intent is sent."""


@dataclass(frozen=True, kw_only=True)
class IntentEntry(Entry):
    needs_data: bool
    """No figure may be stated before the data."""


@dataclass(frozen=True, kw_only=True)
class ErrorEntry(Entry):
    retryable: bool
