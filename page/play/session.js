// A round while it is on the screen: drawing it, sending the player's moves, and saying what came of them.

import { askToPersist } from "../browser.js";
import { isEmbedded, mayTakeFocus } from "../embed/address.js";
import { wantsKeyboard } from "../preferences.js";
import { context } from "../site.js";
import { onFailure } from "../state/engine.js";
import { isSame } from "../state/saves.js";
import { sentence, t } from "../text/catalog.js";
import { engineText } from "../text/messages.js";
import { button, byId, isTouchScreen } from "../widgets/dom.js";
import { confirmed } from "../widgets/modal.js";
import { gameStatus } from "../widgets/status.js";
import { showEnding, showTomorrow } from "./ending.js";

/** @import { Controls, Game, Screen } from "../games/interface.js" */
/** @import { Failure } from "../state/engine.js" */
/** @import { Round } from "../state/round.js" */

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
/** A move is named in the status line once it has waited this long, so that a quick answer causes no flicker. */
const NOTICE_AFTER_MS = 600;

/** @implements {Controls} */
export class Session {
  /** @type {Screen | null} A game that is over has no screen. */
  screen = null;
  #isOpen = true;
  /** @type {unknown} the view that is drawn */
  #drawnView;
  /** The puzzle that the screen was built for. Another tab, or an import, can give a day another one. */
  #drawnPuzzle;
  /** Whether the status line says that a move is waiting. */
  #showsWaiting = false;
  /** @type {string[]} The keys pressed since Play again, while there is no screen to take them. */
  #earlyKeys = [];
  #retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #host;

  /**
   * @param {Game} game
   * @param {Round} round
   * @param {{dealNext: () => void, puzzleChanged: () => void}} host
   */
  constructor(game, round, host) {
    this.game = game;
    this.round = round;
    this.#drawnPuzzle = round.puzzle;
    this.#host = host;
  }

  get isEasy() {
    return Boolean(this.round.puzzle.easy);
  }

  /** Takes the round off the screen. A move that is under way is still saved. */
  close() {
    this.#isOpen = false;
    clearTimeout(this.#timer);
    this.#dropScreen();
    byId("ending").replaceChildren();
    document.body.classList.remove("playing");
    byId("actions").hidden = byId("keyboard").hidden = true;
  }

  /** Shows what has changed in storage, in this tab or another, and the answer to this tab's move once it has come. */
  update() {
    if (!this.#isOpen) return;
    const { round } = this;
    const isCurrent = round.catchUp();
    const isNewView = round.view !== this.#drawnView;
    this.#draw();
    if (!isCurrent) return void round.refresh().then(() => this.update(), onFailure((failure) => this.#retryLater(failure)));

    const answer = context.moves.takeAnswer(round.puzzle);
    if (answer || isNewView || (this.#showsWaiting && round.canPlay)) {
      this.#showsWaiting = false;
      const warning = answer?.outcome.kind === "refused" ? engineText(answer.outcome) : this.screen?.warning?.();
      if (this.screen && warning) gameStatus.warn(warning);
      else gameStatus.say();
    }
    if (answer) this.screen?.answered(answer);
    // Another tab has stored the answer to this tab's move, and does not say why it was refused.
    else if (round.canPlay && context.moves.hasUnanswered(round.puzzle)) this.send();
  }

  /** @param {unknown[]} actions */
  play(actions) {
    if (!this.round.canPlay) return false;
    gameStatus.say();
    this.round.play(actions);
    askToPersist();
    this.send();
    return true;
  }

  /** Sends the move that is waiting, and goes on trying until the engine answers. */
  send() {
    clearTimeout(this.#timer);
    const { puzzle } = this.round;
    if (!context.moves.hasUnanswered(puzzle)) return this.update();
    if (!this.#showsWaiting) this.#timer = setTimeout(() => this.#showWaiting(), NOTICE_AFTER_MS);
    const answered = () => {
      this.#retryMs = FIRST_RETRY_MS;
      this.update();
    };
    gameStatus.during(context.moves.send(puzzle)).then(answered, onFailure((failure) => this.#retryLater(failure)));
  }

  hint() {
    if (this.#isReady()) this.screen?.hint();
  }

  /** A waiting word is the latest one on the screen, so it is the one that Undo takes back. */
  undo() {
    const { waiting } = this.round;
    if (waiting.length > 0 && !isSame(waiting, [this.game.actions.undo])) this.#takeBack();
    else if (this.#isReady()) this.play([this.game.actions.undo]);
  }

  async giveUp() {
    if (!this.#isReady() || !(await confirmed(t("give-up-question"), t("give-up-consequence"), t("give-up")))) return;
    if (this.#isOpen && this.#isReady()) this.play([this.game.actions.giveUp]);
  }

  async restart() {
    const { saved } = this.round;
    if (!saved) return gameStatus.say(t("nothing-to-restart"));
    const consequence = t(saved.result ? "restart-consequence-finished" : "restart-consequence");
    if (!this.#isReady() || !(await confirmed(t("restart-question"), consequence, t("restart")))) return;
    if (!this.#isOpen || !this.#isReady()) return;
    // A new screen drops what was typed and not played.
    this.#dropScreen();
    this.play([this.game.actions.restart]);
  }

  /** On a phone with no keyboard of ours, the system's would cover a puzzle that has not been read yet. */
  focusEntry() {
    if (!this.screen || !mayTakeFocus() || (isTouchScreen() && !wantsKeyboard())) return;
    const { input } = this.screen.activeEntry();
    input.focus({ preventScroll: true });
    // A click on the text of a dialog has taken the caret away, though the field has the focus again.
    input.setSelectionRange(input.value.length, input.value.length);
  }

  /**
   * Sends a key that was pressed outside any field to the selected rung.
   * @param {KeyboardEvent} event
   */
  catchKey(event) {
    const { key } = event;
    const isEditing = /^\p{L}$/u.test(key) || key === "Backspace";
    if (this.screen) {
      if (isEditing) this.screen.activeEntry().focus();
    } else if (this.round.waiting.length > 0 && (isEditing || (key === "Enter" && this.#earlyKeys.length > 0))) {
      event.preventDefault();
      this.#earlyKeys.push(key);
    }
  }

  /** Whether a move can be made. If not, it says which one is waiting. */
  #isReady() {
    this.#showWaiting();
    return this.round.canPlay;
  }

  #takeBack() {
    const actions = this.round.waiting;
    context.moves.takeBack(this.round.puzzle);
    this.screen?.answered({ actions, outcome: { kind: "taken-back" }, hasChanged: false });
    this.send();
    this.focusEntry();
  }

  #dropScreen() {
    const { screen } = this;
    this.screen = null;
    byId("stage").replaceChildren();
    screen?.close?.();
  }

  #draw() {
    const { round, game } = this;
    if (!context.saves.isSamePuzzle(round.puzzle, this.#drawnPuzzle)) {
      this.#drawnPuzzle = round.puzzle;
      this.#dropScreen();
      this.#host.puzzleChanged();
    }
    const [isNew, isNewView] = [!this.screen, round.view !== this.#drawnView];
    this.#drawnView = round.view;
    if (round.view.status === "playing") {
      this.screen ??= game.screen(this);
      this.screen.draw(round.view, round.waiting);
      if (isNew) byId("stage").replaceChildren(this.screen.element);
      byId("ending").replaceChildren();
    } else {
      this.#dropScreen();
      if (isNewView) {
        const next = isEmbedded ? [] : [button(t("next-puzzle"), this.#host.dealNext)];
        showEnding(game, round, [...next, button(t("play-again"), () => this.restart())]);
      }
      showTomorrow(round);
    }
    this.#drawDock();
    if (isNew && this.screen) {
      this.focusEntry();
      for (const key of this.#earlyKeys.splice(0)) this.screen.activeEntry().press(key);
    }
  }

  #drawDock() {
    const { screen, round, game } = this;
    document.body.classList.toggle("playing", Boolean(screen));
    byId("actions").hidden = !screen;
    byId("undo").hidden = !game.actions.undo;
    byId("game").classList.toggle("waiting", !round.canPlay);
    byId("keyboard").hidden = !screen || !wantsKeyboard() || screen.needsKeys?.() === false;
    byId("dock").classList.toggle("has-keyboard", !byId("keyboard").hidden);
    for (const input of byId("stage").querySelectorAll("input")) input.inputMode = wantsKeyboard() ? "none" : "text";
  }

  /** @param {Failure} [failure] why the engine has not answered, if it was asked in vain */
  #showWaiting(failure) {
    const [action] = this.round.waiting;
    if (!this.#isOpen || !action || (this.#showsWaiting && !failure)) return;
    const { giveUp, restart, undo } = this.game.actions;
    const shared = Object.entries({ "give-up": giveUp, restart, undo }).find(([, other]) => isSame(action, other));
    const move = shared ? t(shared[0]) : this.game.describe(action);
    const takeBack = button(t("take-back", { count: 1 }), () => this.#takeBack());
    this.#showsWaiting = true;
    if (!failure) return gameStatus.say(t("move-waiting", { move }), takeBack);
    const text = `${sentence(engineText(failure))} ${t("move-saved", { move })}`;
    gameStatus.warn(text, button(t("try-again"), () => this.send()), takeBack);
  }

  /** @param {Failure} failure */
  #retryLater(failure) {
    if (!this.#isOpen) return;
    if (this.round.waiting.length > 0) {
      this.#showWaiting(failure);
    } else if (!this.round.canPlay) {
      this.#showsWaiting = true;
      gameStatus.warn(engineText(failure), button(t("try-again"), () => this.send()));
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
