"""The language server's framing, life cycle and limits."""

from editor import EditorTest, framed

DEAD = "[a](gone.md)\n"


class Protocol(EditorTest):
    def test_life_cycle(self) -> None:
        self.launch()
        self.assertEqual(self.request("shutdown")["error"]["code"], -32002)
        self.open("early.md", DEAD)
        self.ask("initialize", capabilities={}, rootUri=self.uri("."))
        self.assertEqual(self.request("initialize", capabilities={})["error"]["code"], -32600)
        self.assertIsNone(self.ask("shutdown"))
        self.assertEqual(self.published, {})
        self.assertEqual(self.request("textDocument/definition")["error"]["code"], -32600)
        self.tell("exit")
        self.assertEqual(self.server.wait(600), 0)

    def test_exit_without_shutdown_fails(self) -> None:
        self.start()
        self.tell("exit")
        self.assertEqual(self.server.wait(600), 1)

    def test_bad_usage_is_refused_at_once(self) -> None:
        self.assert_refused("takes no path", "--lsp", "docs")
        self.assert_refused("unknown rule", "--lsp", "--select", "no-such-rule")

    def test_goes_on_after_malformed_messages(self) -> None:
        self.start()
        deep = b"[" * 200_000 + b"]" * 200_000
        for data, code in [
                (framed(b"{"), -32700), (framed(b""), -32700), (framed(b'"\xff"'), -32700),
                (framed(b"[]"), -32600), (framed(deep), -32600), (framed({"id": 1}), -32600),
                (framed(b'{"jsonrpc":"2.0","method":"x","id":%s}' % deep), -32600),
                (framed(b'{"id":1,"method":"shutdown"}'), -32600),
                (b"Content-Length: -2\r\n\r\n", -32700), (b"Other: 2\r\n\r\n{}", -32700),
                (b"Content-Length: 2\r\nContent-Type: a/b; charset=latin1\r\n\r\n{}", -32600),
                (framed(b" " * (64 * 2**20 + 1)), -32600),
                (framed({"id": 1, "method": "textDocument/rename", "params": 3}), -32602)]:
            with self.subTest(data=data[:60]):
                self.send(data)
                self.assertEqual(self.response()["error"]["code"], code)
                self.settle()

    def test_a_malformed_change_leaves_the_text(self) -> None:
        self.start()
        self.open("a.md", DEAD)
        self.tell("textDocument/didChange", textDocument={"uri": self.uri("a.md"), "version": 2},
                  contentChanges=[{"text": ""}, {"range": {"start": 1}, "text": ""}])
        self.assertEqual(self.marked("a.md"), [("dead-link", 1, "gone.md")])
        self.assertIn("window/logMessage", [one.get("method") for one in self.heard])

    def test_a_message_may_come_in_pieces(self) -> None:
        self.start()
        message = framed({"id": "x", "method": "shutdown"}).lower()
        for byte in b"Content-Type: application/vscode-jsonrpc; charset=utf8\r\n" + message:
            self.send(bytes([byte]))
        self.assertEqual(self.response(), {"jsonrpc": "2.0", "id": "x", "result": None})

    def test_cancellation(self) -> None:
        self.start()
        self.open("a.md", DEAD)
        asked = {"method": "textDocument/references", "params": self.cursor("a.md", "|[a]")}
        self.send(framed({"id": "a", **asked}) + framed({"id": "b", **asked})
                  + framed({"method": "$/cancelRequest", "params": {"id": "a"}}))
        self.assertEqual(self.response()["error"]["code"], -32800)
        self.assertEqual(self.response()["result"], [])

    def change(self, version: int, text: str) -> bytes:
        return framed({"method": "textDocument/didChange", "params": {
            "textDocument": {"uri": self.uri("a.md"), "version": version},
            "contentChanges": [{"text": text}]}})

    def test_old_versions_get_no_diagnostics(self) -> None:
        self.start()
        self.open("a.md", "")
        self.settle()
        self.send(self.change(2, DEAD) + self.change(3, "Fine.\n") + self.change(2, DEAD))
        self.settle()
        self.assertEqual([(one["params"]["version"], one["params"]["diagnostics"])
                          for one in self.heard if "diagnostics" in one.get("params", {})],
                         [(1, []), (3, [])])

    def test_an_edit_without_a_version_is_dropped_once_the_text_changes(self) -> None:
        self.start(capabilities={})
        self.open("a.md", "# One\n")
        params = {**self.cursor("a.md", "|One"), "newName": "Two"}
        self.assertEqual(self.edited(self.ask("textDocument/rename", **params)),
                         {"a.md": "# Two\n"})
        self.send(framed({"id": 0, "method": "textDocument/rename", "params": params})
                  + self.change(2, "\n# One\n"))
        self.assertEqual(self.response()["error"]["code"], -32801)

    def test_other_schemes_are_passed_over(self) -> None:
        self.start()
        document = {"uri": "untitled:a.md", "version": 1, "text": DEAD}
        self.tell("textDocument/didOpen", textDocument=document)
        self.assertIsNone(self.ask("textDocument/definition", textDocument=document,
                                   position={"line": 0, "character": 5}))
        self.assertEqual(self.published, {})

    def test_no_network_no_program_and_no_write(self) -> None:
        self.write("doclint.toml", 'online = true\nfix = true\nsince = "HEAD"\n'
                   'baseline = "known.json"\noutput = "report.txt"\n')
        self.write("a.md", DEAD)
        self.output("doclint", "--no-config", "--baseline=known.json", "--update-baseline")
        self.output("git", "init", "-q")
        calls = self.scratch / "calls"
        # LeakSanitizer cannot work under a tracer.
        self.environment["ASAN_OPTIONS"] += ":detect_leaks=0"
        self.start("--update-baseline",
                   wrapper=("strace", "-f", "-e", "trace=%network,%file", "-o", str(calls)))
        self.open("a.md", DEAD + "[b](lost.md) <http://doclint.invalid/>\n")
        self.assertEqual(self.marked("a.md"), [("dead-link", 1, "lost.md")])
        self.ask("workspace/willRenameFiles",
                 files=[{"oldUri": self.uri("a.md"), "newUri": self.uri("b.md")}])
        self.tell("exit")
        self.server.wait(600)
        self.assertIn("known.json", calls.read_text())
        for line in calls.read_text().splitlines():
            if "execve(" in line:
                self.assertIn("--lsp", line)
            elif str(self.scratch) in line:
                self.assertNotRegex(line, r"O_WRONLY|O_RDWR|O_CREAT|rename|mkdir")
            self.assertNotIn("socket(", line)
