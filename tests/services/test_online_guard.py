"""What a stranger's pull request cannot make --online do."""

import json
import re

from online import ALIVE, DEAD, UNVERIFIED, OnlineTest
from web_server import Answer, Request, redirect


class PrivateHosts(OnlineTest):
    def test_loopback_is_refused_in_every_spelling(self) -> None:
        server = self.serve({}, Answer())
        self.allowed = []
        hosts = ["127.0.0.1", "127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "%31%32%37.0.0.1",
                 "[::ffff:127.0.0.1]", "[::ffff:7f00:1]", "docs.loopback"]
        report = self.expect({f"http://{host}:{server.port}/": UNVERIFIED for host in hosts})
        self.assertEqual(server.asked(), [])
        self.assertIn("--allow-host 127.0.0.1", report["findings"][0]["help"])

    def test_a_proxy_is_not_asked_for_a_private_address(self) -> None:
        proxy = self.serve({}, Answer())
        self.allowed = []
        self.expect({proxy.url: UNVERIFIED}, http_proxy=proxy.url)
        self.assertEqual(proxy.asked(), [])

    def test_each_hop_is_judged(self) -> None:
        closed = self.serve({}, Answer())
        local_file = self.write("secret.txt", "text")
        opened = self.serve({
            "/address": redirect(302, closed.url),
            "/name": redirect(302, f"//docs.loopback:{closed.port}/"),
            "/file": redirect(302, local_file.as_uri()),
            "/ftp": redirect(302, closed.url.replace("http", "ftp"))})
        self.allowed = [f"127.0.0.1:{opened.port}"]
        self.expect(dict.fromkeys(opened.routes, UNVERIFIED), base=opened.url)
        self.assertEqual(len(opened.requests), 4)
        self.assertEqual(closed.asked(), [])

    def test_the_environment_can_allow_a_host_and_the_cache_cannot(self) -> None:
        server = self.serve({}, Answer())
        self.allowed = []
        self.expect({server.url: ALIVE}, DOCLINT_ALLOW_HOST="docs.loopback, 127.0.0.1")
        self.expect({server.url: UNVERIFIED})

    def test_example_domains_are_not_fetched(self) -> None:
        server = self.serve({})
        self.expect({f"http://example.com:{server.port}/": ALIVE,
                     f"http://www.your-site.example:{server.port}/": ALIVE})
        self.assertEqual(server.asked(), [])

    def test_the_configuration_file_opens_nothing(self) -> None:
        server = self.serve({}, Answer())
        self.link_to([server.url])
        for key, value in {"allow-host": ["127.0.0.1"], "credential": [f"{server.url}=A: b"],
                           "hosts-file": "hosts", "ca-bundle": "ca.pem", "cache-dir": ".",
                           "user-agent": "other"}.items():
            self.write("doclint.toml", f"{key} = {json.dumps(value)}\n")
            self.assert_refused(key, *self.flags)
        self.assertEqual(server.asked(), [])


class Sockets(OnlineTest):
    def system_calls(self, *arguments: str) -> str:
        trace = self.scratch / "trace"
        # LeakSanitizer cannot work under ptrace.
        self.output("strace", "-f", "-o", trace, "-e", "trace=%network,openat", "doclint",
                    *arguments, ASAN_OPTIONS="detect_leaks=0")
        return trace.read_text()

    def test_none_is_opened_offline_and_no_name_server_is_asked_online(self) -> None:
        server = self.serve({}, Answer())
        self.allowed.append("docs.loopback")
        self.link_to([f"http://docs.loopback:{server.port}/"])
        offline = self.system_calls()
        self.assertNotIn("socket", offline)
        self.assertNotIn("libcurl", offline)
        online = self.system_calls(*self.arguments())
        self.assertIn("libcurl", online)
        self.assertEqual(re.findall(r"(?:connect|sendto)\(.*port=htons\((\d+)", online),
                         [str(server.port)])


class Credentials(OnlineTest):
    def test_one_reaches_its_own_origin_and_nothing_else(self) -> None:
        other = self.serve({"/": Answer()})

        def members_only(request: Request) -> Answer:
            return Answer(200 if request.headers.get("x-token") == "secret" else 401)
        own = self.serve({
            "/": members_only, "/signed": redirect(301, "/?token=secret"),
            "/?token=secret": Answer(), "/lost": redirect(302, "/secret"),
            "/away": Answer(302, {"Location": other.url, "Set-Cookie": "session=secret"})})
        other.routes["/back"] = redirect(302, own.url)
        report = self.expect(
            {own.url: ALIVE, own.url + "/away": ALIVE, own.url + "/signed": ALIVE,
             own.url + "/lost": DEAD, other.url + "/back": ALIVE},
            DOCLINT_CREDENTIAL=f"{own.url}=X-Token: secret\n{own.url}=Authorization: Bearer secret")
        self.assertEqual(own.requests[0].headers["authorization"], "Bearer secret")
        self.assertEqual(len(other.requests), 2)
        self.assertNotIn("secret", f"{other.requests} {report} {self.cache.read_text()}")

    def test_a_configuration_that_was_only_found_sends_none(self) -> None:
        server = self.serve({}, Answer())
        self.link_to([server.url])
        self.write("doclint.toml", "online = true\ncache-age = 0\n")
        self.flags.remove("--online")
        for flags in [[], ["--online"], ["--config=doclint.toml"]]:
            report = self.report(*self.arguments(*flags),
                                 DOCLINT_CREDENTIAL=f"{server.url}=X-Token: secret")
            self.assertEqual("x-token" in server.requests[-1].headers, bool(flags))
            self.assertEqual("was not sent" in str(report), not flags)

    def test_a_malformed_one_is_refused_without_being_shown(self) -> None:
        origin = self.closed_port()
        self.link_to([origin])
        for credential in ["secret", f"{origin}=secret", f"{origin}/path=A: secret",
                           f"{origin}=A: secret\r\nB: c"]:
            message = self.assert_refused("credential", *self.flags, f"--credential={credential}")
            self.assertNotIn("secret", message)

    def test_a_password_in_a_link_is_neither_sent_nor_repeated(self) -> None:
        server = self.serve({"/": Answer(), "/members": Answer(401)})
        report = self.expect({"/": ALIVE, "/members": UNVERIFIED, "/hidden": UNVERIFIED},
                             base=server.url.replace("//", "//user:secret@"))
        text = self.output("doclint", *self.arguments())
        self.assertIn("/members", text)
        self.assertNotIn("secret", f"{report} {text} {self.cache.read_text()}")
        self.assertNotIn("authorization", str(server.requests))

    def test_nor_is_the_part_of_one_that_an_excerpt_shows(self) -> None:
        url = self.serve({}).url.replace("//", f"//user:{'secret' * 30}@")
        self.write("index.html", f'<a href="{url}"><a href="gone.html">')
        text = self.output("doclint", *self.arguments(), exit_code=1)
        self.assertEqual(text.count("*" * 20 + "..."), 1, text)
        self.assertNotIn("secret", text)
