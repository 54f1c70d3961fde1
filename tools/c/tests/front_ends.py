"""C gives the server's reply to each request of the table that every front end shares.

usage: front_ends.py PROGRAM ASK, where ASK is ask.cpp, compiled
"""

import json
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

REQUESTS = json.loads((Path(__file__).parents[3] / "tests/questions.json").read_text())


def as_parameter(value):
    if isinstance(value, list):
        return ",".join(value)
    return value if isinstance(value, str) else json.dumps(value)


def served(url, request):
    parameters = {name: as_parameter(value) for name, value in request.items() if name != "ask"}
    try:
        reply = build_opener(ProxyHandler({})).open(f"{url}/api/v1/{request['ask']}?{urlencode(parameters)}")
    except HTTPError as refusal:
        reply = refusal
    return reply.read().decode()


def comparable(reply):
    """Each front end words the options in a message in its own way."""
    return {**json.loads(reply), "message": None} if '"reason":' in reply else reply


def main(program, ask):
    with subprocess.Popen([program, "serve", "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip().rstrip("/")
            for request in REQUESTS:
                ours = subprocess.check_output(ask, input=json.dumps(request).encode()).decode().removesuffix("\n")
                theirs = served(url, request)
                assert comparable(ours) == comparable(theirs), (request, ours, theirs)
        finally:
            server.terminate()
    print(f"C and HTTP agree on {len(REQUESTS)} requests")


if __name__ == "__main__":
    main(*sys.argv[1:])
