"""C gives the command line's answer to each request of the table that every front end shares.

usage: front_ends.py PROGRAM ASK, where ASK is ask.cpp, compiled
"""

import json
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "python/tests"))
from program import QUESTIONS, assert_agrees, run


def main(program, ask):
    for question in QUESTIONS:
        text = subprocess.check_output(ask, input=json.dumps(question), text=True).removesuffix("\n")
        reply, expected = json.loads(text) if text.startswith(("{", "[")) else text, run([program], question)
        if expected.stdout:
            assert_agrees(question["ask"], reply, expected.stdout)
        else:
            assert (expected.returncode, reply["reason"]) == (2, "bad-option"), (question, reply)
    print(f"C and the command line agree on {len(QUESTIONS)} requests")


if __name__ == "__main__":
    main(*sys.argv[1:])
