"""What the producer vectors leave out: time, back-pressure, and what is particular to asyncio."""

import asyncio
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from support import QUESTION, play, request, spec_of

from mi_wire import ApprovalRequest, Column, Decided, RunStream, TableFrame, emit
from mi_wire.outlet import HIGH_WATER


def approval(**fields):
    return ApprovalRequest(**{"action": "expedite_order", "params": {}, "message": "Go?", **fields})


def chart(run, **fields):
    run.intent(QUESTION)
    columns = [Column(id="a", type="string"), Column(id="n", type="number")]
    return run.widget(TableFrame(type="bar", columns=columns).model_copy(update=fields))


async def two_intents(run):
    run.intent(QUESTION)
    run.intent(QUESTION)


async def widget_after_talk(run):
    run.intent(emit.Intent(intent="general_question"))
    await run.say("About 5.")
    run.widget(spec_of("number"))


async def late_token(run):
    with run.message() as write:
        pass
    write("late")


async def forgotten_say(run):
    async def tokens():
        yield "Half"
        await asyncio.Event().wait()

    run.saying = asyncio.create_task(run.say(tokens()))
    await asyncio.sleep(0)


async def awaits_a_cancelled_query(run):
    query = asyncio.Future()
    query.cancel("the pool closed")
    await query


BACKWARDS = emit.Period(from_="2026-02-01", to="2026-01-01")


@pytest.mark.parametrize(
    ("agent", "cause"),
    [
        (two_intents, "one intent"),
        (widget_after_talk, "cannot follow text"),
        (late_token, "message has ended"),
        (forgotten_say, "Await run.say()"),
        (awaits_a_cancelled_query, "the pool closed"),
        (lambda run: run.say({"content": "Hello"}), "not a mapping"),
        (lambda run: run.say([b"bytes"]), "not bytes"),
        (lambda run: run.intent(QUESTION.model_copy(update={"limit": 0})), "limit"),
        (lambda run: run.intent(QUESTION.model_copy(update={"period": BACKWARDS})), "ends before"),
        (lambda run: chart(run, x="b"), "x names 'b'"),
        (lambda run: chart(run, y=["a"]), "y plots 'a'"),
        (lambda run: chart(run, columns=spec_of("date").columns * 2), "declared twice"),
        (lambda run: chart(run).data([], emit.Basis(), truncated="yes"), "valid boolean"),
        (lambda run: run.ask_approval(), "at least one"),
        (lambda run: run.ask_approval(approval(id="a"), approval(id="a")), "its own id"),
        (lambda run: run.ask_approval(approval(params={"n": 2**60})), "param 'n'"),
        (lambda run: run.ask_approval(approval(expires_at=datetime.fromordinal(1))), "time zone"),
        (lambda run: asyncio.to_thread(run.intent, QUESTION), "not in a worker"),
    ],
)
def test_misuse_fails_the_run_and_logs_the_cause(agent, cause, caplog):
    assert play(agent)[-1] == {
        "type": "RUN_ERROR",
        "message": "The run failed.",
        "code": "internal",
    }
    assert cause in str(caplog.records[0].exc_info[1])


def test_a_slow_run_times_out_and_is_cancelled():
    cleaned_up = []

    async def agent(run):
        try:
            with run.step("plan_query"):
                await asyncio.Event().wait()
        finally:
            cleaned_up.append(True)

    *_, step, last = play(agent, timeout=0.01)
    assert (step["type"], last["code"], cleaned_up) == ("STEP_FINISHED", "upstream_timeout", [True])


def test_work_after_the_end_is_not_cancelled():
    saved = []

    async def agent(run):
        expires_at = datetime(2030, 1, 1, tzinfo=UTC)
        run.ask_approval(approval(params={"n": Decimal("1.5"), "gap": None}, expires_at=expires_at))
        await asyncio.sleep(0.01)
        saved.append(True)

    [interrupt] = play(agent)[-1]["outcome"]["interrupts"]
    assert interrupt["metadata"]["mi.approval"]["params"] == {"n": 1.5, "gap": None}
    assert (interrupt["expiresAt"], saved) == ("2030-01-01T00:00:00+00:00", [True])


def test_a_slow_reader_pauses_the_model_and_leaving_closes_it():
    closed = []

    async def tokens():
        try:
            while True:
                yield "token"
        finally:
            closed.append(True)

    async def read_late():
        async with RunStream(lambda run: run.say(tokens()), request()) as stream:
            await asyncio.sleep(0.01)
            chunk = await anext(stream)
        assert closed
        return chunk

    assert HIGH_WATER < len(asyncio.run(read_late())) < HIGH_WATER + 200


def test_half_a_surrogate_pair_stays_json():
    tokens = ["\ud83d", "\udce6", '""']
    events = play(lambda run: run.say(tokens))
    assert [event["delta"] for event in events if "delta" in event] == tokens


def test_reads_question_and_decisions():
    seen = []

    async def agent(run):
        seen.extend([run.question, run.decisions])

    parts = [{"type": "text", "text": "One"}, {"type": "text", "text": "Two"}]
    messages = [
        {"id": "1", "role": "user", "content": "Older"},
        {"id": "2", "role": "user", "content": parts},
    ]
    asked = {"action": "not_a_registered_action", "params": {"orderId": "PO-1", "gap": None}}
    resume = [
        {
            "interruptId": "no",
            "status": "resolved",
            "payload": {"approved": False, "comment": "Later", "params": {"orderId": "PO-2"}},
            "metadata": {"mi.approval": {**asked, "idempotencyKey": "k"}},
        },
        {"interruptId": "text", "status": "resolved", "payload": {"approved": "true"}},
        {"interruptId": "gone", "status": "cancelled", "payload": {"approved": True}},
    ]
    play(agent, request(messages=messages, resume=resume))
    decided = Decided(approved=False, comment="Later", idempotency_key="k", **asked)
    assert seen == ["One\nTwo", {"no": decided}]


def test_a_decision_without_its_record_fails_the_run(caplog):
    resume = [{"interruptId": "a", "status": "resolved", "payload": {"approved": True}}]
    assert play(lambda run: run.decisions, request(resume=resume))[-1]["code"] == "internal"
    assert "Is the relay in front?" in str(caplog.records[0].exc_info[1])
