"""The html report, in headless Chromium."""

import re
import tempfile
from pathlib import Path

from awkward import FILE_NAMES, TEXTS, write_awkward_links
from browser import Browser, Tab
from project import ProjectTest

DEAD_LINK = '#rule [data-value="dead-link"]'
MENU = '<a href="/menu.html">menu</a>\n'


def folder(path: str) -> str:
    return f'#folder [data-value="{path}"]'


def dead_links(name: str, count: int) -> str:
    return "".join(f'<a href="{name}-{line}.html">it</a>\n' for line in range(1, count + 1))


class HtmlReport(ProjectTest):
    @classmethod
    def setUpClass(cls) -> None:
        home = cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        cls.browser = Browser(Path(home))
        cls.addClassCleanup(cls.browser.close)

    def browse(self, *arguments: str, address: str = "") -> Tab:
        page = self.scratch / "report.html"
        page.write_text(self.output("doclint", "--format=html", "--advisory", *arguments),
                        encoding="utf-8")
        self.tab = tab = Tab(self.browser)
        self.addCleanup(tab.close)
        self.addCleanup(lambda: self.assertEqual(tab.events("Runtime.exceptionThrown"), []))
        tab.open(page.as_uri() + address)
        return tab

    def browse_site(self, address: str = "") -> Tab:
        """258 findings. Five pages share the dead menu link, and the first of them is in api/."""
        self.write("index.html", MENU)
        self.write("api/a.html", MENU + '<a href="#nowhere">it</a>\n')
        self.write("guide/b.html", MENU + dead_links("b", 2))
        self.write("guide/deep/c.html", MENU)
        self.write("guidelines/long.html", dead_links("long", 250) + MENU)
        return self.browse(".", "--root=.", address=address)

    def search(self, words: str) -> None:
        self.tab.press("/")
        self.tab.value("document.activeElement.select()")
        self.tab.press(*words)

    def counts(self, facet: str) -> dict[str, str]:
        return dict(self.tab.each(f"#{facet} [data-value]",
                                  "[e.dataset.value, e.querySelector('.count').textContent]"))

    def cards(self) -> list[str]:
        return self.tab.each("#findings article", "e.parentNode.firstChild.textContent + ':' + "
                                                  "e.querySelector('.position').textContent")

    def places(self) -> list[str]:
        """Of the cards, and all that they name or have unfolded."""
        named = "\n".join(self.tab.each("#findings .places p, #findings p.aside"))
        return sorted(self.cards() + re.findall(r"[\w/]+\.html:\d+:\d+", named))

    def chosen(self) -> list[str]:
        return self.tab.each('[aria-pressed="true"]', "e.dataset.value")

    def test_a_search_for_a_page_finds_the_link_that_it_shares_with_others(self) -> None:
        tab = self.browse_site()
        self.assertNotIn("guide/b.html:1:10", self.cards())
        self.search("guide/b.html")
        self.assertEqual(self.cards(), [f"guide/b.html:{line}:10" for line in (1, 2, 3)])
        self.assertEqual(tab.each("#matches"), ["3 of 258"])

    def test_folded_places_open(self) -> None:
        tab = self.browse_site()
        self.assertEqual(tab.each("article summary"), ["Also in 4 more places"])
        self.assertEqual(tab.each(".level")[:2], ["error × 5", "error"])
        self.assertEqual(tab.in_view(".places p"), [])
        tab.click("article summary")
        self.assertEqual(tab.in_view(".places p")[0]["text"].split(), [
            "guide/b.html:1:10", "guide/deep/c.html:1:10", "guidelines/long.html:251:10",
            "index.html:1:10"])

    def test_a_traced_finding_is_found_by_its_source_and_by_its_built_page(self) -> None:
        self.copy_demo()
        report = self.report("docs/xml", "--source=.")
        traced = next(finding for finding in report["findings"] if "origin" in finding)
        source, built = ("{path}:{line}:{column}".format(**place)
                         for place in (traced["origin"], traced))
        tab = self.browse("docs/xml", "--source=.")
        for place in (source, built):
            self.search(place)
            self.assertEqual(self.cards(), [source])
            self.assertIn(f"Seen in {built}", tab.each("article .aside"))

    def test_a_search_for_a_path_and_line_finds_that_line_alone(self) -> None:
        self.write("my docs/a page.html", dead_links("spaced", 1))
        self.write("prolong.html", dead_links("longer-name", 2))
        self.write("port.html", '<a href="gone.html">localhost:8080</a>\n')
        self.browse_site()
        second = ["guidelines/long.html:2:10"]
        for words, cards in {
            "guidelines/long.html:2": second, "LONG.html:2:10:": second,
            "/home/me/guidelines/long.html:2": second, "./guidelines/long.html:2": second,
            "long.html:2:11": [], "c.html:1": ["guide/deep/c.html:1:10"],
            "c.html:": ["guide/deep/c.html:1:10"], "localhost:8080": ["port.html:1:10"],
            "my docs/a page.html:1": ["my docs/a page.html:1:10"],
        }.items():
            with self.subTest(words):
                self.search(words)
                self.assertEqual(self.cards(), cards)

    def test_a_search_finds_a_target_that_its_excerpt_cuts_short(self) -> None:
        self.write("a.html", f'<a href="gone.html?{"x" * 300}&last">it</a>\n')
        tab = self.browse_site()
        self.search("&last")
        self.assertEqual(self.cards(), ["a.html:1:10"])
        self.assertNotIn("&last", tab.each("article code")[0])

    def test_a_search_for_nonsense_says_that_nothing_matches(self) -> None:
        tab = self.browse_site()
        self.assertEqual(tab.in_view("#nothing"), [])
        self.search("<i>zzz")
        self.assertEqual(tab.in_view("#nothing")[0]["text"], "Nothing matches search “<i>zzz”.")
        tab.press("Tab", "Enter")
        self.assertEqual([tab.in_view("#nothing"), tab.each("#matches")], [[], ["258 of 258"]])

    def test_back_and_forward_go_through_the_filters(self) -> None:
        tab = self.browse_site()
        tab.click(DEAD_LINK)
        tab.click(folder("guide/"))
        self.search("b-2")
        self.assertEqual(tab.value("location.hash"), "#rule=dead-link&folder=guide%2F&search=b-2")
        for steps, chosen, words, count in [
            (-1, ["dead-link", "guide/"], "", 4), (-1, ["dead-link"], "", 257), (-1, [], "", 258),
            (3, ["dead-link", "guide/"], "b-2", 1),
        ]:
            tab.go(steps)
            self.assertEqual([self.chosen(), tab.each("#search", "e.value"), tab.each("#matches")],
                             [chosen, [words], [f"{count} of 258"]])

    def test_a_folder_counts_what_it_lists_with_its_subfolders(self) -> None:
        tab = self.browse_site()
        self.assertEqual(self.counts("folder"),
                         {"guidelines/": "251", "guide/": "4", "api/": "2", "./": "1"})
        tab.click(folder("guide/"))
        self.assertEqual(self.places(), [*(f"guide/b.html:{line}:10" for line in (1, 2, 3)),
                                         "guide/deep/c.html:1:10"])
        self.assertEqual(self.counts("folder")["guide/deep/"], "1")
        tab.click(folder("guide/deep/"))
        self.assertEqual(self.places(), ["guide/deep/c.html:1:10"])
        tab.press("Enter")
        self.assertEqual(self.chosen(), ["guide/"])
        tab.click(folder("./"))
        self.assertEqual(self.places(), ["index.html:1:10"])

    def test_every_folder_of_many_can_be_chosen(self) -> None:
        for part in range(10, 23):
            self.write(f"site/part{part}/page.html", dead_links(f"p{part}", 1))
        tab = self.browse()
        self.assertEqual(tab.each("#folder .rest"), ["Show 3 more folders"])
        tab.click("#folder .rest")
        self.assertEqual(len(self.counts("folder")), 14)
        tab.press("Enter")
        self.assertEqual(self.cards(), ["site/part20/page.html:1:10"])

    def test_a_new_filter_starts_at_the_top_and_back_returns_to_the_place(self) -> None:
        tab = self.browse_site()
        tab.scroll_to("article", -1)
        tab.scroll_to("article", 150)
        place = tab.in_view("mark")
        tab.click(DEAD_LINK)
        self.assertEqual(tab.in_view("mark")[0]["text"], "/menu.html")
        tab.go(-1)
        self.assertEqual(tab.in_view("mark"), place)
        self.search("long")
        self.assertEqual(tab.in_view("mark")[0]["text"], "long-1.html")

    def test_a_reload_keeps_the_place(self) -> None:
        tab = self.browse_site("#rule=dead-link")
        tab.click("article summary")
        tab.scroll_to("article", -1)
        tab.scroll_to("article", 150)
        place = tab.in_view("mark")
        self.assertIn("long-148.html", [mark["text"] for mark in place])
        tab.reload()
        self.assertEqual(tab.in_view("mark"), place)
        self.assertEqual([self.chosen(), tab.each("article details", "e.open")],
                         [["dead-link"], [True]])

    def test_the_name_of_a_long_file_stays_in_view(self) -> None:
        tab = self.browse_site()
        for width in (1200, 320):
            tab.resize(width, 640)
            tab.scroll_to("article", 60)
            self.assertEqual([name["text"] for name in tab.in_view("h3")], ["guidelines/long.html"])

    def test_everything_fits_in_320_pixels(self) -> None:
        word = "unbroken" * 12
        self.directory = self.scratch / word
        self.write(f"{word}/{word}.html", dead_links(word, 1))
        self.write("README.md", "[it]({{later}}.md)\n")
        for part in range(5):
            self.write(f"part{part}/page.html", dead_links(f"p{part}", 1))
        tab = self.browse_site("#level=error")
        tab.resize(320, 640)
        tab.click("#unjudged summary")
        tab.click("article summary")
        self.assertEqual(tab.value("document.documentElement.scrollWidth"),
                         tab.value("document.documentElement.clientWidth"))
        overflowing = tab.each("body *", "e.getBoundingClientRect().right > 320 && e.outerHTML")
        self.assertEqual([markup for markup in overflowing if markup], [])
        # Scrolling the window is enough to see them all: no box of their own cuts them off.
        tab.scroll_to("aside")
        self.assertEqual(len(tab.in_view("#folder button")), 10)

    def test_show_more_by_keyboard_moves_the_focus_to_the_first_new_finding(self) -> None:
        tab = self.browse_site("#search=long-")
        tab.press("/", "Tab", "Tab")
        for drawn in (100, 200):
            self.assertEqual([seen["text"] for seen in tab.in_view(":focus")], ["Show more"])
            self.assertEqual(len(self.cards()), drawn)
            tab.press("Enter")
            self.assertEqual([seen["text"] for seen in tab.in_view(":focus mark")],
                             [f"long-{drawn + 1}.html"])
            tab.press("Tab")
        self.assertEqual([len(self.cards()), tab.each("#more", "e.hidden")], [250, [True]])

    def test_a_print_holds_every_finding_that_matches(self) -> None:
        self.write("README.md", "[it]({{later}}.md)\n")
        tab = self.browse_site("#rule=dead-link")
        tab.scroll_to("article", 50)
        place = tab.in_view("mark")
        tab.print_to(self.scratch / "report.pdf")
        text = " ".join(self.output("pdftotext", self.scratch / "report.pdf", "-").split())
        self.assertEqual(sorted(map(int, re.findall(r'href="long-(\d+)', text))),
                         list(range(1, 251)))
        for part in ("257 of 258", "rule “dead-link”", "guide/deep/c.html:1:10", "a later step"):
            self.assertIn(part, text)
        for part in ("nowhere", "Show more"):
            self.assertNotIn(part, text)
        self.assertEqual([tab.in_view("mark"), len(tab.each("article"))], [place, 100])

    def test_what_was_not_judged_is_shown_by_reason(self) -> None:
        self.write("README.md", "[a]({{one}}.md) [b]({{two}}.md)\n\n[unused]: gone.md\n")
        reasons = self.report()["summary"]["unjudged_by_reason"]
        self.assertEqual(reasons, {"placeholder": 2, "unused-definition": 1})
        tab = self.browse("--no-notes")
        self.assertEqual(tab.in_view("#clean")[0]["text"], "No findings")
        self.assertEqual([seen["text"] for seen in tab.in_view("#unjudged dt span")],
                         ["placeholder", "2", "unused-definition", "1"])
        self.assertEqual(tab.each("#unjudged dd p")[:2], [
            "a later step fills in a part of the target", "Help check the built output"])

        tab = self.browse("--show-unjudged")
        self.assertEqual(tab.in_view("#unjudged summary")[0]["text"],
                         "3 links not judged placeholder 2 unused-definition 1")
        tab.click('#reason [data-value="placeholder"]')
        self.assertEqual(tab.each("mark"), ["{{one}}.md", "{{two}}.md"])

    def test_a_run_that_judged_every_link_says_nothing_of_reasons(self) -> None:
        self.assertEqual(self.browse_site().each("#unjudged, #reasons", "e.hidden"), [True, True])

    def test_ten_thousand_findings_are_counted_and_searched_but_not_all_drawn(self) -> None:
        for part in range(10):
            self.write(f"part{part}/page.html", dead_links("gone", 1000))
        tab = self.browse()
        self.assertEqual(self.counts("rule"), {"dead-link": "10,000"})
        self.assertEqual(self.counts("folder")["part3/"], "1,000")
        self.assertEqual(len(self.cards()), 100)
        self.search("PART7 gone-77.html")
        self.assertEqual(tab.each("article code"), ['<a href="gone-77.html">it</a>'])

    def test_text_from_documents_stays_text(self) -> None:
        write_awkward_links(self)
        self.write("links.html", self.read("links.html") + '😀 <b onclick="f()"><a href="#raw">\n')
        for name in ("a", "b", "c"):
            self.write(f"<img src=x>/<a>{name}.html", '<a href="shared.html">it</a>\n')
        tab = self.browse()
        tab.click("article summary")
        self.assertEqual(self.counts("rule"), {"dead-link": str(len(FILE_NAMES) + 3),
                                               "dead-anchor": str(len(TEXTS) + 1)})
        for text in TEXTS:
            self.assertIn(text, "\n".join(tab.each(".message")))
        self.assertIn('😀 <b onclick="f()"><a href="#raw">', tab.each("article code"))
        self.assertIn("#raw", tab.each("mark"))
        self.assertIn("<b>&\"'`|*_[c].html", tab.each("h3"))
        self.assertIn("<img src=x>/", tab.each("#folder .name"))
        self.assertIn("<img src=x>/<a>c.html:1:10", tab.each(".places")[0])
        self.assertEqual(tab.each("#report :is(a, img, script)"), [])
        self.assertFalse(tab.value("'injected' in window"))
        self.assertEqual(len(tab.events("Network.requestWillBeSent")), 1)
