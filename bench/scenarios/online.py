"""7,100 URLs on 50 loopback hosts that answer after 100 ms, beside lychee with the same limits."""

import json
import math
import shutil
from pathlib import Path

from harness import Bench, Command, Timing
from slow_hosts import slow_hosts

URLS = 7100
HOSTS = 50
DELAY = 0.1
PER_HOST = 8
GONE_EVERY = 71
PAGES = 100
# A proxy would reach its own loopback, not ours.
DIRECTLY = ["env", "no_proxy=*", "NO_PROXY=*"]


def write_pages(bench: Bench, name: str, hosts: list[str], *, with_gone: bool) -> Path:
    folders = ["gone" if with_gone and n % GONE_EVERY == 0 else "page" for n in range(URLS)]
    links = [f"See [this](http://{hosts[n % HOSTS]}/{folder}/{n}).\n\n"
             for n, folder in enumerate(folders)]
    return bench.write(name, {f"{page}.md": "".join(links[page::PAGES]) for page in range(PAGES)})


def doclint_online(bench: Bench, hosts: list[str], pages: Path) -> list[str | Path]:
    return [*DIRECTLY, bench.doclint, pages, "--online", "--format=json",
            f"--cache-dir={bench.work / 'cache'}", f"--host-concurrency={PER_HOST}",
            *(f"--allow-host={host}" for host in hosts)]


def targets(timing: Timing, rule: str) -> list[str]:
    return [found["target"] for found in json.loads(timing.output)["findings"]
            if found["rule"] == rule]


def time_healthy_hosts(bench: Bench, hosts: list[str]) -> None:
    pages = write_pages(bench, "healthy", hosts, with_gone=False)
    words = doclint_online(bench, hosts, pages)
    commands = [
        Command("doclint --online", words, exit_codes=(0,), rounds=3,
                before=lambda: shutil.rmtree(bench.work / "cache", ignore_errors=True)),
        Command("again, from the cache", words, exit_codes=(0,))]
    if lychee := shutil.which("lychee"):
        commands.append(Command("lychee", [
            *DIRECTLY, lychee, "--no-progress", f"--host-concurrency={PER_HOST}",
            "--host-request-interval=0ms", f"--max-concurrency={PER_HOST * HOSTS}", pages],
            exit_codes=(0,), rounds=3))
    first, cached, *peers = bench.compare(*commands)
    least_possible = math.ceil(URLS / HOSTS / PER_HOST) * DELAY
    bench.judge("links left unverified", len(targets(first, "unverified-url")), at_most=0)
    bench.judge("doclint / what the limits allow", first.seconds / least_possible, at_most=1.3)
    bench.judge("doclint's peak memory, MB", first.peak_mb, at_most=100)
    bench.judge("first run / run from the cache", first.seconds / cached.seconds, at_least=20)
    for peer in peers:
        bench.judge("lychee / doclint", peer.seconds / first.seconds, at_least=1)


def check_faulty_hosts(bench: Bench, hosts: list[str]) -> None:
    words = doclint_online(bench, hosts, write_pages(bench, "faulty", hosts, with_gone=True))
    [run] = bench.compare(Command("a tenth of the answers 429, 503 or dropped", words, rounds=1))
    dead = targets(run, "dead-url")
    gone = sum("/gone/" in url for url in dead)
    bench.judge("live links called dead", len(dead) - gone, at_most=0)
    bench.judge("share of the dead links found", gone / (URLS / GONE_EVERY), at_least=0.95)
    bench.judge("links left unverified", len(targets(run, "unverified-url")))


def run(bench: Bench) -> None:
    with slow_hosts(HOSTS, DELAY) as hosts:
        time_healthy_hosts(bench, hosts)
    with slow_hosts(HOSTS, DELAY, fault_share=0.1) as hosts:
        check_faulty_hosts(bench, hosts)
