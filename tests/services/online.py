"""What the tests of --online share.

Every run gets --hosts-file, so no name is ever looked up, and every link leads to a port that the
test itself holds on 127.0.0.1.
"""

import html
import re
import socket
import ssl
from collections.abc import Iterable

from project import BINARY, Json, ProjectTest
from web_server import Answer, Route, WebServer

ALIVE = "alive"
DEAD = "error dead-url"
UNVERIFIED = "note unverified-url"
MOVED = "note moved-url"
NO_ANCHOR = "error dead-anchor"


class OnlineTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        hosts = self.scratch / "hosts"
        hosts.write_text("127.0.0.1 docs.loopback xn--bcher-kva.loopback example.com\n")
        self.flags = ["--online", f"--hosts-file={hosts}"]
        self.allowed = ["127.0.0.1"]
        self.write("doclint.toml", "retry-wait = 0.01\n")
        self.cache = self.scratch / ".cache/doclint/urls.tsv"

    def serve(self, routes: dict[str, Route], otherwise: Route = Answer(404),
              tls: ssl.SSLContext | None = None, behind: WebServer | None = None) -> WebServer:
        return self.enterContext(WebServer(routes, otherwise, tls, behind))

    def closed_port(self) -> str:
        """The URL of a port that is ours, and on which nothing listens."""
        holder = self.enterContext(socket.socket())
        holder.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{holder.getsockname()[1]}"

    def libcurl_has(self, feature: str) -> bool:
        """Asks the libcurl that the binary was built against."""
        cache = (BINARY.parent / "CMakeCache.txt").read_text()
        [folder] = re.findall(r"(?m)^CMAKE_PREFIX_PATH:\w+=(.+)", cache) or ["/usr"]
        return feature in self.output(f"{folder}/bin/curl-config", "--features").split()

    def link_to(self, urls: Iterable[str], name: str = "index.html") -> None:
        self.write(name, "".join(f'<a href="{html.escape(url)}">it</a>\n' for url in urls))

    def arguments(self, *more: str) -> list[str]:
        return [*self.flags, *(f"--allow-host={host}" for host in self.allowed), *more]

    def check(self, urls: Iterable[str], *flags: str, **variables: str) -> Json:
        self.link_to(urls)
        return self.report(*self.arguments(*flags), **variables)

    def expect(self, outcomes: dict[str, str], *flags: str, base: str = "",
               **variables: str) -> Json:
        """Checks a page with a link to each key, and returns the report."""
        report = self.check((base + url for url in outcomes), *flags, **variables)
        urls = list(outcomes)
        actual = dict.fromkeys(urls, ALIVE)
        for finding in report["findings"]:
            actual[urls[finding["line"] - 1]] = f"{finding['level']} {finding['rule']}"
        self.assertEqual(actual, outcomes, report)
        return report


def remarks(report: Json) -> str:
    return "\n".join(report["summary"]["remarks"])
