import asyncio
import json

from ag_ui.core import RunAgentInput

from mi_wire import Column, RunStream, TableFrame, emit

QUESTION = emit.Intent(intent="data_question")


def spec_of(column_type):
    return TableFrame(type="table", columns=[Column(id="a", type=column_type)])


def request(**fields):
    return RunAgentInput.model_validate({"threadId": "t", "runId": "r", "messages": [], **fields})


def events_of(body):
    return [json.loads(line[6:]) for line in body.splitlines() if line.startswith(b"data: ")]


def play(agent, given=None, **options):
    async def read():
        async with RunStream(agent, given or request(), **options) as stream:
            return b"".join([chunk async for chunk in stream])

    return events_of(asyncio.run(read()))
