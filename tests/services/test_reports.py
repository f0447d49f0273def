"""The reports for CI services, read back as those services read them."""

import json
import re
from html import unescape
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree

from awkward import FILE_NAMES, TEXTS, write_awkward_links
from project import Json, ProjectTest

AWKWARD_COUNT = len(TEXTS) + len(FILE_NAMES)
COMMAND = re.compile(r"\s*::(\w+) ?(.*?)::(.*)")


def annotations(log: str) -> list[dict[str, str]]:
    """As the Actions runner parses workflow commands."""
    return [{"command": match[1], "message": unquote(match[3])}
            | {key: unquote(value) for key, value in re.findall(r"(\w+)=([^,]*)", match[2])}
            for line in re.split(r"[\r\n]", log) if (match := COMMAND.match(line))]


def sarif_places(log: Json) -> list[tuple[str, int]]:
    places = [result["locations"][0]["physicalLocation"] for result in log["runs"][0]["results"]]
    return [(place["artifactLocation"]["uri"], place["region"]["startLine"]) for place in places]


class ReportTest(ProjectTest):
    def render(self, report_format: str, *arguments: str) -> str:
        return self.output("doclint", f"--format={report_format}", *arguments, exit_code=1)


class Contents(ReportTest):
    def setUp(self) -> None:
        super().setUp()
        self.output("git", "init", "-q")
        self.write("docs/guide.md", "# Guide\n\nSee [it](gone.html).\n")
        self.write("docs/site/guide.html", '<h1>Guide</h1><p>See <a href="gone.html">it</a>.</p>')

    def test_one_run_gives_all_with_the_origin_and_the_path_in_the_repository(self) -> None:
        formats = ["gitlab", "sarif", "junit", "markdown", "html"]
        self.directory /= "docs"
        log = self.render("github", "site", "--source=.",
                          *(f"--report={name}={name}.out" for name in formats))
        [annotation] = annotations(log)
        self.assertRegex(annotation.pop("message"), r"(?s)gone\.html.*seen in: docs/site/guide")
        self.assertEqual(annotation, {"command": "error", "file": "docs/guide.md", "line": "3",
                                      "col": "10", "endColumn": "19",
                                      "title": "doclint (dead-link)"})
        [issue] = json.loads(self.read("gitlab.out"))
        self.assertEqual([issue["location"], issue["check_name"], issue["severity"]],
                         [{"path": "docs/guide.md", "lines": {"begin": 3}}, "dead-link", "major"])
        self.assertEqual(sarif_places(json.loads(self.read("sarif.out"))), [("docs/guide.md", 3)])
        [case] = ElementTree.fromstring(self.read("junit.out")).iter("testcase")
        self.assertEqual([case.get("file"), case.get("line"), case[0].tag],
                         ["docs/guide.md", "3", "failure"])
        self.assertIn("| `docs/guide.md:3:10` | error | `dead-link` |", self.read("markdown.out"))
        self.assertIn('"docs/guide.md"', self.read("html.out"))

    def test_a_note_is_no_failure_in_any(self) -> None:
        self.write("doclint.toml", '[rules]\ndead-link = "note"\n')
        log = self.output("doclint", "docs/site", "--format=github", "--report=gitlab=gitlab.json",
                          "--report=sarif=log.sarif", "--report=junit=junit.xml")
        self.assertEqual(annotations(log)[0]["command"], "notice")
        self.assertEqual(json.loads(self.read("gitlab.json"))[0]["severity"], "info")
        [result] = json.loads(self.read("log.sarif"))["runs"][0]["results"]
        self.assertEqual(result["level"], "note")
        suites = ElementTree.fromstring(self.read("junit.xml"))
        self.assertEqual([suites.get("failures"), suites.get("skipped")], ["0", "1"])

    def test_a_clean_run_gives_whole_reports(self) -> None:
        self.write("docs/site/gone.html", "")

        def clean(name: str) -> str:
            return self.output("doclint", "docs/site", f"--format={name}")
        self.assertEqual(annotations(clean("github")), [])
        self.assertEqual(json.loads(clean("gitlab")), [])
        self.assertEqual(json.loads(clean("sarif"))["runs"][0]["results"], [])
        [case] = ElementTree.fromstring(clean("junit")).iter("testcase")
        self.assertEqual(len(case), 0)
        self.assertNotIn("|", clean("markdown"))

    def test_gitlab_fingerprints_are_distinct_and_survive_moved_lines(self) -> None:
        def fingerprints(text: str) -> set[str]:
            self.write("a.md", text)
            return {issue["fingerprint"] for issue in json.loads(self.render("gitlab", "a.md"))}
        before = fingerprints("[a](x.md) [a](x.md)\n")
        self.assertEqual(len(before), 2)
        self.assertEqual(fingerprints("Text.\n\n[a](x.md)\n[a](x.md)\n"), before)

    def test_sarif_describes_its_rules_and_fixes(self) -> None:
        self.write("a.md", "é https://a.test\n")
        [run] = json.loads(self.render("sarif", "a.md", "--strict"))["runs"]
        for rule in run["tool"]["driver"]["rules"]:
            self.assertTrue(rule["help"]["text"])
            for key in ("shortDescription", "fullDescription"):
                self.assertIn(len(rule[key]["text"]), range(1, 1025))
        [result] = run["results"]
        self.assertIn(result["ruleId"], [rule["id"] for rule in run["tool"]["driver"]["rules"]])
        line = self.read("a.md")
        for edit in reversed(result["fixes"][0]["artifactChanges"][0]["replacements"]):
            begin, end = (edit["deletedRegion"][key] - 1 for key in ("startColumn", "endColumn"))
            line = line[:begin] + edit["insertedContent"]["text"] + line[end:]
        self.assertEqual(line, "é <https://a.test>\n")


class TextStaysText(ReportTest):
    def setUp(self) -> None:
        super().setUp()
        write_awkward_links(self)

    def assert_holds_each_text(self, messages: list[str]) -> None:
        self.assertEqual(len(messages), AWKWARD_COUNT)
        for text in TEXTS:
            self.assertIn(text, "\n".join(messages))

    def test_github(self) -> None:
        log = self.render("github")
        self.assertNotIn("##[", log)
        self.assertNotRegex(log, r"[\x00-\x09\x0b-\x1f]")
        self.assertEqual([a["title"][:7] for a in annotations(log)], ["doclint"] * 10)
        for name in ["::warning::a.html", "a,line=9:b%0A.html"]:
            [annotation] = annotations(self.render("github", name))
            self.assertEqual([annotation["file"], annotation["line"]], [name, "1"])
        self.write("percent.html", '<a href="#100%25%20%250A">')
        self.assertIn("100% %0A", annotations(self.render("github", "percent.html"))[0]["message"])

    def test_gitlab(self) -> None:
        issues = json.loads(self.render("gitlab"))
        self.assert_holds_each_text([issue["description"] for issue in issues])
        self.assertLessEqual(set(FILE_NAMES[:-1]), {issue["location"]["path"] for issue in issues})

    def test_sarif(self) -> None:
        log = json.loads(self.render("sarif"))
        messages = [result["message"]["text"] for result in log["runs"][0]["results"]]
        escape = re.compile(r"\\([][\\])|\{(\{)|\}(\})")
        self.assertNotRegex(escape.sub("", "".join(messages)), r"[][{}]")
        self.assert_holds_each_text([escape.sub(r"\1\2\3", message) for message in messages])
        uris = {uri for uri, _ in sarif_places(log)}
        self.assertRegex("".join(uris), r"(?a)^[\w%./-]+$")
        self.assertEqual({unquote_to_bytes(uri).decode(errors="surrogateescape") for uri in uris},
                         {"links.html", *FILE_NAMES})

    def test_junit(self) -> None:
        suites = ElementTree.fromstring(self.render("junit"))
        self.assert_holds_each_text([case.attrib["message"] for case in suites.iter("failure")])
        self.assertEqual(len({case.get("name") for case in suites.iter("testcase")}), AWKWARD_COUNT)

    def test_markdown(self) -> None:
        summary = self.write("summary.txt", self.render("markdown"))
        rendered = self.output("cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink",
                               "-e", "strikethrough", summary)
        self.assertEqual(set(re.findall(r"<([^\s/>]+)", rendered)),
                         {"h2", "p", "table", "thead", "tbody", "tr", "th", "td", "code"})
        # GitHub makes mentions, references, emoji and formulas of these outside code.
        self.assertNotRegex(re.sub(r"<code>.*?</code>", "", rendered), r"[@#$]|:\w+:")
        last_cells = re.findall(r"<td>(.*)</td>\n</tr>", rendered.split("<table>")[-1])
        self.assert_holds_each_text([unescape(re.sub("</?code>", "", cell)) for cell in last_cells])


class ServiceLimits(ReportTest):
    def test_each_report_says_what_it_left_out(self) -> None:
        self.write("doclint.toml", '[rules]\ndead-link = "warning"\n')
        self.write("a.html", "".join(f'<a href="{n}">\n' for n in range(25_000)))
        self.write("z.html", f'<a href="#{"long" * 5000}">')
        log = self.render("github", "--report=sarif=log.sarif", "--report=markdown=summary.txt")

        listed = annotations(log)
        self.assertEqual([a["command"] for a in listed], ["warning"] * 10 + ["error"])
        self.assertLessEqual(len(listed[-1]["message"]), 4096)
        self.assertIn("24990 more findings not annotated", log)

        sarif = json.loads(self.read("log.sarif"))
        self.assertEqual(len(sarif_places(sarif)), 25_000)
        self.assertEqual(sarif_places(sarif)[0], ("z.html", 1))
        self.assertIn("1 more finding left out", str(sarif["runs"][0]["invocations"]))

        summary = self.read("summary.txt")
        self.assertLess(len(summary.encode()), 1 << 20)
        self.assertIn("| `z.html:1:10` |", summary)
        self.assertIn(f"{25_000 - summary.count('| `a.html:')} more findings left out", summary)
