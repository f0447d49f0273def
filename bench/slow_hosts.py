"""Web servers on 127.0.0.1, 127.0.0.2, ... that answer every request after a delay.

One event loop serves them all, so that hundreds of connections cost the machine next to nothing.
"""

import asyncio
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# None hangs up without an answer.
FAULTS = [b"429 Too Many Requests", b"503 Service Unavailable", None]


class Connection(asyncio.Protocol):
    """Paths under /gone are 404 and all others 200, but for a share of faults."""

    def __init__(self, delay: float, fault_share: float, dice: random.Random) -> None:
        self.delay, self.fault_share, self.dice = delay, fault_share, dice
        self.received = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        *requests, self.received = (self.received + data).split(b"\r\n\r\n")
        for request in requests:
            asyncio.get_running_loop().call_later(self.delay, self.answer, request.split()[1])

    def answer(self, path: bytes) -> None:
        status: bytes | None = b"404 Not Found" if path.startswith(b"/gone") else b"200 OK"
        if self.dice.random() < self.fault_share:
            status = self.dice.choice(FAULTS)
        if status is None:
            self.transport.close()
        else:
            self.transport.write(b"HTTP/1.1 %s\r\nContent-Length: 0\r\n\r\n" % status)


@contextmanager
def slow_hosts(count: int, delay: float, fault_share: float = 0) -> Iterator[list[str]]:
    """Gives the `address:port` of each."""
    loop, dice = asyncio.new_event_loop(), random.Random(1)
    servers = [loop.run_until_complete(loop.create_server(
        lambda: Connection(delay, fault_share, dice), f"127.0.0.{n + 1}", 0)) for n in range(count)]
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield ["{}:{}".format(*server.sockets[0].getsockname()) for server in servers]
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        for server in servers:
            server.close()
        loop.close()
