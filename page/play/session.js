// A round while it is on the screen: drawing it, sending the player's turns, and saying what came of them.

import { sentence, t } from "../text/catalog.js";
import { confirmed } from "../widgets/modal.js";
import { button, byId, isTouchScreen } from "../widgets/dom.js";
import { showEnding, showTomorrow } from "./ending.js";
import { onFailure } from "../state/engine.js";
import { wantsKeyboard } from "../dialogs/settings.js";
import { gameStatus } from "../widgets/status.js";

/** @import { Failure } from "../state/engine.js" */
/** @import { Screen } from "../games/index.js" */
/** @import { Answer, Round } from "../state/round.js" */

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

export class Session {
  /** @type {Screen | null} A game that is over has no screen. */
  screen = null;
  #isOpen = true;
  /** @type {unknown} the view whose ending is drawn */
  #ended;
  /** The puzzle that the screen was built for. Another tab, or an import, can give a day another one. */
  #drawnPuzzle = "";
  /** @type {string[]} why the latest words were refused */
  #refusals = [];
  /** A refusal came while the next word was being typed, so playing that word must not clear it unread. */
  #hasUnreadRefusal = false;
  #retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #dealNext;

  /**
   * @param {Round} round
   * @param {() => void} dealNext
   */
  constructor(round, dealNext) {
    this.round = round;
    this.#dealNext = dealNext;
    round.onAnswer = (actions, answer) => this.#isOpen && this.#showAnswer(actions, answer);
  }

  start() {
    this.#draw();
    this.#showStatus();
    this.send();
  }

  /** Takes the round off the screen. Turns that are under way are still saved. */
  close() {
    this.#isOpen = false;
    clearTimeout(this.#retry);
    byId("stage").replaceChildren();
    byId("ending").replaceChildren();
    document.body.classList.remove("playing");
    byId("actions").hidden = byId("keyboard").hidden = true;
  }

  /** Shows what has changed in storage, in this tab or another. */
  catchUp() {
    this.#draw();
    const failed = onFailure((failure) => this.#showNoAnswer(failure));
    this.round.refresh().then((hasChanged) => {
      if (!hasChanged || !this.#isOpen) return;
      this.#draw();
      this.#showStatus();
    }, failed);
  }

  /** @param {unknown[]} actions */
  act(actions) {
    if (!this.#hasUnreadRefusal && this.round.pending.length === 0) {
      this.#refusals = [];
      gameStatus.say();
    }
    this.#hasUnreadRefusal = false;
    this.round.queue(actions);
    this.send();
  }

  /** Sends the turns that are pending, and goes on trying until the engine answers. */
  send() {
    clearTimeout(this.#retry);
    if (this.round.pending.length === 0) return;
    gameStatus.during(this.round.sendPending()).catch(onFailure((failure) => this.#showNoAnswer(failure)));
  }

  /** A second hint gives the word away, so none is taken before the first has been seen. */
  hint() {
    if (!this.round.pending.some(this.round.game.isHint)) this.screen?.hint();
  }

  async giveUp() {
    const isSure = await confirmed(t("give-up-question"), t("give-up-consequence"), t("give-up"));
    if (isSure && this.#isOpen) this.act([this.round.game.giveUpAction]);
  }

  async restart() {
    const { saved, game } = this.round;
    if (!saved) return gameStatus.say(t("nothing-to-restart"));
    const consequence = t(saved.result ? "restart-consequence-finished" : "restart-consequence");
    if (!(await confirmed(t("restart-question"), consequence, t("restart"))) || !this.#isOpen) return;
    // A new screen drops what was typed and not played.
    this.screen = null;
    this.act([game.restartAction]);
  }

  /** On a phone with no keyboard of ours, the system's would cover a puzzle that has not been read yet. */
  focusEntry() {
    if (!this.screen || (isTouchScreen() && !wantsKeyboard())) return;
    const { input } = this.screen.activeEntry();
    input.focus({ preventScroll: true });
    // A click on the text of a dialog has taken the caret away, though the field has the focus again.
    input.setSelectionRange(input.value.length, input.value.length);
  }

  #draw() {
    const { round } = this;
    const puzzle = JSON.stringify(round.game.puzzleOf(round.view));
    if (puzzle !== this.#drawnPuzzle) this.screen = null;
    this.#drawnPuzzle = puzzle;
    const isNew = !this.screen;
    if (round.view.status === "playing") {
      this.screen ??= round.game.screen(this);
      this.screen.draw(round.view, round.pending);
      if (isNew) byId("stage").replaceChildren(this.screen.element);
      byId("ending").replaceChildren();
    } else {
      this.screen = null;
      byId("stage").replaceChildren();
      if (this.#ended !== round.view) {
        showEnding(round, [button(t("next-puzzle"), this.#dealNext), button(t("play-again"), () => this.restart())]);
      }
      this.#ended = round.view;
      showTomorrow(round);
    }
    document.body.classList.toggle("playing", Boolean(this.screen));
    byId("actions").hidden = !this.screen;
    byId("undo").hidden = !this.screen?.undo;
    byId("keyboard").hidden = !this.screen || !wantsKeyboard();
    byId("dock").classList.toggle("has-keyboard", !byId("keyboard").hidden);
    for (const input of byId("stage").querySelectorAll("input")) input.inputMode = wantsKeyboard() ? "none" : "text";
    if (isNew) this.focusEntry();
  }

  /**
   * @param {any[]} actions
   * @param {Answer} answer
   */
  #showAnswer(actions, answer) {
    this.#retryMs = FIRST_RETRY_MS;
    this.#draw();
    if (answer.kind === "refused" && !this.#refusals.includes(answer.text)) {
      this.#refusals.push(answer.text);
      this.#hasUnreadRefusal = Boolean(this.screen?.activeEntry().isTyping);
    }
    this.#showStatus();
    this.screen?.answered(actions, answer);
  }

  #showStatus() {
    const warnings = this.#refusals.length ? this.#refusals : [this.screen?.warning?.() ?? ""];
    if (this.screen && warnings[0]) gameStatus.warn(warnings.map(sentence).join(" "));
    else gameStatus.say();
  }

  /** @param {Failure} failure */
  #showNoAnswer({ message }) {
    if (!this.#isOpen) return;
    const count = this.round.saved?.pending.length;
    if (!count) return gameStatus.warn(message);
    gameStatus.warn(
      `${sentence(message)} ${t("moves-waiting", { count })}`,
      button(t("try-again"), () => this.send()),
    );
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.send(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
