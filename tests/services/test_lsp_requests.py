"""The language server's actions, navigation, completion and renames."""

from editor import EditorTest
from project import Json

PROJECT = {
    "README.md": "# Demo\n\n[Set-up](notes/guide.md#set-up), [all](notes/guide.md), "
                 "[again](notes/guide.md#usage-1), [web](https://doclint.invalid/)\n",
    "notes/guide.md": "# Guide\n\n[Down](#set-up) [Home](../README.md)\n\n```sh\n# Set up\n```\n\n"
                      "## Set up\n\nRun it.\n\n## Usage\n\nOne.\n\n## Usage\n\n[Up](#set-up)\n",
    "docs/conf.py": 'extensions = ["sphinx.ext.autodoc"]\n',
    "docs/index.rst": "Manual\n======\n\n.. toctree::\n\n   setup\n\n"
                      "See :ref:`install`, :doc:`setup` and :func:`pack.tools.run`.\n\n"
                      ".. autofunction:: pack.tools.run\n",
    "docs/setup.rst": ".. _install:\n\n=====\nSetup\n=====\n\nRead `Setup`_, "
                      ":ref:`this <install>`.\n",
    "pack/__init__.py": "",
    "pack/tools.py": 'class Job:\n    def run(self):\n        pass\n\n\n'
                     'def run():\n    """Runs."""\n',
    "Doxyfile": "INPUT = include\nEXTRACT_ALL = YES\n",
    "include/a.h": "/// See \\ref lib::Pump::start and \\ref intro.\nint a;\n",
    "include/b.h": "/// \\page intro Start\n\nnamespace lib {\nvoid start();\nstruct Pump {\n"
                   "  void start(); // of the pump\n};\n}\n",
    "Cargo.toml": '[package]\nname = "demo"\nedition = "2021"\n',
    "src/lib.rs": "/// See [`B::new`].\npub struct A;\npub struct B { new: u8 }\n"
                  "impl A { pub fn new() {} }\nimpl B { pub fn new() {} }\n",
}


class Actions(EditorTest):
    def actions(self, name: str, around: str, **context: Json) -> dict[str, str]:
        at = self.cursor(name, around)
        found = self.ask("textDocument/codeAction", textDocument=at["textDocument"],
                         range={"start": at["position"], "end": at["position"]},
                         context={"diagnostics": [], **context})
        return {action["title"].split(":")[0]: self.edited(action["edit"])[name]
                for action in found}

    def test_did_you_mean_and_ignore(self) -> None:
        self.write("guide.md", "# Install\n")
        self.start()
        self.open("a.md", "Fine.\r\n\r\n🎉 [x](guide.md#instal)\r\n")
        self.assertEqual(self.actions("a.md", "|Fine"), {})
        self.assertEqual(self.actions("a.md", "#|instal"), {
            'Change to "guide.md#install"': "Fine.\r\n\r\n🎉 [x](guide.md#install)\r\n",
            "Ignore dead-anchor here":
                "Fine.\r\n\r\n🎉 [x](guide.md#instal) <!-- doclint: ignore dead-anchor -->\r\n"})

    def test_safe_fix_and_fix_all(self) -> None:
        text = "/// Reads buf[0].\n/// And buf[1].\npub fn peek() {}\n"
        self.write("lib.rs", text)
        self.start()
        self.open("lib.rs")
        self.assertEqual(self.actions("lib.rs", "|[0]", only=["quickfix"])["Fix"],
                         text.replace("[0]", "\\[0\\]"))
        fixed = self.actions("lib.rs", "|pub", only=["source.fixAll"])
        self.assertEqual(self.read("lib.rs"), text)
        self.output("doclint", "--fix")
        self.assertEqual(list(fixed.values()), [self.read("lib.rs")])

    def test_ignore_in_each_language(self) -> None:
        self.write_all(PROJECT)
        self.start()
        for name, marked in [
                ("a.md", "«<!-- doclint: ignore dead-link -->\r\n»# [x](gone.md)\r\n"),
                ("b.md", "[x]\n\n«<!-- doclint: ignore dead-link -->\n»[x]: gone.md\n"),
                ("c.mdx", "[x](gone.md)« {/* doclint: ignore dead-link */}»\n"),
                ("d.html", '<a href="gone.html">x</a>« <!-- doclint: ignore dead-link -->»\n'),
                ("docs/e.rst", "«.. doclint: ignore unresolved-ref\n\n»"
                               ".. toctree::\n\n   gone\n"),
                ("src/lib.rs", "«// doclint: ignore unresolved-ref\n»/// A.\n/// [`gone`]\n"
                               "pub fn a() {}\n"),
                ("include/a.h", "«// doclint: ignore unresolved-ref\n»/** A.\n * \\ref gone\n */\n"
                                "int a;\n"),
                ("pack/tools.py", 'def run():\n    """A\n\n    :ref:`gone`\n    """'
                                  '«  # doclint: ignore unresolved-ref»\n')]:
            with self.subTest(name=name):
                self.open(name, marked.split("«")[0] + marked.split("»")[1])
                ignored = [text for title, text in self.actions(name, "|gone").items()
                           if title.startswith("Ignore")]
                self.assertEqual(ignored, [marked.replace("«", "").replace("»", "")])


class InProject(EditorTest):
    def setUp(self) -> None:
        super().setUp()
        self.write_all(PROJECT)
        self.start()

    def shown(self, location: Json) -> str:
        name = self.name_of(location["uri"])
        text = self.text_of(name)[self.span(name, location["range"])]
        return f"{name}:{location['range']['start']['line'] + 1}:{text}"


class Navigation(InProject):
    def test_definition(self) -> None:
        for name, around, expected in [
                ("README.md", "md#set|-up", "notes/guide.md:9:Set up"),
                ("README.md", "[Set|-up]", "notes/guide.md:9:Set up"),
                ("README.md", "#usage-|1", "notes/guide.md:17:Usage"),
                ("README.md", "[all](|", "notes/guide.md:1:"),
                ("README.md", "https|", None), ("README.md", "# |Demo", None),
                ("docs/index.rst", "`inst|all", "docs/setup.rst:1:install"),
                ("docs/index.rst", ":d|oc:", "docs/setup.rst:1:"),
                ("docs/index.rst", "`pack.|tools", "pack/tools.py:6:run"),
                ("docs/setup.rst", "`Set|up`_", "docs/setup.rst:4:Setup"),
                ("include/a.h", "lib::|Pump", "include/b.h:6:start"),
                ("include/a.h", "in|tro", "include/b.h:1:intro"),
                ("src/lib.rs", "B::|new", "src/lib.rs:5:new")]:
            with self.subTest(around=around):
                found = self.ask("textDocument/definition", **self.cursor(name, around))
                self.assertEqual(found and self.shown(found), expected)

    def test_definition_through_a_reference(self) -> None:
        self.open("a.md", "[One][Ref], [ref] and [none].\n\n[ref]: notes/guide.md#set-up\n")
        for around, expected in [("[O|ne]", "notes/guide.md:9:Set up"),
                                 ("], |[ref]", "notes/guide.md:9:Set up"),
                                 ("a|nd", None), ("[no|ne]", None)]:
            found = self.ask("textDocument/definition", **self.cursor("a.md", around))
            self.assertEqual(found and self.shown(found), expected)

    def test_references(self) -> None:
        to_heading = ["README.md:3:notes/guide.md#set-up", "notes/guide.md:3:#set-up",
                      "notes/guide.md:19:#set-up"]
        for name, around, expected in [
                ("notes/guide.md", "|## Set up", to_heading),
                ("README.md", "#set|-up", to_heading),
                ("notes/guide.md", "# Gu|ide", []),
                ("README.md", "# Demo\n|", ["notes/guide.md:3:../README.md"]),
                ("docs/setup.rst", "_in|stall", ["docs/index.rst:8:install",
                                                 "docs/setup.rst:7:install"]),
                ("include/b.h", "  void st|art", ["include/a.h:1:lib::Pump::start"])]:
            with self.subTest(around=around):
                found = self.ask("textDocument/references", **self.cursor(name, around))
                self.assertEqual([self.shown(one) for one in found], expected)
        found = self.ask("textDocument/references", **self.cursor("README.md", "#set|-up"),
                         context={"includeDeclaration": True})
        self.assertEqual(self.shown(found[0]), "notes/guide.md:9:Set up")


class Completion(InProject):
    def test_offers_only_what_holds(self) -> None:
        self.write_all({"site/mkdocs.yml": "site_name: S\n", "site/docs/index.md": "# Café - x\n",
                        "notes/my pic.png": "", "other/conf.py": "", "docs/part/x/y.rst": "",
                        "other/index.rst": ".. _insight:\n\nOther\n=====\n"})
        (self.scratch / "beyond.md").write_text("# Secret\n")
        for name, typed, expected in [
                ("a.md", "[x](not|", ["[x](notes/"]),
                ("a.md", "🎉 [x](notes/|) y", ["🎉 [x](notes/guide.md) y",
                                              "🎉 [x](notes/my%20pic.png) y"]),
                ("a.md", "[x](notes/guide.md#us|)", ["[x](notes/guide.md#usage)",
                                                     "[x](notes/guide.md#usage-1)"]),
                ("a.md", "# Own\n[x](#|", ["# Own\n[x](#own"]),
                ("a.md", "[x](../beyond.md#|)", []), ("a.md", "[x](../|)", []),
                ("a.md", "Prose (not|", []),
                ("site/docs/a.md", "[x](index.md#|)", ["[x](index.md#cafe-x)"]),
                ("docs/a.rst", "See :ref:`ins|", ["See :ref:`install"]),
                ("docs/a.rst", ":ref:`this <|", [":ref:`this <install"]),
                ("docs/a.rst", ":doc:`se|`", [":doc:`setup`"]),
                ("docs/a.rst", ":doc:`par|`", [":doc:`part/`"]),
                ("docs/a.rst", ":ref:`par|`", []), ("a.md", "Prose [not|", []),
                ("docs/a.rst", ":doc:`/se|`", [":doc:`/setup`"]),
                ("docs/a.rst", ".. toctree::\n\n   se|\n", [".. toctree::\n\n   setup\n"]),
                ("pack/tools.py", 'def run():\n    """:ref:`ins|`"""',
                 ['def run():\n    """:ref:`install`"""']),
                ("include/c.h", "/// \\ref int|\nint c;", ["/// \\ref intro\nint c;"])]:
            with self.subTest(typed=typed):
                self.open(name, typed.replace("|", ""))
                items = self.ask("textDocument/completion", **self.cursor(name, typed))["items"]
                edits = [{"changes": {self.uri(name): [item["textEdit"]]}} for item in items]
                self.assertEqual([self.edited(edit)[name] for edit in edits], expected)


class Renaming(InProject):
    def rename(self, name: str, around: str, new: str) -> Json:
        return self.request("textDocument/rename", **self.cursor(name, around), newName=new)

    def test_heading(self) -> None:
        self.open("README.md", PROJECT["README.md"].replace("\n", "\r\n"))
        expected = {"README.md": self.texts["README.md"].replace("#set-up", "#get-going"),
                    "notes/guide.md": PROJECT["notes/guide.md"].replace("#set-up", "#get-going")
                    .replace("## Set up", "## Get going")}
        for name, around in [("notes/guide.md", "## Set |up"), ("README.md", "#set|-up")]:
            prepared = self.ask("textDocument/prepareRename", **self.cursor(name, around))
            self.assertEqual(prepared["placeholder"], "Set up")
            self.assertEqual(self.edited(self.rename(name, around, "Get going")["result"]),
                             expected)

    def test_label_and_underlined_title(self) -> None:
        self.assertEqual(self.edited(self.rename("docs/setup.rst", "_|install", "go")["result"]),
                         {name: PROJECT[name].replace("install", "go")
                          for name in ["docs/index.rst", "docs/setup.rst"]})
        self.assertEqual(self.edited(self.rename("docs/setup.rst", "|Setup", "Get set")["result"]),
                         {"docs/setup.rst": PROJECT["docs/setup.rst"].replace("Setup", "Get set")
                          .replace("=====", "=======")})

    def test_doxygen_anchor_of_a_page(self) -> None:
        files = {"include/notes.md": "# Notes\n\n@anchor Old_hint\nA hint.\n",
                 "include/c.h": "/// See @ref Old_hint.\nint c;\n"}
        self.write_all(files)
        self.assertEqual(self.edited(self.rename("include/c.h", "Old|_", "New_hint")["result"]),
                         {name: text.replace("Old", "New") for name, text in files.items()})

    def test_refusals(self) -> None:
        self.assertIsNone(self.ask("textDocument/prepareRename",
                                   **self.cursor("notes/guide.md", "|Run it")))
        for around, new in [("|Run it", "X"), ("## |Set up", "Guide"), ("## |Usage", "Use"),
                            ("## |Set up", ""), ("## |Set up", "A\nB")]:
            self.assertEqual(self.rename("notes/guide.md", around, new)["error"]["code"], -32803)

    def test_files_get_the_edits_of_since(self) -> None:
        self.write("notes/doclint.toml", "strict = false\n")
        self.output("git", "init", "-q")
        for old, new in [("notes/guide.md", "deep/er/how to.md"), ("notes", "more/pages"),
                         ("docs/setup.rst", "docs/start/here.rst")]:
            with self.subTest(old=old):
                self.output("git", "add", "-A")
                self.output("git", "-c", "user.name=T", "-c", "user.email=t@example.org",
                            "commit", "-qm", "Start", "--allow-empty")
                texts = self.edited(self.ask("workspace/willRenameFiles", files=[
                    {"oldUri": self.uri(old), "newUri": self.uri(new)}]))
                self.assertTrue(texts)
                (self.directory / new).parent.mkdir(parents=True)
                self.output("git", "mv", old, new)
                self.output("doclint", "--since", "HEAD", "--fix")
                self.assertEqual({name.replace(old, new): text for name, text in texts.items()},
                                 {name: self.read(name) for name in self.output(
                                     "git", "diff", "--name-only").splitlines()})
                self.output("git", "reset", "-q", "--hard")

    def test_a_folder_behind_a_symlink(self) -> None:
        (self.scratch / "alias").symlink_to(self.directory)
        self.directory = self.scratch / "alias"
        self.start()
        self.open("README.md", "[a](notes/guide.md#set-up) [b](gone.md)\n")
        self.assertEqual(self.marked("README.md"), [("dead-link", 1, "gone.md")])
        texts = self.edited(self.rename("notes/guide.md", "## |Set up", "Go")["result"])
        self.assertEqual(texts["README.md"], "[a](notes/guide.md#go) [b](gone.md)\n")
        self.assertEqual(self.edited(self.ask("workspace/willRenameFiles", files=[
            {"oldUri": self.uri("notes"), "newUri": self.uri("n")}])),
            {"README.md": "[a](n/guide.md#set-up) [b](gone.md)\n"})

    def test_a_file_that_no_link_names_needs_no_edit(self) -> None:
        self.write("spare.md", "[old debt](gone.md)\n")
        self.assertIsNone(self.ask("workspace/willRenameFiles", files=[
            {"oldUri": self.uri("spare.md"), "newUri": self.uri("extra.md")}]))
        self.assertNotIn("window/showMessage", [one.get("method") for one in self.heard])

    def test_tells_of_links_that_cannot_follow(self) -> None:
        self.write("page.html", '<a href="README.md">x</a>')
        self.ask("workspace/willRenameFiles", files=[
            {"oldUri": self.uri("README.md"), "newUri": self.uri("ABOUT.md")}])
        self.assertIn("1 link to mend by hand", self.heard[-2]["params"]["message"])
