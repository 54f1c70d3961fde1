import { Index } from "changeling-ladders";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => (document.getElementById("worker").textContent = data);

const english = await Index.english();
document.getElementById("page").textContent = english.ladder("lead", "gold").join(" ");
