"""A server under 300 players who each open a daily and play it through, beside four clients with slow requests.

`python3 tools/compare/players.py PROGRAM...` prints the table for any programs, such as two releases, in turns.
"""

import asyncio
import json
import random
import re
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from statistics import median, quantiles
from typing import Any
from urllib.parse import urljoin, urlsplit

from timing import table

PLAYERS = 300
ROUNDS = 3
ARRIVAL_SECONDS = 3.0
SECONDS_BETWEEN_MOVES = (0.2, 1.0)
CONNECTIONS_OF_A_BROWSER = 6
# As in `page/transport.js`.
RETRY_SECONDS = [0.25, 0.5, 1, 2]
BUSY = 503

# The route of a game, and what the page adds to the date to deal its daily.
DAILIES: list[tuple[str, dict[str, Any]]] = [
    ("board", {"clues": False}),
    ("board", {"clues": True}),
    ("golf", {"mode": "classic"}),
    ("golf", {"mode": "double"}),
    ("golf", {"mode": "wild"}),
]
DATE = {"date": "2027-01-05", "easy": False}
# Each runs until its time limit. One is the Solver's count.
SLOW: list[tuple[str, Any]] = [
    ("/api/v1/query?from=cold&to=warm&steps=12&count=true", None),
    ("/page/count", {"from": "cold", "to": "warm", "rungs": ",".join("_" * 12)}),
]
HEADINGS = "Program | Errors | Median | 99th percentile | Slowest | Files, 99th percentile | Abandoned work stops in"


class Connection:
    """Just enough of HTTP/1.1, since a full client would take more of the cores than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, body: Any = None, encoding: str = "gzip") -> tuple[int, bytes]:
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        method, content = ("GET", "") if body is None else ("POST", json.dumps(body))
        headers = f"Host: localhost\r\nAccept-Encoding: {encoding}\r\nContent-Length: {len(content)}"
        writer.write(f"{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{content}".encode())
        head, reply = (await reader.readuntil(b"\r\n\r\n")).lower(), b""
        if length := re.search(rb"content-length: (\d+)", head):
            reply = await reader.readexactly(int(length[1]))
        else:
            while (chunk := await reader.readexactly(int(await reader.readline(), 16) + 2)) != b"\r\n":
                reply += chunk[:-2]
        if b"connection: close" in head:
            self.close()
        return int(head.split()[1]), reply

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


@dataclass
class Script:
    """What players will ask for. It is learnt from a server of its own, so that the one that is timed starts cold."""

    files: list[str]
    answers: list[list[str]]


@dataclass
class Results:
    errors: int = 0
    waits: list[float] = field(default_factory=list)
    waits_for_files: list[float] = field(default_factory=list)
    seconds_to_stop: float = 0


@contextmanager
def serving(program: str) -> Iterator[int]:
    with subprocess.Popen([program, "serve", "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield urlsplit(server.stdout.readline().strip()).port or 0
        finally:
            server.kill()


async def rehearse(port: int) -> Script:
    connection, script = Connection(port), Script(["/"], [])
    link = re.compile(r'(?:href|src)="([^":]+\.(?:css|js|svg))"|^(?:import|export|\}).* "(\.[^"]+\.js)";', re.MULTILINE)
    for path in script.files:
        _, text = await connection.send(path, encoding="identity")
        linked = {urljoin(path, in_html or in_script) for in_html, in_script in link.findall(text.decode())}
        script.files += sorted(linked - set(script.files))
    for game, options in DAILIES:
        _, dealt = await connection.send(f"/page/deal-{game}", DATE | options)
        give_up = "/giveup" if game == "golf" else {"kind": "give-up"}
        _, ended = await connection.send(f"/page/{game}", {"state": json.loads(dealt)["state"], "actions": [give_up]})
        script.answers.append(
            [rung["word"] for rung in json.loads(ended)["view"]["best" if game == "golf" else "ladder"]]
        )
    connection.close()
    return script


def actions_of(game: str, answer: Sequence[str]) -> list[Any]:
    """The words of the answer, with one hint."""
    if game == "golf":
        return ["/hint", *answer[1:]]
    moves = [{"kind": "place", "rung": rung, "word": answer[rung]} for rung in range(1, len(answer) - 1)]
    return [{"kind": "hint"}, *moves]


async def play(port: int, number: int, script: Script, results: Results) -> None:
    draw, daily = random.Random(number).uniform, number % len(DAILIES)
    (game, options), files = DAILIES[daily], iter(script.files)
    connections = [Connection(port) for _ in range(CONNECTIONS_OF_A_BROWSER)]

    async def fetch_files(connection: Connection) -> None:
        for path in files:
            started = time.perf_counter()
            status, _ = await connection.send(path)
            results.errors += status != 200
            results.waits_for_files.append(time.perf_counter() - started)

    async def ask(route: str, body: Any) -> Any:
        started = time.perf_counter()
        for pause in [*RETRY_SECONDS, 0]:
            status, text = await connections[0].send(f"/page/{route}", body)
            reply = json.loads(text)
            results.errors += "reason" in reply
            if status != BUSY:
                break
            await asyncio.sleep(pause)
        results.waits.append(time.perf_counter() - started)
        return reply

    await asyncio.sleep(draw(0, ARRIVAL_SECONDS))
    await asyncio.gather(*map(fetch_files, connections))
    await ask("about", {})
    reply = await ask(f"deal-{game}", DATE | options)
    for action in actions_of(game, script.answers[daily]):
        if "state" in reply:
            await asyncio.sleep(draw(*SECONDS_BETWEEN_MOVES))
            reply = await ask(game, {"state": reply["state"], "actions": [action]})
    if "view" in reply and reply["view"]["status"] != "solved":
        raise SystemExit(f"a game did not end: {reply}")
    for connection in connections:
        connection.close()


async def ask_slowly(port: int, path: str, body: Any) -> None:
    connection = Connection(port)
    try:
        while True:
            await connection.send(path, body)
            await asyncio.sleep(0.05)
    finally:
        connection.close()


async def seconds_until_free(port: int) -> float:
    """How long a quick request of the costly kind is refused."""
    started, connection = time.perf_counter(), Connection(port)
    while (await connection.send("/api/v1/query?from=cat&to=dog&steps=3"))[0] == BUSY:
        await asyncio.sleep(0.002)
    connection.close()
    return time.perf_counter() - started


async def measure(port: int, script: Script) -> Results:
    results = Results()
    slow = [asyncio.create_task(ask_slowly(port, *request)) for request, _ in zip(cycle(SLOW), range(4))]
    await asyncio.sleep(0.2)
    await asyncio.gather(*(play(port, number, script, results) for number in range(PLAYERS)))
    for client in slow:
        client.cancel()
    await asyncio.wait(slow)
    results.seconds_to_stop = await seconds_until_free(port)
    return results


def figures(program: str, script: Script) -> list[float]:
    with serving(program) as port:
        results = asyncio.run(measure(port, script))
    waits, of_files = results.waits, results.waits_for_files
    slow_wait, slow_file = (quantiles(seconds, n=100)[-1] for seconds in (waits, of_files))
    return [results.errors, median(waits), slow_wait, max(waits), slow_file, results.seconds_to_stop]


def rows(programs: Sequence[str]) -> Iterator[str]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    scripts = {}
    for program in programs:
        with serving(program) as port:
            scripts[program] = asyncio.run(rehearse(port))
    rounds = [{program: figures(program, scripts[program]) for program in programs} for _ in range(ROUNDS)]
    for program in programs:
        errors, *times = zip(*(one[program] for one in rounds), strict=True)
        milliseconds = (f"{median(seconds) * 1e3:,.0f} ms" for seconds in times)
        yield " | ".join([f"`{program}`", f"{max(errors):,.0f}", *milliseconds])


def report() -> None:
    table(HEADINGS, rows(["changeling"]))


if __name__ == "__main__":
    print(HEADINGS, *rows(sys.argv[1:]), sep="\n")
