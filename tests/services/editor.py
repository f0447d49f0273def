"""An editor's side of `doclint --lsp`, over the pipes of the real binary."""

import json
import re
import select
import subprocess
from pathlib import Path
from urllib.parse import unquote

from project import BINARY, Json, ProjectTest

ABLE = {"workspace": {"workspaceEdit": {"documentChanges": True},
                      "didChangeWatchedFiles": {"dynamicRegistration": True}},
        "textDocument": {"rename": {"prepareSupport": True}}}
UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}


def framed(message: Json) -> bytes:
    if not isinstance(message, bytes):
        message = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(message), message)


def lines_of(text: str) -> list[str]:
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)


class EditorTest(ProjectTest):
    def launch(self, *flags: str, wrapper: tuple[str, ...] = ()) -> None:
        self.server = self.enterContext(subprocess.Popen(
            [*wrapper, BINARY, "--lsp", *flags], cwd=self.scratch, env=self.environment,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0))
        self.addCleanup(self.leave, self.server)
        self.encoding = "utf-16"
        self.texts: dict[str, str] = {}
        self.versions: dict[str, int] = {}
        self.published: dict[str, Json] = {}
        self.heard: list[Json] = []
        self.last_id = 0

    def leave(self, server: subprocess.Popen[bytes]) -> None:
        server.stdin.close()
        server.stdout.read()
        self.assertIn(server.wait(600), (0, 1))

    def start(self, *flags: str, capabilities: Json = ABLE, folders: tuple[str, ...] = (".",),
              wrapper: tuple[str, ...] = ()) -> None:
        self.launch(*flags, wrapper=wrapper)
        named = [{"uri": self.uri(folder), "name": folder} for folder in folders]
        result = self.ask("initialize", capabilities=capabilities, workspaceFolders=named)
        self.encoding = result["capabilities"]["positionEncoding"]
        self.tell("initialized")

    def send(self, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            rest = rest[self.server.stdin.write(rest):]

    def take(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            self.assertTrue(select.select([self.server.stdout], [], [], 300)[0], "no answer")
            data += (more := self.server.stdout.read(size - len(data)))
            self.assertTrue(more, "the server left")
        return data

    def receive(self) -> Json:
        header = b""
        while not header.endswith(b"\r\n\r\n"):
            header += self.take(1)
        self.assertRegex(header, rb"\AContent-Length: \d+\r\n\r\n\Z")
        message = json.loads(self.take(int(header.split()[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[self.name_of(message["params"]["uri"])] = message["params"]
        self.heard.append(message)
        return message

    def response(self) -> Json:
        while "method" in (message := self.receive()):
            pass
        return message

    def tell(self, method: str, **params: Json) -> None:
        self.send(framed({"method": method, "params": params}))

    def request(self, method: str, **params: Json) -> Json:
        self.last_id += 1
        self.send(framed({"id": self.last_id, "method": method, "params": params}))
        response = self.response()
        self.assertEqual(response["id"], self.last_id)
        return response

    def ask(self, method: str, **params: Json) -> Json:
        response = self.request(method, **params)
        self.assertIn("result", response)
        return response["result"]

    def settle(self) -> None:
        """The server publishes what it owes before it answers a request."""
        self.assertEqual(self.request("$/nothing")["error"]["code"], -32601)

    def uri(self, name: str) -> str:
        return (self.directory / name).as_uri()

    def name_of(self, uri: str) -> str:
        return str(Path(unquote(uri.removeprefix("file://"))).relative_to(self.directory))

    def text_of(self, name: str) -> str:
        if name in self.texts:
            return self.texts[name]
        return (self.directory / name).read_bytes().decode("utf-8-sig")

    def units(self, text: str) -> int:
        codec = self.encoding if self.encoding == "utf-8" else self.encoding + "-le"
        return len(text.encode(codec)) // UNIT_BYTES[self.encoding]

    def position(self, text: str, offset: int) -> Json:
        lines = re.split(r"\r\n|\r|\n", text[:offset])
        return {"line": len(lines) - 1, "character": self.units(lines[-1])}

    def offset(self, text: str, position: Json) -> int:
        lines = lines_of(text)
        line = lines[position["line"]]
        column = [self.units(line[:end]) for end in range(len(line) + 1)]
        return len("".join(lines[:position["line"]])) + column.index(position["character"])

    def span(self, name: str, within: Json) -> slice:
        text = self.text_of(name)
        return slice(self.offset(text, within["start"]), self.offset(text, within["end"]))

    def open(self, name: str, text: str | None = None) -> None:
        self.texts[name] = self.text_of(name) if text is None else text
        self.versions[name] = 1
        self.tell("textDocument/didOpen", textDocument={
            "uri": self.uri(name), "languageId": "", "version": 1, "text": self.texts[name]})

    def splice(self, name: str, begin: int, end: int, new: str) -> None:
        text = self.texts[name]
        within = {"start": self.position(text, begin), "end": self.position(text, end)}
        self.texts[name] = text[:begin] + new + text[end:]
        self.versions[name] += 1
        self.tell("textDocument/didChange", contentChanges=[{"range": within, "text": new}],
                  textDocument={"uri": self.uri(name), "version": self.versions[name]})

    def replace(self, name: str, old: str, new: str) -> None:
        begin = self.texts[name].index(old)
        self.splice(name, begin, begin + len(old), new)

    def marked(self, name: str) -> list[tuple[str, int, str]]:
        """The rule, severity and underlined text of each diagnostic."""
        self.settle()
        self.assertEqual(self.published[name]["version"], self.versions[name])
        return [(one.get("code"), one["severity"], self.texts[name][self.span(name, one["range"])])
                for one in self.published[name]["diagnostics"]]

    def cursor(self, name: str, around: str) -> Json:
        """The parameters for a cursor at the `|` of `around`."""
        text = self.text_of(name)
        offset = text.index(around.replace("|", "")) + around.index("|")
        return {"textDocument": {"uri": self.uri(name)}, "position": self.position(text, offset)}

    def edited(self, edit: Json) -> dict[str, str]:
        """The texts that a WorkspaceEdit would give."""
        changes = dict(edit.get("changes", {}))
        for change in edit.get("documentChanges", []):
            document = change["textDocument"]
            self.assertEqual(document["version"], self.versions.get(self.name_of(document["uri"])))
            changes[document["uri"]] = change["edits"]
        texts = {}
        for uri, edits in changes.items():
            text = self.text_of(name := self.name_of(uri))
            for one in reversed(edits):
                span = self.span(name, one["range"])
                text = text[:span.start] + one["newText"] + text[span.stop:]
            texts[name] = text
        return texts

    def write_all(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            self.write(name, text)
