"""How many calls a second the server back end makes, cache included, against a stand-in that takes 50 ms for each."""

import argparse
import asyncio
import json
import os
import re
import socket
import tempfile
import time
from contextlib import closing
from multiprocessing import Process

from evenhand.core.records import user
from evenhand.core.settings import ModelSettings
from evenhand.models.registry import ModelRegistry
from evenhand.models.requests import Generation

LATENCY = 0.05
BODY = json.dumps({"choices": [{"message": {"content": "A reply of a few words."}, "finish_reason": "stop"}]}).encode()
REPLY = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (len(BODY), BODY)


def serve(listening):
    async def answer(reader, writer):
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
                await asyncio.sleep(LATENCY)
                writer.write(REPLY)
        except asyncio.IncompleteReadError:
            writer.close()

    async def forever():
        await (await asyncio.start_server(answer, sock=listening, backlog=2048)).serve_forever()

    asyncio.run(forever())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=4000)
    parser.add_argument("--concurrency", type=int, default=128)
    options = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as listening, tempfile.TemporaryDirectory() as cache:
        Process(target=serve, args=(listening,), daemon=True).start()
        os.environ["EVENHAND_CACHE"] = cache
        url = f"http://127.0.0.1:{listening.getsockname()[1]}/v1"
        servers = {"stand-in": {"url": url, "model": "m", "concurrency": options.concurrency}}
        requests = [
            Generation(user(f"Question {number}. " + "Some words. " * 40), 48) for number in range(options.calls)
        ]
        with closing(ModelRegistry(ModelSettings(model="stand-in", servers=servers))) as models:
            model, began, busy = models.get("stand-in"), time.perf_counter(), time.process_time()
            model.generate(requests)
            seconds, busy = time.perf_counter() - began, time.process_time() - busy
    print(f"{options.calls / seconds:.0f} calls a second, at {1000 * busy / options.calls:.2f} ms of CPU each")


if __name__ == "__main__":
    main()
