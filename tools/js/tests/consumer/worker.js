// A worker has no import map, so with no bundler it names the file.
import { Index } from "./node_modules/changeling-ladders/lib/index.js";

Index.build(["cat", "cot", "dot"]).then((index) => postMessage(index.ladder("cat", "dot").join(" ")));
