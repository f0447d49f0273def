"""What --online makes of each kind of answer."""

import gzip
import re
import zlib

from online import ALIVE, DEAD, MOVED, NO_ANCHOR, UNVERIFIED, OnlineTest, remarks
from web_server import Answer, Request, Route, page, redirect

PROSE = "<p>" + "Words that the server wrote itself. " * 30


class Statuses(OnlineTest):
    def test_only_a_page_that_is_gone_fails(self) -> None:
        outcomes = {200: ALIVE, 204: ALIVE, 206: ALIVE, 404: DEAD, 410: DEAD} | dict.fromkeys(
            [301, 400, 401, 403, 408, 429, 451, 500, 502, 503, 999], UNVERIFIED)
        server = self.serve({f"/{status}": Answer(status) for status in outcomes})
        self.expect({f"/{status}": outcome for status, outcome in outcomes.items()},
                    base=server.url)

    def test_a_refused_head_falls_back_to_get(self) -> None:
        def refusing(refusal: Answer | None) -> Route:
            return lambda request: refusal if request.method == "HEAD" else Answer()
        routes = {f"/{status}": refusing(Answer(status)) for status in (403, 404, 405, 500)}
        routes |= {"/hangs-up": refusing(None), "/detour": refusing(redirect(302, "/missing"))}
        self.expect(dict.fromkeys(routes, ALIVE), "--retries=0", base=self.serve(routes).url)

    def test_no_answer_is_a_note(self) -> None:
        server = self.serve({"/drops": lambda _: None})
        server.routes["/hangs"] = server.hang
        report = self.expect(dict.fromkeys(
            [server.url + "/drops", server.url + "/hangs", self.closed_port()], UNVERIFIED),
            "--timeout=0.2", "--retries=0")
        self.assertIn("did not answer in time", report["findings"][1]["message"])

    def test_a_missing_host_is_dead_only_while_others_answer(self) -> None:
        port = self.serve({"/": Answer()}).port
        self.allowed.append("docs.loopback")
        missing, working = f"http://gone.loopback:{port}/", f"http://docs.loopback:{port}/"
        self.expect({missing: UNVERIFIED})
        self.expect({missing: DEAD, working: ALIVE})
        # The only link that works is now in the cache.
        self.expect({missing: DEAD, working: ALIVE})

    def test_a_network_that_is_down_is_told_once(self) -> None:
        closed = self.closed_port()
        report = self.check([closed + "/a", closed + "/b",
                             closed.replace("127.0.0.1", "x.loopback")])
        self.assertEqual([finding["level"] for finding in report["findings"]], ["note"])
        self.assertIn("network seems to be down: 3 URLs", remarks(report))

    def test_urls_are_sent_as_a_browser_sends_them(self) -> None:
        server = self.serve({}, Answer())
        self.expect({f"{server.url}/a b/../é?q=ü&r=%2F": ALIVE})
        self.assertCountEqual(server.asked(), ["HEAD /%C3%A9?q=%C3%BC&r=%2F"])

    def test_an_international_host_is_asked_for_if_libcurl_can_spell_it(self) -> None:
        server = self.serve({}, Answer())
        url = f"HTTP://Bücher.loopback:{server.port}"
        if self.libcurl_has("IDN"):
            self.allowed.append("bücher.loopback")
            self.expect({url: ALIVE})
            self.assertCountEqual(server.asked(), ["HEAD /"])
        else:
            [finding] = self.expect({url: UNVERIFIED})["findings"]
            self.assertIn("this build of libcurl", finding["message"])

    def test_what_is_no_page_is_not_asked_for(self) -> None:
        server = self.serve({})
        self.write("index.html", f'<link rel="preconnect" href="{server.url}">\n'
                                 f'<link rel="dns-prefetch" href="{server.url}">\n'
                                 f'<a href="{server.url}/{{{{ page }}}}">template</a>\n'
                                 f'<a href="{server.url}/skipped">ignored</a>\n')
        self.assertEqual(self.report(*self.arguments("--ignore-url=skipped"))["findings"], [])
        self.assertEqual(server.asked(), [])


class Redirects(OnlineTest):
    def test_they_are_followed(self) -> None:
        def sets_a_cookie(request: Request) -> Answer:
            if request.headers.get("cookie") == "seen=1":
                return Answer()
            return Answer(302, {"Location": "/cookie", "Set-Cookie": "seen=1"})
        server = self.serve({
            "/docs/new": Answer(), "/docs/old": redirect(302, "new"), "/cookie": sets_a_cookie,
            "/to-nothing": redirect(301, "/missing"),
            "/ping": redirect(302, "/pong"), "/pong": redirect(301, "/ping")})
        self.expect({"/docs/old": ALIVE, "/cookie": ALIVE, "/to-nothing": DEAD, "/ping": DEAD},
                    base=server.url)

    def test_a_folded_header_is_one_line(self) -> None:
        server = self.serve({
            "/new": Answer(), "/a%20b": Answer(), "/below": redirect(302, "\r\n /new"),
            "/split": redirect(302, "/a\r\n\tb"), "/lost": redirect(302, "\r\n /missing"),
            "/other": Answer(302, {"Location": "/new", "X-Note": "a\r\n location: /missing"})})
        self.expect({"/below": ALIVE, "/split": ALIVE, "/other": ALIVE, "/lost": DEAD},
                    base=server.url)

    def test_a_permanent_one_suggests_the_new_address(self) -> None:
        server = self.serve({
            "/a": redirect(301, "/b"), "/b": redirect(308, "/latest"),
            "/latest": redirect(302, "/v2"), "/v2": page('<h1 id="usage">'),
            "/merged": redirect(301, "/v2#usage")})
        for _ in ("from the server", "from the cache"):
            report = self.expect({"/a#usage": MOVED, "/merged#old": MOVED}, base=server.url)
            self.assertEqual([finding["suggestion"] for finding in report["findings"]],
                             [server.url + "/latest#usage", server.url + "/v2#usage"])


class Fragments(OnlineTest):
    def test_a_page_is_fetched_once_for_all_of_them(self) -> None:
        server = self.serve({"/": page('<h1 id="install"><a name="café"></a><p id="a&amp;b">'
                                       '<h2 id="user-content-usage"><!-- <p id="hidden"> -->')})
        report = self.expect(
            {"#instal": NO_ANCHOR, "#hidden": NO_ANCHOR} | dict.fromkeys(
                ["", "#", "#top", "#install", "#caf%C3%A9", "#a&b", "#usage", "#!route", "#/route",
                 "#L10-L12", "#tab=2", "#:~:text=word", "#install:~:text=word"], ALIVE),
            base=server.url + "/")
        self.assertEqual(server.asked(), ["GET /"])
        self.assertEqual(report["findings"][0]["suggestion"], server.url + "/#install")

    def test_a_script_may_make_an_anchor(self) -> None:
        doubted = "note dead-anchor"
        server = self.serve({
            "/shell": page('<div id="app"></div><script src="app.js"></script>'),
            "/data": page(PROSE + '<script>show({"id": "user-content-first-steps"})</script>'),
            "/late": page(PROSE + "<h2>Usage</h2><script>anchors.add()</script>"),
            "/refresh": page('<meta http-equiv="refresh" content="0; url=/data">')})
        self.expect({"/shell#usage": doubted, "/data#first-steps": ALIVE, "/data#other": NO_ANCHOR,
                     "/late#usage": doubted, "/refresh#usage": ALIVE}, base=server.url)

    def test_only_the_linked_html_page_is_judged(self) -> None:
        server = self.serve({
            "/a.pdf": Answer(200, {"Content-Type": "application/pdf"}, b"%PDF"),
            "/latin": Answer(200, {"Content-Type": "text/html; charset=ISO-8859-1"},
                             '<p id="café">'.encode("latin-1")),
            "/private": redirect(302, "/login"), "/login": page("<form>")})
        self.expect({"/a.pdf#intro": ALIVE, "/latin#café": ALIVE, "/latin#thé": NO_ANCHOR,
                     "/private#intro": ALIVE, "/missing#intro": DEAD}, base=server.url)

    def test_a_login_page_is_told_from_its_likes(self) -> None:
        ends = {"/users/sign_in": ALIVE, "/wp-login.php": ALIVE, "/gate?next=%2Fa": ALIVE,
                "/designing.html": NO_ANCHOR, "/guide?lang=en": NO_ANCHOR,
                "/blogindex": NO_ANCHOR, "/login-flows.html": NO_ANCHOR}
        routes: dict[str, Route] = {f"/{n}": redirect(302, end) for n, end in enumerate(ends)}
        server = self.serve(routes | {"/api/login": redirect(302, "/api/login/")}, page(PROSE))
        self.expect({f"/{n}#part": outcome for n, outcome in enumerate(ends.values())}
                    | {"/api/login#part": NO_ANCHOR}, base=server.url)

    def test_a_page_that_is_cut_off_has_no_dead_anchor(self) -> None:
        markup = f'<html><p id="early">{list(range(3000))}</html>'.encode()
        outcomes, routes = {}, dict[str, Route]()
        for n, (encoding, body) in enumerate([
                ("identity", markup), ("gzip", gzip.compress(markup)),
                ("gzip", gzip.compress(markup[:99]) + gzip.compress(markup[99:])),
                ("deflate", zlib.compress(markup)), ("deflate", zlib.compress(markup, wbits=-15))]):
            headers = {"Content-Type": "text/html", "Content-Encoding": encoding}
            routes[f"/whole{n}"] = Answer(200, headers, body, encoding != "identity")
            routes[f"/cut{n}"] = Answer(200, headers, body[:-999], encoding != "identity")
            outcomes |= {f"/whole{n}#never": NO_ANCHOR, f"/cut{n}#early": ALIVE,
                         f"/cut{n}#never": UNVERIFIED}
        self.expect(outcomes, "--retries=0", base=self.serve(routes).url)

    def test_a_page_that_is_not_read_whole_has_no_dead_anchor(self) -> None:
        markup = b'<p id="early">' + b" " * 3_000_000 + b'<p id="late">'
        html = {"Content-Type": "text/html"}
        server = self.serve({
            "/big": Answer(200, html | {"Content-Encoding": "gzip"}, gzip.compress(markup)),
            "/cut": Answer(200, html | {"Content-Length": "99", "Connection": "close"}, b"<p>")})
        self.expect({"/big#early": ALIVE, "/big#late": UNVERIFIED, "/cut#late": UNVERIFIED},
                    "--max-page-size=1000000", base=server.url)
        self.expect({"/big#late": ALIVE, "/big#never": NO_ANCHOR}, base=server.url)


class Places(OnlineTest):
    def test_one_answer_stands_at_every_place_in_every_format(self) -> None:
        server = self.serve({})
        url = server.url + "/gone"
        self.link_to([url, url + "#part"])
        self.write("a.md", f"# A\n\nSee [it]({url}).\n")
        self.write("b.rst", f"See `it <{url}>`_.\n")
        self.write("c.rs", f"/// See <{url}>.\npub fn f() {{}}\n")
        self.write("d.h", f'/** See <a href="{url}">it</a>. */\nvoid f();\n')
        self.write("e.md", f"<!-- doclint: ignore dead-url -->\nSee [it]({url}).\n")
        findings = self.report(*self.arguments())["findings"]
        self.assertEqual([f"{f['path']}:{f['line']}:{f['column']} {f['rule']}" for f in findings], [
            "a.md:3:10 dead-url", "b.rst:1:10 dead-url", "c.rs:1:10 dead-url", "d.h:1:18 dead-url",
            "index.html:1:10 dead-url", "index.html:2:10 dead-url"])
        self.assertEqual(server.asked(), ["GET /gone"])

    def test_a_finding_in_a_built_page_has_its_origin(self) -> None:
        url = self.serve({}).url + "/gone"
        self.write("docs/guide.md", f"# Guide\n\nSee [it]({url}).\n")
        self.write("site/guide.html", f'<h1>Guide</h1>\n<p>See <a href="{url}">it</a>.</p>\n')
        [finding] = self.report(*self.arguments("site", "--source=docs"))["findings"]
        self.assertEqual(finding["origin"], {"path": "docs/guide.md", "line": 3, "column": 10})

    def test_only_a_live_link_makes_its_suppression_unused(self) -> None:
        server = self.serve({"/live": Answer(), "/busy": Answer(503)})
        self.write("a.md", "".join(
            f"[it]({server.url}{path}) <!-- doclint: ignore {rule} -->\n\n" for path, rule in
            [("/live", "dead-url"), ("/live", "unverified-url"), ("/busy", "dead-url")]))
        findings = self.report(*self.arguments())["findings"]
        self.assertEqual([(finding["line"], finding["rule"]) for finding in findings],
                         [(1, "unused-suppression"), (5, "unverified-url")])

    def test_a_page_in_any_encoding_or_changed_meanwhile_keeps_its_finding(self) -> None:
        server = self.serve({})
        markup = f'<meta charset="latin1">\r\n\xe9 <a href="{server.url}">\r\n'
        (self.directory / "a.html").write_bytes(markup.encode("latin-1"))
        first_line = "a.html:2:12: error[dead-url]"
        text = self.output("doclint", *self.arguments(), exit_code=1)
        self.assertTrue(text.startswith(first_line), text)
        self.assertIn("2 | é <a href", text)

        def empties_the_page(_: Request) -> Answer:
            self.write("a.html", "")
            return Answer(404)
        server.otherwise = empties_the_page
        self.assertIn(first_line, self.output("doclint", *self.arguments(), exit_code=1))


class Explanations(OnlineTest):
    def test_each_example_fails_by_its_rule_and_is_corrected(self) -> None:
        server = self.serve({"/spec": Answer(), "/members-only": Answer(403),
                             "/old-spec": redirect(301, "/spec")})
        for rule in ("dead-url", "unverified-url", "moved-url"):
            explanation = self.output("doclint", "--explain", rule)
            found = []
            for example in re.findall(r"```md\n(.*?)```", explanation, re.DOTALL):
                self.write("README.md", example.replace("https://example.org", server.url))
                found.append([f["rule"] for f in self.report(*self.arguments())["findings"]])
            self.assertEqual(found, [[rule], []])
