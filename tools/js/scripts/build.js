// Makes the parts of the package that are not committed: the WebAssembly module, the types, the site and the notices.
// With --quick, which is for tests, one large and slower module serves both the package and the site.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { minifySync } from "vite";

import { writeNotices } from "./notices.js";

const TARGET = "wasm32-unknown-unknown";
const IS_QUICK = process.argv.includes("--quick");
const [PROFILE, PROFILE_FOLDER] = IS_QUICK ? ["dev", "debug"] : ["wasm", "wasm"];
/** Enough for every stored daily. */
const MOST_SHORT_LETTERS = 5;
const ROOT = "../..";
// The quick build shares the macros and build scripts that `cargo test` compiled.
const BUILT = `${ROOT}/${IS_QUICK ? "target" : "target/cross"}`;

/**
 * `npm pack` prints the tarball's name, so all else goes to standard error.
 * @param {string} program
 * @param {string[]} flags
 */
function run(program, ...flags) {
  execFileSync(program, flags, { stdio: ["ignore", process.stderr, process.stderr] });
}

/**
 * Writes engine.js and its module into a folder.
 * @param {string} folder
 * @param {string[]} features flags for cargo
 */
function buildEngine(folder, ...features) {
  const toolchain = `${ROOT}/tools/toolchain`;
  const cargo = ["cargo", "build", "--locked", "--target", TARGET, "--profile", PROFILE, "--target-dir", BUILT];
  run("bash", toolchain, TARGET, "--", ...cargo, ...features);
  const lean = ["--omit-default-module-path", "--remove-producers-section", ...(IS_QUICK ? ["--remove-name-section"] : [])];
  const bindgen = ["wasm-bindgen", "--target", "web", ...lean, "--out-dir", folder, "--out-name", "engine"];
  run("bash", toolchain, "wasm-bindgen", "--", ...bindgen, `${BUILT}/${TARGET}/${PROFILE_FOLDER}/changeling_js.wasm`);
  rmSync(`${folder}/engine_bg.wasm.d.ts`);
  if (IS_QUICK) return;
  // This puts the copies of a generic function side by side, where gzip can use them. Optimising as well gains nothing.
  const module = `${folder}/engine_bg.wasm`;
  run("npx", "wasm-opt", module, "--reorder-functions-by-name", "--strip-debug", "--output", module);
}

function writeTypes() {
  cpSync(`${ROOT}/page/types.d.ts`, "lib/replies.d.ts");
  rmSync("types", { recursive: true, force: true });
  run("npx", "tsc", "--project", "tsconfig.types.json");
  const declared = ["arguments", "options", "replies"];
  for (const name of [...declared, "engine"]) cpSync(`lib/${name}.d.ts`, `types/${name}.d.ts`);
  writeFileSync("types/index.d.ts", declared.map((name) => `export type * from "./${name}.js";\n`).join(""), { flag: "a" });
}

/** The site's English is in two files, so that a first visit can start before the long words have arrived. */
function writeEnglish() {
  const lines = readFileSync(`${ROOT}/data/english.tsv`, "utf8").trimEnd().split("\n");
  const isShort = (/** @type {string} */ line) => line.indexOf("\t") <= MOST_SHORT_LETTERS;
  writeFileSync("site/wasm/english-short.txt", frontCoded(lines.filter(isShort)));
  writeFileSync("site/wasm/english-long.txt", frontCoded(lines.filter((line) => !isShort(line))));
}

/**
 * This is smaller under gzip than the plain lines. src/page.rs reads it.
 * @param {string[]} lines
 */
function frontCoded(lines) {
  const coded = lines.map((line, place) => {
    const [previous] = (lines[place - 1] ?? "").split("\t");
    let shared = 0;
    while (shared < previous.length && line[shared] === previous[shared]) shared++;
    // Counting from the end makes an ending such as -s the same line after every stem, which gzip can use.
    return `${String.fromCharCode("0".charCodeAt(0) + previous.length - shared)}${line.slice(shared)}\n`;
  });
  return coded.join("");
}

function copyPage() {
  rmSync("site/page", { recursive: true, force: true });
  cpSync(`${ROOT}/page`, "site/page", { recursive: true, filter: (file) => !file.endsWith(".d.ts") });
}

/** Comments and long names are nearly half of the scripts' download. Each file stays a file of its own. */
function minify() {
  const ofPage = readdirSync("site/page", { recursive: true, encoding: "utf8" }).map((file) => `site/page/${file}`);
  // supported.js must stay ES5.
  const modules = ofPage.filter((file) => file.endsWith(".js") && !file.endsWith("supported.js"));
  for (const file of [...modules, "site/wasm/engine.js"]) {
    const { code, errors } = minifySync(file, readFileSync(file, "utf8"), { module: true, compress: false });
    if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
    writeFileSync(file, code);
  }
}

process.chdir(join(import.meta.dirname, ".."));
rmSync("site/wasm", { recursive: true, force: true });
buildEngine("lib");
buildEngine("site/wasm", ...(IS_QUICK ? [] : ["--no-default-features", "--features", "site"]));
// The package's module imports this from its own folder.
if (IS_QUICK) writeFileSync("site/wasm/errors.js", 'export * from "../../lib/errors.js";\n');
writeTypes();
writeEnglish();
copyPage();
minify();
writeNotices();
