"""The producer role: plays a script as an agent's function."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, suppress
from typing import Any

from ag_ui.core import RunAgentInput
from pydantic import TypeAdapter

from mi_wire import ApprovalRequest, Run, RunError, RunStream, WidgetHandle, emit, from_wire
from mi_wire.generated import adapter

Action = dict[str, Any]


async def produce(request: object, script: list[Action]) -> str:
    widgets: dict[str, WidgetHandle] = {}
    specs: dict[str, object] = {}
    writers: dict[str, Callable[[str], None]] = {}
    message_blocks: defaultdict[str, ExitStack] = defaultdict(ExitStack)
    marks: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)

    async def play(run: Run, actions: list[Action]) -> None:
        for action in actions:
            if action["do"] == "return":
                return
            await perform(run, action)

    async def perform(run: Run, action: Action) -> None:
        match action["do"]:
            case "intent":
                run.intent(emit.Intent.from_wire(action["value"]))
            case "send":
                run.send(action["name"], action["value"])
            case "step":
                with run.step(action["id"]):
                    await play(run, action["actions"])
            case "widget":
                spec = from_wire(TypeAdapter(emit.WidgetSpec), action["spec"])
                widgets[action["name"]] = run.widget(spec)
                specs[action["name"]] = action["spec"]
            case "data":
                from_wire(TypeAdapter(emit.WidgetData), action["data"])
                data = adapter.read_data(action["data"], specs[action["name"]])
                basis = emit.Basis.from_wire(action["basis"])
                facts = [emit.Fact.from_wire(fact) for fact in action.get("facts", ())] or None
                widgets[action["name"]].data(
                    data.rows, basis, facts=facts, truncated=data.truncated
                )
            case "facts":
                run.facts(emit.Fact.from_wire(fact) for fact in action["facts"])
            case "failWidget":
                widgets[action["name"]].fail(action["code"])
            case "say":
                await run.say(_tokens(action))
            case "openMessage":
                block = message_blocks[action["name"]]
                writers[action["name"]] = block.enter_context(run.message())
            case "write":
                writers[action["name"]](action["text"])
            case "endMessage":
                message_blocks[action["name"]].close()
            case "sayDecisions":
                for decision in run.decisions.values():
                    verdict = "approved" if decision.approved else "rejected"
                    await run.say(f"{verdict} {decision.action} {decision.idempotency_key}")
            case "finish":
                run.finish()
            case "refuse":
                await run.refuse(action["text"])
            case "notFound":
                await run.not_found(action["text"])
            case "clarify":
                await run.clarify(action["text"])
            case "askApproval":
                run.ask_approval(*(ApprovalRequest(**each) for each in action["approvals"]))
            case "throw" if "code" in action:
                raise RunError(action["code"], action["message"])
            case "throw":
                raise RuntimeError(action["message"])
            case "try":
                with suppress(Exception):
                    await play(run, action["actions"])
            case "abort":
                stream.cancel()
            case "parallel":
                async with asyncio.TaskGroup() as group:
                    for branch in action["branches"]:
                        group.create_task(play(run, branch))
            case "mark":
                marks[action["mark"]].set()
            case "wait":
                await marks[action["mark"]].wait()
            case other:
                unknown.append(other)

    # Raised inside the agent, this would pass for a script's own failure.
    unknown: list[str] = []
    stream = RunStream(lambda run: play(run, script), RunAgentInput.model_validate(request))
    async with stream:
        body = b"".join([chunk async for chunk in stream])
    if unknown:
        raise ValueError(f"The script has unknown actions: {unknown}.")
    return body.decode()


async def _tokens(action: Action) -> AsyncIterator[str]:
    for token in action["tokens"]:
        yield token
    if "throws" in action:
        raise RuntimeError(action["throws"])
