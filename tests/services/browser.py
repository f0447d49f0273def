"""Headless Chromium, driven as a reader would through its DevTools pipe."""

import base64
import json
import os
import subprocess
from pathlib import Path
from typing import Any

CHROMIUM = [
    "chromium", "--headless", "--disable-gpu", "--no-first-run", "--remote-debugging-pipe",
    "--disable-smooth-scrolling",
    # The browser's own services must not reach for the network either.
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]
# Chromium reads commands from descriptor 3, and answers on 4.
WITH_PIPE = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
KEY_CODES = {"Tab": 9, "Enter": 13}


class Browser:
    def __init__(self, home: Path) -> None:
        self.process = subprocess.Popen(
            [*WITH_PIPE, *CHROMIUM, f"--user-data-dir={home}/profile"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            env={"PATH": os.environ["PATH"], "HOME": str(home),
                 "DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:"})
        self.unread = b""
        self.last_id = 0
        self.events: list[Any] = []

    def close(self) -> None:
        self.process.communicate(b'{"id": 0, "method": "Browser.close"}\0')

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            piece = self.process.stdout.read1()
            assert piece, "Chromium has ended"
            self.unread += piece
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, parameters: dict[str, Any], **envelope: str) -> Any:
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": parameters, **envelope}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self.receive()).get("id") != self.last_id:
            pass
        assert "error" not in answer, (method, answer)
        return answer["result"]


class Tab:
    """Each action returns once the page has drawn its result, however long that takes."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.target = browser.call("Target.createTarget", {"url": "about:blank"})
        self.session = browser.call("Target.attachToTarget", {**self.target, "flatten": True})
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(1200, 800)

    def close(self) -> None:
        self.browser.call("Target.closeTarget", self.target)

    def call(self, method: str, **parameters: Any) -> Any:
        return self.browser.call(method, parameters, **self.session)

    def events(self, method: str) -> list[Any]:
        return [event["params"] for event in self.browser.events if event["method"] == method
                and event.get("sessionId") == self.session["sessionId"]]

    def value(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, awaitPromise=True,
                           returnByValue=True)
        assert "exceptionDetails" not in answer, (script, answer)
        return answer["result"].get("value")

    def each(self, selector: str, script: str = "e.textContent") -> list[Any]:
        """The value of `script` for each element `e` that the selector finds."""
        return self.value(
            f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => {script})")

    def settle(self) -> None:
        # An observer hears of one frame after it, and what it changes is drawn in the next.
        self.value("(async () => { for (const _ of [1, 2, 3]) "
                   "await new Promise(requestAnimationFrame); })()")

    def call_and_await(self, event: str, method: str, **parameters: Any) -> None:
        earlier = len(self.events(event))
        self.call(method, **parameters)
        while len(self.events(event)) == earlier:
            self.browser.receive()
        self.settle()

    def open(self, url: str) -> None:
        self.call_and_await("Page.loadEventFired", "Page.navigate", url=url)

    def reload(self) -> None:
        self.call_and_await("Page.loadEventFired", "Page.reload")

    def go(self, steps: int) -> None:
        """Back or Forward, within the page."""
        history = self.call("Page.getNavigationHistory")
        entry = history["entries"][history["currentIndex"] + steps]
        assert entry["url"].startswith("file:"), "the browser would leave the page"
        self.call_and_await("Page.navigatedWithinDocument", "Page.navigateToHistoryEntry",
                            entryId=entry["id"])

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)

    def scroll_to(self, selector: str, index: int = 0) -> None:
        self.value(f"[...document.querySelectorAll({json.dumps(selector)})].at({index})"
                   ".scrollIntoView({block: 'center'})")
        self.settle()

    def in_view(self, selector: str) -> list[Any]:
        """The text and middle of each element whose middle is in the window and under no other."""
        return [seen for seen in self.each(selector, """{
            const box = e.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            return e.contains(document.elementFromPoint(x, y)) && {text: e.textContent, x, y};
        }""") if seen]

    def click(self, selector: str) -> None:
        if not self.in_view(selector):
            self.scroll_to(selector)
        middle = self.in_view(selector)[0]
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=middle["x"], y=middle["y"],
                      button="left", clickCount=1)
        self.settle()

    def press(self, *keys: str) -> None:
        for key in keys:
            text = {"Enter": "\r", "Tab": ""}.get(key, key)
            for kind in ("keyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=kind, key=key, text=text,
                          windowsVirtualKeyCode=KEY_CODES.get(key, 0))
        self.settle()

    def print_to(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.printToPDF")["data"]))
        self.settle()
