"""The build backend: maturin's, after writing the notices. A wheel takes licence files only from its own folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from maturin import *  # type: ignore[import-untyped]  # noqa: F403

PROJECT = Path(__file__).resolve().parents[1]
GATHER = PROJECT.parent / "notices/gather.py"

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
# Every hook reads the licence files, so they are written on import. A source distribution has them already.
if GATHER.exists():
    shutil.rmtree(PROJECT / "notices", ignore_errors=True)
    subprocess.run([sys.executable, GATHER, "changeling-python", PROJECT / "notices"], check=True)
