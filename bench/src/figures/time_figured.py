# /// script
# dependencies = ["figured==0.4.3"]
# ///
"""Reads a job from each line of input, and prints the CPU milliseconds that figured took for it."""

import json
import sys
import time

from figured import trace

for line in sys.stdin:
    job = json.loads(line)
    start = time.process_time()
    for _ in range(job["times"]):
        trace(job["answer"], job["rows"])
    print((time.process_time() - start) * 1000, flush=True)
