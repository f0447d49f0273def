"""What --online leaves to the checkout."""

from online import OnlineTest


class OwnSite(OnlineTest):
    def test_only_what_the_sources_cannot_tell_is_asked(self) -> None:
        server = self.serve({})
        self.write("mkdocs.yml", "")
        paths = ["/a/", "/gone/", "/1.0/a/", "/doxygen/a.html"]
        self.write("docs/a.md", "".join(f"[it]({server.url}{path})\n" for path in paths)
                   + f"\n{server.url}/a/#bare\n")
        report = self.report(*self.arguments(f"--site-url={server.url}"))
        self.assertEqual([finding["rule"] for finding in report["findings"]],
                         ["dead-link", "dead-url", "dead-url", "dead-anchor"])
        self.assertEqual({request.path for request in server.requests} & set(paths),
                         {"/1.0/a/", "/doxygen/a.html"})
