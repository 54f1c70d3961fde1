// Writes NOTICES.txt, which goes with the package and with every site that is made from it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";

const PACKAGE = join(import.meta.dirname, "..");
const GATHER = join(PACKAGE, "../notices/gather.py");
const FIRST = ["LICENSE-MIT", "LICENSE-APACHE"];
const LAST = "dependencies.txt";
const OPENING =
  "Changeling is under MIT OR Apache-2.0, at your choice. After those two licences come the notices of the\n" +
  "sources of its word lists, and then the licences of the code that is compiled into it.\n";

export function writeNotices() {
  const folder = mkdtempSync(join(tmpdir(), "changeling-notices-"));
  try {
    execFileSync("python3", [GATHER, "changeling-js", folder, "--target=wasm32-unknown-unknown"]);
    const wordLists = readdirSync(folder).filter((name) => name !== LAST && !FIRST.includes(name));
    const parts = [...FIRST, ...wordLists.sort(), LAST].map(
      (name) => `===== ${parse(name).name} =====\n\n${readFileSync(join(folder, name), "utf8")}`,
    );
    writeFileSync(join(PACKAGE, "NOTICES.txt"), [OPENING, ...parts].join("\n"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
