"""What the language server shows, beside what the command line says."""

import random

from editor import ABLE, EditorTest

PIECES = ["# Set up\n", "## Café 🎉\n", "[x](a.md#set-up)", "[y](b.md#café-)", "[z](#set-up)",
          "[g](gone.md)", ":ref:`start`", ".. _start:\n\n", "Title\n=====\n", ":doc:`index`",
          "<!-- doclint: ignore -->", "/// [`Thing`]\n", "pub struct Thing;\n", "\n\n", "\r\n",
          "🎉", "é", "`", "](", "\t", " ", ""]


class Diagnostics(EditorTest):
    def test_follows_unsaved_text_across_documents(self) -> None:
        self.write_all({"a.md": "[x](b.md#set-up)\n", "b.md": "# Set up\n"})
        self.start()
        self.open("a.md")
        self.open("b.md")
        self.assertEqual(self.marked("a.md"), [])
        self.replace("b.md", "Set up", "Install")
        self.assertEqual(self.marked("a.md"), [("dead-anchor", 1, "b.md#set-up")])
        self.tell("textDocument/didClose", textDocument={"uri": self.uri("b.md")})
        self.assertEqual(self.marked("a.md"), [])

    def test_closing_clears(self) -> None:
        self.start()
        self.open("new/a.md", "[x](gone.md)")
        self.assertEqual(self.marked("new/a.md"), [("dead-link", 1, "gone.md")])
        self.tell("textDocument/didClose", textDocument={"uri": self.uri("new/a.md")})
        self.settle()
        self.assertEqual(self.published["new/a.md"]["diagnostics"], [])

    def test_encodings_line_ends_and_escaped_uris(self) -> None:
        for offered, agreed in [([], "utf-16"), (["utf-8", "utf-16"], "utf-8"),
                                (["other", "utf-32"], "utf-32")]:
            self.start(capabilities={**ABLE, "general": {"positionEncodings": offered}})
            self.assertEqual(self.encoding, agreed)
            self.open("é #1%.md", "\ufeff🎉 [a](né.md)\r\n\ré\t🎉 [b](gone.md)\r\n")
            self.replace("é #1%.md", "gone", "🎉")
            self.assertEqual(self.marked("é #1%.md"),
                             [("dead-link", 1, "né.md"), ("dead-link", 1, "🎉.md")])
            self.open("p.html", '<meta charset="latin1">\r\n<p>é🎉<a href="gone.html">x</a>')
            self.assertEqual(self.marked("p.html"), [("dead-link", 1, "gone.html")])

    def test_watched_files_and_configuration(self) -> None:
        self.start()
        self.open("a.md", "[x](b.md) [y](c.md)\n")
        self.assertEqual(len(self.marked("a.md")), 2)
        self.assertIn("client/registerCapability", [one.get("method") for one in self.heard])
        for name, text, marked in [
                ("b.md", "", [("dead-link", 1, "c.md")]),
                ("doclint.toml", '[rules]\ndead-link = "warning"\n', [("dead-link", 2, "c.md")]),
                ("doclint.toml", "no-such-key = 1\n", [(None, 1, "[x](b.md) [y](c.md)")]),
                ("doclint.toml", 'exclude = ["a.md"]\n', [])]:
            self.write(name, text)
            self.tell("workspace/didChangeWatchedFiles",
                      changes=[{"uri": self.uri(name), "type": 2}])
            self.assertEqual(self.marked("a.md"), marked)

    def test_notices_the_disk_where_the_editor_does_not_watch(self) -> None:
        self.start(capabilities={})
        self.open("a.md", "[x](b.md)\n")
        self.assertEqual(self.marked("a.md"), [("dead-link", 1, "b.md")])
        self.write("b.md", "")
        self.assertEqual(self.receive()["params"]["diagnostics"], [])

    def test_each_folder_has_its_settings(self) -> None:
        self.write_all({"one/doclint.toml": 'ignore = ["dead-link"]\n', "two/doclint.toml": ""})
        self.start(folders=("one", "two"))
        self.open("one/sub/a.md", "[x](gone.md)\n")
        self.open("two/a.md", "[x](gone.md)\n")
        self.open("lone/a.md", "[x](gone.md)\n")
        self.assertEqual(self.marked("one/sub/a.md"), [])
        self.assertEqual(self.marked("two/a.md"), [("dead-link", 1, "gone.md")])
        self.assertEqual(self.marked("lone/a.md"), [("dead-link", 1, "gone.md")])
        self.write("lone/doclint.toml", 'ignore-url = ["gone"]\n')
        self.tell("workspace/didChangeWorkspaceFolders",
                  event={"added": [{"uri": self.uri("lone")}], "removed": []})
        self.assertEqual(self.marked("lone/a.md"), [])

    def test_random_edits_equal_a_fresh_run(self) -> None:
        files = {"a.md": "# Set up\n\n[y](b.md#café-)\n", "b.md": "## Café 🎉\n[x](a.md#set-up)\n",
                 "docs/index.rst": ".. _start:\n\nTitle\n=====\n", "docs/more.rst": ":ref:`start`",
                 "src/lib.rs": "/// [`Thing`]\npub struct Thing;\n"}
        self.write_all({**files, "docs/conf.py": "", "Cargo.toml": '[package]\nname = "demo"\n'})
        saved = self.directory
        self.start()
        for name in files:
            self.open(name)
        fresh = self.scratch / "fresh"
        self.output("cp", "-r", saved, fresh)
        chance = random.Random(7)
        compared = 0
        for _ in range(80):
            for name in chance.choices(list(files), k=chance.randint(1, 3)):
                text = self.texts[name]
                places = [at for at in range(len(text) + 1) if text[at - 1:at + 1] != "\r\n"]
                first = chance.randrange(len(places))
                last = min(first + chance.choice([0, 0, 1, 6]), len(places) - 1)
                self.splice(name, places[first], places[last], chance.choice(PIECES))
                (fresh / name).write_bytes(self.texts[name].encode())
            self.settle()
            self.directory = fresh
            expected = [(one["path"], one["rule"], one["level"], one["line"], one["column"],
                         one["message"]) for one in self.report()["findings"]]
            self.directory = saved
            self.assertEqual([self.as_finding(name, one) for name in sorted(files)
                              for one in self.published[name]["diagnostics"]], expected)
            compared += len(expected)
        self.assertGreater(compared, 200)

    def as_finding(self, name: str, diagnostic: dict) -> tuple:
        start = diagnostic["range"]["start"]
        text = self.texts[name]
        column = self.offset(text, start) - self.offset(text, {**start, "character": 0})
        return (name, diagnostic["code"], ["error", "warning", "note"][diagnostic["severity"] - 1],
                start["line"] + 1, column + 1, diagnostic["message"].split("\nhelp: ")[0])
