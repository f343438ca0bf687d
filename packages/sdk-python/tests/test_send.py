"""What the producer vectors cannot say of run.send: models, and values that are not JSON."""

from decimal import Decimal

import pytest
from support import play

from mi_wire import ContractError, emit


def test_sends_a_model_by_name():
    async def agent(run):
        run.send("mi.followups", emit.Followups(questions=["And by site?"]))

    value = {"questions": ["And by site?"]}
    assert play(agent)[1] == {"type": "CUSTOM", "name": "mi.followups", "value": value}


@pytest.mark.parametrize("value", [float("nan"), {"a": [float("inf")]}, Decimal(1), {1, 2}])
def test_refuses_what_json_cannot_hold(value):
    async def agent(run):
        with pytest.raises(ContractError, match="cannot be written as JSON"):
            run.send("acme.hint", value)

    assert [event["type"] for event in play(agent)] == ["RUN_STARTED", "RUN_FINISHED"]
