"""Adds mi.* payloads to a pydantic-ai agent, whose tools get the run as their dependency.

python examples/pydantic_ai_agent.py | mi-wire lint -
"""

import asyncio
import sys

from ag_ui.core import RunAgentInput, UserMessage
from pydantic_ai import Agent, RunContext
from pydantic_ai.models.test import TestModel

from mi_wire import Column, Run, RunStream, TableFrame, emit

# The test model calls each tool and then says this, with no key and no network.
agent = Agent(TestModel(custom_output_text="Freight leads, with $83,000."), deps_type=Run)

SPEND_BY_CATEGORY = TableFrame(
    type="pie",
    columns=[
        Column(id="category", type="string"),
        Column(id="spend", type="number", format="currency", currency="USD"),
    ],
    x="category",
    y=["spend"],
)


# It is async because pydantic-ai runs other tools in a thread, where a run cannot be used.
@agent.tool
async def spend_by_category(context: RunContext[Run]) -> list[dict[str, object]]:
    """Charts spend by category, and returns the rows."""
    run = context.deps
    chart = run.widget(SPEND_BY_CATEGORY)
    with run.step("query_data"):
        rows = [{"category": "Freight", "spend": 83_000}, {"category": "Metals", "spend": 47_500}]
        chart.data(rows, emit.Basis(records=emit.UnitCount(count=3, unit="invoice")))
    return rows


async def answer(run: Run) -> None:
    run.intent(emit.Intent(intent="data_question", metric="spend", dimensions=["category"]))
    async with agent.run_stream(run.question, deps=run) as result:
        await run.say(result.stream_text(delta=True, debounce_by=None))


async def main() -> None:
    question = UserMessage(id="m1", content="Where does our money go?")
    request = RunAgentInput(thread_id="t1", run_id="r1", messages=[question])
    async with RunStream(answer, request) as stream:
        async for chunk in stream:
            sys.stdout.buffer.write(chunk)


if __name__ == "__main__":
    asyncio.run(main())
