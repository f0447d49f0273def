"""From an edit to its diagnostics in a 3,000-page Sphinx project, beside a cold run on the file."""

import json
import re
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

import large_repository
from harness import Bench, Command

PAGES, EDITS = 3000, 10_000
EDITED = "docs/page7.rst"


class Editor:
    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        assert server.stdin and server.stdout
        self.process, self.to_server, self.from_server = server.pid, server.stdin, server.stdout

    def exchange(self, method: str, params: Any, **more: int) -> Any:
        """Sends a message, and gives the next that comes."""
        content = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more})
        self.to_server.write(f"Content-Length: {len(content)}\r\n\r\n{content}".encode())
        self.to_server.flush()
        size = int(self.from_server.readline().split()[1])
        return json.loads(self.from_server.read(len("\r\n") + size))

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def run(bench: Bench) -> None:
    tree = bench.write("tree", {
        "docs/conf.py": "", "docs/index.rst": "Manual\n======\n",
        **{f"docs/page{n}.rst": large_repository.page(n) for n in range(PAGES)}})
    cold, = bench.compare(Command("doclint, one file", [bench.doclint, EDITED], tree, rounds=31))

    uri, text = (tree / EDITED).as_uri(), large_repository.page(7)
    seconds, peaks = [], []
    with subprocess.Popen([bench.doclint, "--lsp"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as server:
        editor = Editor(server)
        editor.exchange("initialize", {"capabilities": {}, "rootUri": tree.as_uri()}, id=1)
        clean = editor.exchange("textDocument/didOpen", {
            "textDocument": {"uri": uri, "version": 0, "text": text}})["params"]["diagnostics"]
        for version in range(1, EDITS + 1):
            is_dead = version % 10 == 0
            added = f"Edit {version}: :doc:`{'gone' if is_dead else 'index'}`.\n"
            start = time.perf_counter()
            published = editor.exchange("textDocument/didChange", {
                "textDocument": {"uri": uri, "version": version},
                "contentChanges": [{"text": text + added}]})["params"]
            seconds.append(time.perf_counter() - start)
            if len(published["diagnostics"]) != len(clean) + is_dead:
                raise SystemExit(f"wrong diagnostics after edit {version}: {published}")
            if version in (EDITS // 10, EDITS):
                peaks.append(editor.peak_mb())
    bench.judge("edit to diagnostics, ms", statistics.median(seconds) * 1000)
    bench.judge("edit / cold run", statistics.median(seconds) / cold.seconds, at_most=1)
    bench.judge("peak memory, MB", peaks[1])
    bench.judge("peak after all edits / after a tenth", peaks[1] / peaks[0], at_most=1.1)
