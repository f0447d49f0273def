"""The cache of successes."""

import re
import signal
import subprocess
import threading

from online import ALIVE, DEAD, NO_ANCHOR, UNVERIFIED, OnlineTest, remarks
from web_server import Answer, Request, page, redirect


class Cache(OnlineTest):
    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        return self.enterContext(subprocess.Popen(
            ["doclint", *self.arguments(*arguments)], cwd=self.directory, env=self.environment,
            stdout=subprocess.DEVNULL))

    def test_only_successes_are_kept(self) -> None:
        server = self.serve({"/": page('<p id="a">'), "/wall": Answer(403)})
        self.expect({"/#a": ALIVE, "/#b": NO_ANCHOR, "/wall": UNVERIFIED, "/new": DEAD},
                    base=server.url)
        server.requests.clear()
        self.expect({"/": ALIVE, "/#a": ALIVE}, base=server.url)
        self.assertEqual(server.asked(), [])
        self.expect({"/#b": NO_ANCHOR}, base=server.url)
        server.routes |= {"/wall": Answer(410), "/new": Answer()}
        self.expect({"/wall": DEAD, "/new": ALIVE}, base=server.url)

    def test_entries_grow_old(self) -> None:
        server = self.serve({"/": Answer()})
        self.expect({server.url: ALIVE})
        server.routes.clear()
        self.expect({server.url: DEAD}, "--cache-age=0")
        self.cache.write_text(re.sub(r"\t(\d+)\t", lambda time: f"\t{int(time[1]) - 3600}\t",
                                     self.cache.read_text()))
        self.expect({server.url: ALIVE})
        self.expect({server.url: DEAD}, "--cache-age=1800")
        self.expect({server.url: DEAD})

    def test_it_is_private_even_if_it_was_not(self) -> None:
        server = self.serve({}, Answer())
        self.expect({server.url: ALIVE})
        self.assertEqual(self.cache.parent.stat().st_mode & 0o777, 0o700)
        for url in [server.url, server.url + "/new"]:
            self.assertEqual(self.cache.stat().st_mode & 0o777, 0o600)
            self.cache.chmod(0o644)
            self.expect({url: ALIVE})
        self.assertEqual(self.cache.stat().st_mode & 0o777, 0o600)

    def test_a_success_that_a_credential_earned_needs_it_again(self) -> None:
        server = self.serve({}, lambda asked: Answer(
            200 if asked.headers.get("x-token") == "right" else 401))
        start = self.serve({"/": redirect(302, server.url)}).url
        for _ in ("from the server", "from the cache"):
            self.expect({start: ALIVE}, f"--credential={server.url}=X-Token: right")
        self.assertEqual(len(server.requests), 1)
        self.expect({start: UNVERIFIED})
        self.expect({start: UNVERIFIED}, f"--credential={server.url}=X-Token: wrong")

    def test_a_damaged_one_is_reported_and_rebuilt(self) -> None:
        server = self.serve({"/": Answer()})
        self.expect({server.url: ALIVE})
        whole = self.cache.read_bytes()
        for damaged in [b"", b"\xff\xfe\0junk\n", whole[:-4], whole + b"junk\n"]:
            self.cache.write_bytes(damaged)
            self.assertIn("damaged", remarks(self.expect({server.url: ALIVE})))
        self.assertEqual(remarks(self.expect({server.url: ALIVE})), "")
        self.assertEqual(len(server.requests), 5)

    def test_one_that_cannot_be_used_is_left_as_it_is(self) -> None:
        server = self.serve({"/": Answer()})
        newer = self.write("newer/urls.tsv", "doclint url cache 2\n")
        self.write("linked/notes.txt", "mine").with_name("urls.tsv").symlink_to("notes.txt")
        for directory, cause in {"newer": "newer doclint",
                                 "index.html": "could not be written"}.items():
            report = self.expect({server.url: ALIVE}, f"--cache-dir={directory}")
            self.assertIn(cause, remarks(report))
        self.assert_refused("no URL cache", *self.arguments("--cache-dir=linked"))
        self.assertEqual(newer.read_text(), "doclint url cache 2\n")
        self.assertEqual(self.read("linked/notes.txt"), "mine")

    def test_runs_at_once_keep_each_others_entries(self) -> None:
        all_have_started = threading.Barrier(4)

        def together(_: Request) -> Answer:
            all_have_started.wait(timeout=15)
            return Answer()
        server = self.serve({}, together)
        for n in range(4):
            self.link_to([f"{server.url}/{n}"], f"{n}.html")
        runs = [self.start(f"{n}.html") for n in range(4)]
        self.assertEqual([run.wait() for run in runs], [0] * 4)
        self.assertEqual(self.cache.read_text().count(server.url + "/"), 4)

    def test_an_interrupted_run_keeps_what_it_learned(self) -> None:
        def interrupt(request: Request) -> None:
            run.send_signal(signal.SIGTERM)
            server.hang(request)
        server = self.serve({"/first": Answer(), "/second": interrupt})
        self.link_to([server.url + "/first", server.url + "/second"])
        run = self.start("--host-concurrency=1")
        self.assertEqual(run.wait(), -signal.SIGTERM)
        self.assertIn(server.url + "/first\t", self.cache.read_text())
        self.assertNotIn("/second", self.cache.read_text())
