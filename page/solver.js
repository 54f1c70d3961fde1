// The solver.

import { byId, counted, field, make, onSubmit } from "./dom.js";
import { setLink } from "./memory.js";
import { Refusal, get, post } from "./server.js";
import { Status, appendPicture, finishedLadder } from "./widgets.js";

/** @import { About } from "./server.js" */

const FIELDS = ["from", "to", "rule", "vocabulary", "avoid"];

const form = byId("solver-form");
const status = new Status("solver-status");

/** @param {About} about */
export function setUp(about) {
  field(form, "rule").append(...about.rules.map(({ name, move }) => make("option", { value: name }, `${name}: ${move.replace("a move ", "")}`)));
  field(form, "rule").value = about.rule;
  onSubmit(form, () => status.attempt(solve));
}

/** @param {URLSearchParams} link */
export async function show(link) {
  if (!link.has("from")) return field(form, "from").focus();
  for (const name of FIELDS) field(form, name).value = link.get(name) ?? (name === "rule" ? field(form, name).value : "");
  return status.attempt(solve);
}

async function solve() {
  const result = byId("solver-result");
  const filled = FIELDS.map((name) => [name, field(form, name).value.trim()]).filter(([, value]) => value);
  /** @type {Record<string, string>} */
  const query = Object.fromEntries(filled);
  if (query.avoid) query.avoid = query.avoid.split(/[\s,;]+/).join(",");
  setLink("solver", query);
  result.replaceChildren();
  const best = await get("api/v1/query", query).catch(nameFields);
  const total = await get("api/v1/query", { ...query, count: "true" }).then(
    ({ count }) => counted(count, "shortest ladder"),
    () => "too many shortest ladders to count",
  );
  const fellBack = best.vocabulary === "all" && !query.vocabulary ? " It needs rare words." : "";
  status.say(`${counted(best.steps, "step")}, and ${total}.${fellBack}`);
  result.append(make("h2", {}, "The best ladder"), finishedLadder(await post("page/tiles", best.ladder), "The best ladder"));
  await appendPicture(result, query);
}

/**
 * The server's advice names command-line flags, which here are the form's fields.
 * @param {Error} error
 * @returns {never}
 */
function nameFields(error) {
  if (!(error instanceof Refusal)) throw error;
  const message = error.message.replace(/--(rule|vocabulary) (\w+)/g, "the $1 “$2”");
  throw new Refusal(message.replace("--allow-offensive", "allowing offensive words, which this page does not,"));
}
