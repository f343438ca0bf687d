import asyncio
import json
import logging
import sys
from typing import Any

from mi_wire.conformance.payload import validate
from mi_wire.conformance.producer import produce


def answer(op: str, given: dict[str, Any]) -> object:
    match op:
        case "hello":
            # With a contractVersion, the vectors that are not yet released would be skipped.
            return {"roles": ["payload", "producer"]}
        case "validate":
            return validate(given["schema"], given["mode"], given["json"])
        case "produce":
            return {"sse": asyncio.run(produce(given["request"], given["script"]))}
    raise ValueError(f"There is no operation {op!r}.")


# Many scripts fail their run on purpose.
logging.getLogger("mi_wire").disabled = True

for line in sys.stdin.buffer:
    request = json.loads(line)
    try:
        reply = {"result": answer(request["op"], request["input"])}
    except Exception as error:
        reply = {"error": repr(error)}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
