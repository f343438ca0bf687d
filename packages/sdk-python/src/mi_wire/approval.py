from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from uuid import uuid4

from ag_ui.core import Interrupt, ResumeEntry
from pydantic import Field, ValidationError

from mi_wire.cells import to_scalar
from mi_wire.errors import ContractError
from mi_wire.generated import read
from mi_wire.generated.emit import Approval, ApprovalAction, ApprovalMetadata, Scalar
from mi_wire.generated.ids import ActionId

_DECISION_SCHEMA = {
    "type": "object",
    "properties": {"approved": {"type": "boolean"}, "comment": {"type": "string"}},
    "required": ["approved"],
}


@dataclass(frozen=True, kw_only=True)
class ApprovalRequest:
    """An action that needs the user's consent."""

    action: ActionId
    params: Mapping[str, object]
    """Scalars, which are converted as cells are."""
    message: str
    """The question that the user is asked."""
    expires_at: datetime | None = None
    id: str = field(default_factory=lambda: str(uuid4()))
    """The key of the answer in the next run's `decisions`."""


@dataclass(frozen=True, kw_only=True)
class Decided:
    """A decision, with what it was about as the BFF recorded it, not as the browser tells it."""

    approved: bool
    comment: str | None
    action: str
    params: Mapping[str, Scalar]
    idempotency_key: str
    """The same for every delivery of this approval. Pass it to whatever carries the action out."""


class _Record(read.ApprovalAction):
    idempotency_key: str = Field(alias="idempotencyKey", min_length=1)


def to_decided(entry: ResumeEntry) -> Decided | None:
    """None for a cancelled or malformed answer."""
    if entry.status != "resolved":
        return None
    try:
        decision = read.Decision.from_wire(entry.payload)
    except ValidationError:
        return None
    try:
        record = _Record.from_wire((entry.metadata or {}).get("mi.approval"))
    except ValidationError as error:
        raise ContractError(
            'A decision lacks the BFF\'s record in metadata["mi.approval"]. Is the relay in front?'
        ) from error
    return Decided(
        approved=decision.approved,
        comment=decision.comment,
        action=record.action,
        params=record.params,
        idempotency_key=record.idempotency_key,
    )


def to_interrupt(request: ApprovalRequest) -> Interrupt:
    if request.expires_at and request.expires_at.utcoffset() is None:
        raise ContractError("expires_at needs a time zone.")
    params = {name: _param(name, value) for name, value in request.params.items()}
    approval = Approval(
        id=request.id,
        reason="confirmation",
        message=request.message,
        expires_at=request.expires_at.isoformat() if request.expires_at else None,
        response_schema=_DECISION_SCHEMA,
        metadata=ApprovalMetadata(mi_approval=ApprovalAction(action=request.action, params=params)),
    )
    return Interrupt.model_validate(approval.model_dump())


def _param(name: str, value: object) -> Scalar:
    try:
        return to_scalar(value)
    except ContractError as error:
        raise ContractError(f"The param {name!r} holds {error}.") from None
