#!/usr/bin/env python3
"""Writes the notice and the licence of the glibc that the C compiler would link statically into a folder.

It asks dpkg or rpm which package that is. Elsewhere, GLIBC_ORIGIN must give the exact version, the package and where
its source is. GLIBC_LICENCE may name the file with the text of the LGPL 2.1.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

# Where Debian, Fedora and Arch keep it.
LICENCES = [
    "/usr/share/common-licenses/LGPL-2.1",
    "/usr/share/licenses/glibc/COPYING.LIB",
    "/usr/share/licenses/spdx/LGPL-2.1-or-later.txt",
]
# Where a distribution keeps the source of every version, even after an update has replaced it.
ARCHIVES = {
    "debian": "https://snapshot.debian.org/package/{source}/{version}/",
    "ubuntu": "https://launchpad.net/ubuntu/+source/{source}/{version}",
}


def output_of(*command: str) -> str:
    """Empty if the program is missing, or fails."""
    if not shutil.which(command[0]):
        return ""
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return run.stdout.strip() if run.returncode == 0 else ""


def system(field: str) -> str:
    return output_of("sh", "-c", f'. /etc/os-release && echo "${field}"')


def from_dpkg(library: Path) -> str:
    owner = output_of("dpkg-query", "--search", str(library)).partition(": ")[0]
    if not owner:
        return ""
    fields = "${Package} ${Version} ${source:Package} ${source:Version}"
    package, version, source, source_version = output_of("dpkg-query", "--show", "--showformat", fields, owner).split()
    commands = f"apt-get source {source}={source_version}"
    archive = ARCHIVES.get(system("ID"), "").format(source=source, version=source_version)
    return described(package, version, f"{commands}\n         or {archive}" if archive else commands)


def from_rpm(library: Path) -> str:
    found = output_of("rpm", "--query", "--queryformat", "%{NAME} %{EVR} %{SOURCERPM}", "--file", str(library))
    if not found:
        return ""
    package, version, source = found.split()
    return described(package, version, f"{source}, among that distribution's source packages")


def described(package: str, version: str, source: str) -> str:
    return f"Version: {version}\nPackage: {package}, of {system('PRETTY_NAME')}\nSource:  {source}"


def origin() -> str:
    if given := os.environ.get("GLIBC_ORIGIN", "").strip():
        return given
    # The compiler prints the bare name of a file that it cannot find.
    library = Path(output_of("cc", "-print-file-name=libc.a"))
    if not library.is_absolute():
        sys.exit("cc finds no libc.a; install glibc's static libraries, such as libc6-dev or glibc-static")
    library = library.resolve()
    if found := from_dpkg(library) or from_rpm(library):
        return found
    sys.exit(f"neither dpkg nor rpm knows {library}; set GLIBC_ORIGIN to its version, package and place of source")


def licence() -> Path:
    places = [given] if (given := os.environ.get("GLIBC_LICENCE")) else LICENCES
    for path in map(Path, places):
        if path.is_file() and b"Version 2.1, February 1999" in path.read_bytes():
            return path
    sys.exit(f"glibc's licence is not in {' or '.join(places)}; set GLIBC_LICENCE to a file with the LGPL 2.1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    template = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    notice, text = template.format(origin="  " + origin().replace("\n", "\n  ")), licence().read_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "glibc.txt").write_text(notice, encoding="utf-8")
    (folder / "glibc-LGPL-2.1.txt").write_bytes(text)


if __name__ == "__main__":
    main()
