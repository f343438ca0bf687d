"""An agent for a BFF's relay to call, with a chart and an approval.

AGENT_SECRET=... uvicorn fastapi_agent:app --app-dir examples
"""

import asyncio
import os
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from secrets import compare_digest
from typing import Annotated

import pandas as pd
from ag_ui.core import RunAgentInput
from fastapi import Depends, FastAPI, Header, HTTPException

from mi_wire import ApprovalRequest, Column, Run, TableFrame, emit
from mi_wire.starlette import RunResponse

SECRET = os.environ["AGENT_SECRET"]

INVOICES = pd.DataFrame(
    [
        ("acme", "Alder Freight", 52_000),
        ("acme", "Alder Freight", 31_000),
        ("acme", "Birch Metals", 47_500),
        ("acme", "Birch Metals", None),
        ("globex", "Cedar Paper", 9_000),
    ],
    columns=["tenant", "supplier", "spend"],
)

SPEND_BY_SUPPLIER = TableFrame(
    type="bar",
    title="Spend by supplier",
    columns=[
        Column(id="supplier", type="string", label="Supplier"),
        Column(id="spend", type="number", label="Spend", format="currency", currency="USD"),
    ],
    x="supplier",
    y=["spend"],
)


@dataclass(frozen=True)
class Caller:
    tenant: str
    user: str


# Stands in for the order system, which carries out each idempotency key once.
expedited: dict[str, tuple[Caller, str]] = {}


def authenticate(
    authorization: Annotated[str, Header()] = "",
    x_tenant_id: Annotated[str, Header()] = "",
    x_user_id: Annotated[str, Header()] = "",
) -> Caller:
    """Takes tenant and user from the BFF, which has read the session cookie."""
    is_bff = compare_digest(authorization.encode(), f"Bearer {SECRET}".encode())
    if not (is_bff and x_tenant_id and x_user_id):
        raise HTTPException(401)
    return Caller(x_tenant_id, x_user_id)


async def model(text: str) -> AsyncIterator[str]:
    """Stands in for a model's tokens."""
    for index, word in enumerate(text.split()):
        await asyncio.sleep(0.03)
        yield f" {word}" if index else word


async def show_spend(run: Run, caller: Caller) -> None:
    run.intent(emit.Intent(intent="data_question", metric="spend", dimensions=["supplier"]))
    chart = run.widget(SPEND_BY_SUPPLIER)
    with run.step("query_data"):
        await run.say(model("Adding up your invoices."))
        invoices = INVOICES[INVOICES["tenant"] == caller.tenant]
        priced = invoices.dropna()
    if priced.empty:
        await run.not_found("There are no invoices yet.")
        return
    totals = priced.groupby("supplier")["spend"].sum().sort_values(ascending=False)
    unpriced = len(invoices) - len(priced)
    chart.data(
        totals.reset_index(),
        emit.Basis(
            records=emit.UnitCount(count=len(priced), unit="invoice"),
            excluded=[emit.Exclusion(count=unpriced, unit="invoice", reason="missing_value")]
            if unpriced
            else None,
        ),
    )
    await run.say(model(f"{totals.index[0]} leads, with ${totals.iloc[0]:,.0f}."))


def offer_to_expedite(run: Run) -> None:
    run.intent(emit.Intent(intent="action_request"))
    order = "PO-7731"
    run.ask_approval(
        ApprovalRequest(
            action="expedite_order", params={"orderId": order}, message=f"Send {order} by air?"
        )
    )


async def apply_decisions(run: Run, caller: Caller) -> None:
    for decision in run.decisions.values():
        # The browser only says yes or no. The action and its params are the BFF's own record.
        order = str(decision.params["orderId"])
        if decision.approved and decision.action == "expedite_order":
            with run.step("apply_action"):
                expedited.setdefault(decision.idempotency_key, (caller, order))
            await run.say(f"{order} goes by air.")
        else:
            await run.say(f"{order} stays as it is.")


async def answer(run: Run, caller: Caller) -> None:
    if run.decisions:
        await apply_decisions(run, caller)
    elif "expedite" in run.question.lower():
        offer_to_expedite(run)
    else:
        await show_spend(run, caller)


app = FastAPI()


@app.post("/agent")
async def agent(
    request: RunAgentInput, caller: Annotated[Caller, Depends(authenticate)]
) -> RunResponse:
    return RunResponse(partial(answer, caller=caller), request)
