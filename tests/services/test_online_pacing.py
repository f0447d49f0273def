"""Retries, limits and connections."""

import os
import pty
import random
import subprocess
import threading
import time

from online import ALIVE, DEAD, UNVERIFIED, OnlineTest, remarks
from web_server import Answer, Request, WebServer, in_turn, self_signed


def pauses(server: WebServer) -> list[float]:
    times = [request.at for request in server.requests]
    return [later - earlier for earlier, later in zip(times, times[1:])]


class Retries(OnlineTest):
    def test_each_waits_twice_as_long(self) -> None:
        server = self.serve({"/": Answer(429)})
        self.expect({server.url: UNVERIFIED}, "--retries=3", "--retry-wait=0.04")
        self.assertEqual(len(server.requests), 4)
        for pause, least in zip(pauses(server), [0.04, 0.08, 0.16]):
            self.assertGreaterEqual(pause, least)

    def test_both_forms_of_retry_after_are_honoured_up_to_the_cap(self) -> None:
        seconds = self.serve({"/": in_turn(Answer(429, {"Retry-After": "1"}), Answer())})
        date = self.serve({"/": in_turn(Answer(503, {
            "Date": "Mon, 01 Jan 2001 00:00:00 GMT",
            "Retry-After": "Mon, 01 Jan 2001 00:00:01 GMT"}), Answer())})
        too_long = self.serve({"/": in_turn(Answer(429, {"Retry-After": "3600"}), Answer())})
        self.expect({seconds.url: ALIVE, date.url: ALIVE, too_long.url: UNVERIFIED})
        self.assertGreaterEqual(min(pauses(seconds) + pauses(date)), 1)
        self.assertEqual(len(too_long.requests), 1)

    def test_a_429_pauses_its_whole_host(self) -> None:
        server = self.serve({"/a": in_turn(Answer(429), Answer()), "/b": Answer()})
        self.expect({"/a": ALIVE, "/b": ALIVE}, "--host-concurrency=1", "--retry-wait=0.1",
                    base=server.url)
        self.assertGreaterEqual(pauses(server)[0], 0.1)

    def test_a_host_that_only_answers_429_is_left_alone(self) -> None:
        server = self.serve({}, Answer(429))
        self.expect({f"/{n}": UNVERIFIED for n in range(200)}, base=server.url)
        self.assertLess(len(server.requests), 60)

    def test_no_live_link_is_dead_when_a_tenth_of_the_answers_fail(self) -> None:
        def flaky(request: Request) -> Answer | None:
            dice = random.Random(f"{request.path} {server.asked().count(f'GET {request.path}')}")
            if dice.random() < 0.1:
                return dice.choice([Answer(429), Answer(503), None])
            return Answer(404 if request.path.startswith("/gone") else 200)
        server = self.serve({}, flaky)
        outcomes = {f"/{n}": ALIVE for n in range(300)} | {f"/gone{n}": DEAD for n in range(20)}
        self.expect(outcomes, "--retries=4", base=server.url)
        self.assertGreater(len(server.requests), 360)


class Limits(OnlineTest):
    def test_requests_are_limited_per_host_and_share_connections(self) -> None:
        three_at_once = threading.Barrier(3)

        def waits_for_the_others(_: Request) -> Answer:
            three_at_once.wait(timeout=10)
            return Answer()
        server = self.serve({}, waits_for_the_others)
        self.expect({f"/{n}": ALIVE for n in range(30)}, "--host-concurrency=3", base=server.url)
        self.assertEqual(len({request.client_port for request in server.requests}), 3)

    def test_a_slow_host_holds_up_no_other(self) -> None:
        quick = self.serve({}, Answer())

        def waits_for_the_quick_host(_: Request) -> Answer:
            patience = time.monotonic() + 10
            while len(quick.requests) < 20 and time.monotonic() < patience:
                time.sleep(0.005)
            return Answer(200 if len(quick.requests) == 20 else 404)
        slow = self.serve({}, waits_for_the_quick_host)
        self.expect({f"{server.url}/{n}": ALIVE for server in (slow, quick) for n in range(20)},
                    "--host-concurrency=2", "--max-concurrency=3")

    def test_the_deadline_ends_the_run(self) -> None:
        server = self.serve({})
        server.otherwise = server.hang
        report = self.expect({server.url: UNVERIFIED}, "--deadline=0.2", "--timeout=600")
        self.assertIn("The deadline left 1 URL unchecked", remarks(report))

    def test_values_out_of_range_are_refused(self) -> None:
        self.link_to([])
        for flag in ["--timeout=0", "--deadline=nan", "--retry-wait=-1", "--retries=many",
                     "--host-concurrency=0", "--max-concurrency=0", "--cache-age=1e99"]:
            self.assert_refused(flag.split("=")[0][2:], *self.arguments(flag))

    def test_progress_is_shown_on_a_terminal(self) -> None:
        server = self.serve({})
        server.otherwise = server.hang
        self.link_to([server.url])
        ours, theirs = pty.openpty()
        with subprocess.Popen(["doclint", *self.arguments("--retries=0")], cwd=self.directory,
                              env=self.environment, stdout=subprocess.DEVNULL, stderr=theirs):
            os.close(theirs)
            with open(ours, "rb", buffering=0) as terminal:
                # Reading fails if doclint ends before it has shown this.
                while b"0 of 1 URLs" not in terminal.read(4096):
                    pass
                server.stopping.set()


class Transports(OnlineTest):
    def test_a_certificate_must_be_trusted_and_name_the_host(self) -> None:
        bundle = self.scratch / "ca.pem"
        server = self.serve({"/": Answer()}, tls=self_signed(bundle, "DNS:docs.loopback"))
        self.allowed.append("docs.loopback")
        self.flags.append("--cache-age=0")
        named = f"https://docs.loopback:{server.port}/"
        self.assertIn("certificate", self.expect({named: UNVERIFIED})["findings"][0]["message"])
        self.expect({named: ALIVE, named + "gone": DEAD, server.url: UNVERIFIED,
                     named.removeprefix("https:") + "gone": DEAD},
                    f"--ca-bundle={bundle}")
        self.expect({named: ALIVE}, SSL_CERT_FILE=str(bundle))
        self.assert_refused("CA bundle", *self.arguments("--ca-bundle=index.html"))

    def test_http2_carries_all_requests_on_one_connection(self) -> None:
        bundle = self.scratch / "ca.pem"
        server = self.serve({"/gone": Answer(404)}, Answer(),
                            tls=self_signed(bundle, "IP:127.0.0.1", "h2"))
        self.expect({f"/{n}": ALIVE for n in range(20)} | {"/gone": DEAD},
                    f"--ca-bundle={bundle}", base=server.url)
        self.assertEqual(len({(request.client_port, request.headers[":scheme"])
                              for request in server.requests}), 1)

    def test_proxy_variables_are_honoured(self) -> None:
        bundle = self.scratch / "ca.pem"
        secure = self.serve({"/": Answer()}, tls=self_signed(bundle, "DNS:far.loopback"))
        direct = self.serve({"/": Answer()})
        plain, tunnelled = f"http://far.loopback:{direct.port}/", f"far.loopback:{secure.port}"
        proxy = self.serve({plain: Answer()}, behind=secure)
        self.expect({plain: ALIVE, f"https://{tunnelled}/": ALIVE, direct.url: ALIVE},
                    f"--ca-bundle={bundle}", f"--credential=https://{tunnelled}=X-Token: secret",
                    http_proxy=proxy.url, HTTPS_PROXY=proxy.url, no_proxy="127.0.0.0/8")
        self.assertCountEqual(proxy.asked(), [f"HEAD {plain}", f"CONNECT {tunnelled}"])
        self.assertNotIn("secret", str(proxy.requests))
        self.assertEqual(secure.requests[0].headers["x-token"], "secret")
        self.assertEqual(direct.asked(), ["HEAD /"])
