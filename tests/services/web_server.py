"""Web servers on 127.0.0.1 that give scripted answers and keep what they were asked."""

import http.server
import select
import socket
import socketserver
import ssl
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import h2.config
import h2.connection
import h2.events


@dataclass
class Request:
    method: str
    path: str
    headers: dict[str, str]  # by lower-case name
    client_port: int  # tells connections apart
    at: float = field(default_factory=time.monotonic)


@dataclass
class Answer:
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    has_length: bool = True  # else the body ends with the connection


# None hangs up without an answer.
Route = Answer | Callable[[Request], Answer | None]


def page(markup: str) -> Answer:
    return Answer(200, {"Content-Type": "text/html"}, markup.encode())


def redirect(status: int, location: str) -> Answer:
    return Answer(status, {"Location": location})


def in_turn(*answers: Answer | None) -> Route:
    """The last answer is given from then on."""
    waiting = iter(answers)
    return lambda _: next(waiting, answers[-1])


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "WebServer"

    def handle(self) -> None:
        if isinstance(self.connection, ssl.SSLSocket):
            self.connection.do_handshake()
            if self.connection.selected_alpn_protocol() == "h2":
                return self.speak_http2()
        super().handle()

    def speak_http2(self) -> None:
        """Answers with a status and nothing else."""
        session = h2.connection.H2Connection(
            h2.config.H2Configuration(client_side=False, header_encoding="utf-8"))
        session.initiate_connection()
        while data := self.connection.recv(65536):
            for event in session.receive_data(data):
                if isinstance(event, h2.events.RequestReceived):
                    headers = dict(event.headers)
                    answer = self.server.answer(Request(
                        headers[":method"], headers[":path"], headers, self.client_address[1]))
                    assert answer
                    session.send_headers(event.stream_id, [(":status", str(answer.status))], True)
            self.connection.sendall(session.data_to_send())

    def do_GET(self) -> None:
        answer = self.ask_server()
        if answer is None:
            self.close_connection = True
            return
        self.send_response_only(answer.status)
        end = {"Content-Length": str(len(answer.body))} if answer.has_length else {
            "Connection": "close"}
        for name, value in (end | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(answer.body)

    do_HEAD = do_GET

    def do_CONNECT(self) -> None:
        """A proxy's tunnel. Whichever host is asked for, it leads to the server's `behind`."""
        self.ask_server()
        assert self.server.behind
        with socket.create_connection(("127.0.0.1", self.server.behind.port)) as far:
            self.send_response_only(200)
            self.end_headers()
            other_end = {far: self.connection, self.connection: far}
            while True:
                source = select.select(list(other_end), [], [])[0][0]
                if not (data := source.recv(65536)):
                    break
                other_end[source].sendall(data)
        self.close_connection = True

    def ask_server(self) -> Answer | None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        return self.server.answer(Request(self.command, self.path, headers, self.client_address[1]))

    def log_message(self, format: str, *args: Any) -> None:
        pass


# Not http.server's own server, which looks up the name of its address.
class WebServer(socketserver.ThreadingTCPServer):
    """A path with no route gets `otherwise`."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, routes: dict[str, Route], otherwise: Route = Answer(404),
                 tls: ssl.SSLContext | None = None, behind: "WebServer | None" = None) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, True, do_handshake_on_connect=False)
        self.routes, self.otherwise, self.behind = routes, otherwise, behind
        self.port: int = self.server_address[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self.requests: list[Request] = []
        self.stopping = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def answer(self, request: Request) -> Answer | None:
        self.requests.append(request)
        route = self.routes.get(request.path, self.otherwise)
        return route(request) if callable(route) else route

    def hang(self, _: Request) -> None:
        """A route that never answers."""
        self.stopping.wait()

    def asked(self) -> list[str]:
        return [f"{request.method} {request.path}" for request in self.requests]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # doclint hangs up on bodies that it does not need and on certificates that it distrusts.
        if not isinstance(sys.exc_info()[1], OSError):
            super().handle_error(request, client_address)


def self_signed(certificate: Path, names: str, protocol: str = "http/1.1") -> ssl.SSLContext:
    """Writes a new certificate, which is its own CA bundle, for names such as `DNS:a.test`."""
    key = certificate.with_suffix(".key")
    subprocess.run(["openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:P-256", "-subj", "/CN=doclint tests", "-addext",
                    f"subjectAltName={names}", "-keyout", key, "-out", certificate],
                   check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    context.set_alpn_protocols([protocol])
    return context
