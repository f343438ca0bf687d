"""Times the emitter against ag-ui-protocol's events and encoder. `npm run bench -- python` runs it.

It reads turns as lists of events on standard input, and prints median CPU times in milliseconds.
"""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from statistics import median
from time import process_time
from typing import Any
from uuid import uuid4

from ag_ui import core as ag_ui
from ag_ui.encoder import EventEncoder

from mi_wire import PROTOCOL_VERSION, Run, RunStream, emit
from mi_wire.generated import adapter

ROUNDS = 15
REQUEST = ag_ui.RunAgentInput(thread_id="thread-1", run_id="run-1", messages=[])


class Turn:
    """What an agent has in hand before either side turns it into frames."""

    def __init__(self, events: list[dict[str, Any]], *, paced: bool) -> None:
        self.intent, spec, data = (event["value"] for event in events if "value" in event)
        self.spec, self.data, self.basis = spec["widgetSpec"], data["widgetData"], data["basis"]
        self.rows = adapter.read_data(self.data, self.spec).rows
        texts: dict[str, list[str]] = {}
        for event in events:
            if "delta" in event:
                texts.setdefault(event["messageId"], []).append(event["delta"])
        self.opening, self.answer = texts.values()
        self._paced = paced

    async def model(self, tokens: list[str]) -> AsyncIterator[str]:
        for token in tokens:
            if self._paced:
                await asyncio.sleep(0)
            yield token


async def with_emitter(turn: Turn) -> list[bytes]:
    async def agent(run: Run) -> None:
        with run.step("classify_intent"):
            run.intent(emit.Intent(**turn.intent))
        chart = run.widget(emit.WidgetSpec(**turn.spec))
        with run.step("query_data"):
            await run.say(turn.model(turn.opening))
            chart.data(turn.rows, emit.Basis(**turn.basis))
        with run.step("compose_answer"):
            await run.say(turn.model(turn.answer))

    async with RunStream(agent, REQUEST) as stream:
        return [chunk async for chunk in stream]


async def with_encoder(turn: Turn) -> list[bytes]:
    chunks: list[bytes] = []
    encoder = EventEncoder()
    thread_id, run_id, widget_id = REQUEST.thread_id, REQUEST.run_id, str(uuid4())

    def send(event: ag_ui.BaseEvent) -> None:
        chunks.append(encoder.encode(event).encode())

    def widget(**fields: object) -> None:
        send(ag_ui.CustomEvent(name="mi.widget", value={"widgetId": widget_id, **fields}))

    async def say(tokens: list[str]) -> None:
        message_id = str(uuid4())
        send(ag_ui.TextMessageStartEvent(message_id=message_id, role="assistant"))
        async for token in turn.model(tokens):
            send(ag_ui.TextMessageContentEvent(message_id=message_id, delta=token))
        send(ag_ui.TextMessageEndEvent(message_id=message_id))

    send(
        ag_ui.RunStartedEvent(thread_id=thread_id, run_id=run_id, protocol_version=PROTOCOL_VERSION)
    )
    send(ag_ui.StepStartedEvent(step_name="classify_intent"))
    send(ag_ui.CustomEvent(name="mi.intent", value=turn.intent))
    send(ag_ui.StepFinishedEvent(step_name="classify_intent"))
    widget(phase="spec", widgetSpec=turn.spec)
    send(ag_ui.StepStartedEvent(step_name="query_data"))
    await say(turn.opening)
    widget(phase="data", widgetData=turn.data, basis=turn.basis)
    send(ag_ui.StepFinishedEvent(step_name="query_data"))
    send(ag_ui.StepStartedEvent(step_name="compose_answer"))
    await say(turn.answer)
    send(ag_ui.StepFinishedEvent(step_name="compose_answer"))
    send(ag_ui.RunFinishedEvent(thread_id=thread_id, run_id=run_id, result={"answer": "answered"}))
    return chunks


def meaning(chunks: list[bytes]) -> list[object]:
    """The events without their random ids."""

    def without_ids(fields: dict[str, object]) -> object:
        return {key: fields[key] for key in fields.keys() - {"messageId", "widgetId"}}

    lines = b"".join(chunks).splitlines()
    return [json.loads(line[len("data:") :], object_hook=without_ids) for line in lines if line]


async def measure(turns: list[Turn]) -> dict[str, float]:
    for turn in turns:
        if meaning(await with_emitter(turn)) != meaning(await with_encoder(turn)):
            sys.exit("The two sides wrote different events.")
    times: dict[Callable[[Turn], Awaitable[object]], list[float]] = {
        with_emitter: [],
        with_encoder: [],
    }
    for round_number in range(ROUNDS):
        for side in reversed(times) if round_number % 2 else times:
            start = process_time()
            for turn in turns:
                await side(turn)
            times[side].append((process_time() - start) * 1000)
    return {"value": median(times[with_emitter]), "baselineValue": median(times[with_encoder])}


if __name__ == "__main__":
    given = json.load(sys.stdin.buffer)
    turns = [Turn(events, paced=given["paced"]) for events in given["turns"]]
    print(json.dumps(asyncio.run(measure(turns))))
