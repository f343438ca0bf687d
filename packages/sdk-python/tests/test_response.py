"""The response under a real server, read through a real socket."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from support import events_of, request

from mi_wire.starlette import RunResponse

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(
    params=[
        [],
        [Middleware(GZipMiddleware, minimum_size=0)],
        [Middleware(BaseHTTPMiddleware, dispatch=lambda asked, call_next: call_next(asked))],
    ],
    ids=["bare", "gzip", "BaseHTTPMiddleware"],
)
def call(request):
    return lambda agent, **options: connection(agent, request.param, options)


@asynccontextmanager
async def connection(agent, middleware, options):
    async def endpoint(_):
        return RunResponse(agent, request(), **options)

    app = Starlette(routes=[Route("/", endpoint)], middleware=middleware)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET / HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n")
        try:
            async with asyncio.timeout(30):
                yield reader, writer
        finally:
            writer.close()
            server.should_exit = True
            await serving


def until_cancelled(work):
    cancelled = asyncio.Event()

    async def agent(run):
        try:
            await work(run)
        except asyncio.CancelledError:
            cancelled.set()
            raise

    return agent, cancelled


async def test_streams_with_heartbeats_while_the_agent_is_silent(call):
    go_on = asyncio.Event()
    async with call(lambda _: go_on.wait(), heartbeat=0.2) as (reader, _):
        head = await reader.readuntil(b"\r\n\r\n")
        early = await reader.readuntil(b": heartbeat\n\n")
        go_on.set()
        late = await reader.readuntil(b"\r\n0\r\n\r\n")
    assert {
        b"content-type: text/event-stream; charset=utf-8",
        b"cache-control: no-cache, no-transform",
        b"x-accel-buffering: no",
    } <= set(head.splitlines())
    assert [event["type"] for event in events_of(early)] == ["RUN_STARTED"]
    assert [event["type"] for event in events_of(late)] == ["RUN_FINISHED"]


async def test_a_disconnect_cancels_a_silent_agent(call, caplog):
    agent, cancelled = until_cancelled(lambda _: asyncio.Event().wait())
    async with call(agent, heartbeat=3600) as (reader, writer):
        await reader.readuntil(b"RUN_STARTED")
        assert not cancelled.is_set()
        writer.close()
        await cancelled.wait()
    assert caplog.text == ""


async def test_a_client_that_stops_reading_cancels_the_agent(call):
    async def flood(run):
        while True:
            await run.say("x" * 100_000)

    agent, cancelled = until_cancelled(flood)
    async with call(agent, heartbeat=0.05):
        assert await cancelled.wait()
