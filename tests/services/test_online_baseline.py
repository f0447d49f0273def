"""External links that are known: from the commit of --since, or from a baseline."""

from online import OnlineTest
from web_server import Answer, page, redirect


class Since(OnlineTest):
    def test_only_new_urls_are_asked_about(self) -> None:
        server = self.serve({})
        self.write("a.md", f"[a]({server.url}/old)\n"
                           f"[b]({server.url}/hidden) <!-- doclint: ignore dead-url -->\n")
        self.output("sh", "-ec", "git init -q; git add -A; "
                                 "git -c user.name=T -c user.email=t@example.org commit -qm Start")
        self.write("b.md", f"[a]({server.url}/old) [c]({server.url}/new)\n")
        report = self.report(*self.arguments("--since=HEAD"))
        self.assertEqual([found["target"] for found in report["findings"]], [server.url + "/new"])
        self.assertEqual({request.path for request in server.requests}, {"/new"})
        self.assertEqual(report["summary"]["external"], 3)


class Updates(OnlineTest):
    def update(self, *flags: str) -> str:
        self.report(*self.arguments("--baseline=known.json", "--update-baseline", "--retries=0",
                                    "--cache-age=0", *flags))
        return self.read("known.json")

    def test_an_entry_leaves_only_when_its_link_works(self) -> None:
        server = self.serve({"/page": page("<p>"), "/login": page("<form>")})
        self.link_to([server.url + "/gone", server.url + "/page#part"])
        before = self.update()
        self.assertEqual(before.count(server.url), 2)
        for outage in [Answer(503), Answer(403), None]:
            server.routes |= dict.fromkeys(["/gone", "/page"], outage or (lambda _: None))
            self.assertEqual(self.update(), before)
        server.routes |= dict.fromkeys(["/gone", "/page"], server.hang)
        self.assertEqual(self.update("--deadline=0.1"), before)
        server.routes |= {"/gone": Answer(404), "/page": redirect(302, "/login")}
        self.assertEqual(self.update(), before)
        server.routes |= {"/gone": Answer(), "/page": page('<p id="part">')}
        self.assertEqual(self.update("--ignore-url=127"), before)
        self.assertNotIn(server.url, self.update())

    def test_or_when_its_link_is_gone(self) -> None:
        server = self.serve({})
        self.link_to([server.url + "/a", server.url + "/b"])
        self.update()
        server.otherwise = Answer(503)
        self.link_to([server.url + "/b"])
        self.assertEqual([f'{name}"' in self.update() for name in ("/a", "/b")], [False, True])
