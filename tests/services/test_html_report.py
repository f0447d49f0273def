"""The html report, in headless Chromium."""

import json
import os
from pathlib import Path
from urllib.parse import unquote

from awkward import FILE_NAMES, TEXTS, write_awkward_links
from project import Json, ProjectTest

CHROMIUM = [
    "chromium", "--headless", "--disable-gpu", "--no-first-run",
    # The browser's own services must not reach for the network either.
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


class HtmlReport(ProjectTest):
    def browse(self) -> Json:
        report = self.output("doclint", "--format=html", "--advisory")
        probe = Path(__file__).with_name("html_report_probe.js").read_text()
        page = self.scratch / "report.html"
        page.write_text(f"{report}<script>{{{probe}}}</script>", encoding="utf-8")
        dom = self.output(*CHROMIUM, f"--user-data-dir={self.scratch}/profile", "--dump-dom",
                          page.as_uri(), DBUS_SYSTEM_BUS_ADDRESS="disabled:",
                          DBUS_SESSION_BUS_ADDRESS="disabled:")
        self.assertTrue(dom.rstrip().endswith(":end</html>"), "a script failed")
        return json.loads(unquote(dom.split("seen:")[1].split(":end")[0]))

    def test_a_reader_can_count_filter_and_search_ten_thousand_findings(self) -> None:
        write_awkward_links(self)
        self.write("links.html", self.read("links.html") + '😀 <b onclick="f()"><a href="#raw">\n')
        for part in range(10):
            self.write(f"part{part}/page.html",
                       "".join(f'<a href="gone-{n}.html">it</a>\n' for n in range(1000)))
        dead_links, dead_anchors = 10_000 + len(FILE_NAMES), len(TEXTS) + 1
        total = f"{dead_links + dead_anchors:,}"
        seen = self.browse()

        self.assertEqual(seen["opened"]["rules"],
                         {"dead-link": f"{dead_links:,}", "dead-anchor": str(dead_anchors)})
        self.assertEqual(seen["opened"]["folders"]["part3/"], "1,000")
        # Only what is near the screen is drawn, which is what keeps the page quick.
        self.assertEqual([len(seen[view]["messages"]) for view in ("opened", "more")], [100, 200])
        self.assertEqual(seen["byRule"]["matches"], f"{dead_links:,} of {total}")
        self.assertEqual(seen["byRuleAndFolder"]["paths"], ["part3/page.html"])
        self.assertEqual(seen["byRuleAndFolder"]["address"], "#rule=dead-link&folder=part3%2F")
        self.assertEqual(seen["cleared"]["matches"], f"{total} of {total}")
        self.assertEqual(seen["searched"]["excerpts"], ['<a href="gone-77.html">it</a>'])
        self.assertEqual(seen["searched"]["marks"], ["gone-77.html"])

        for text in TEXTS:
            self.assertIn(text, "\n".join(seen["awkward"]["messages"]))
        self.assertEqual(seen["awkward"]["excerpts"][-1], '😀 <b onclick="f()"><a href="#raw">')
        self.assertEqual(seen["awkward"]["marks"][-1], "#raw")
        self.assertIn("<b>&\"'`|*_[c].html", seen["opened"]["paths"])
        self.assertFalse({"a", "img", "script"} & set(seen["opened"]["tags"]))
        self.assertEqual([seen["injected"], seen["requests"]], [False, 0])
