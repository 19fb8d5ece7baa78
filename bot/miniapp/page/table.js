// One table: draws what the server says, and turns touches into requests.

/** @import { Action, Choice, GameModule, Reaction, Step, View } from "./types.js" */
/** @import { Told } from "./moves.js" */
/** @import { App } from "./main.js" */

import { Refusal } from "./api.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { button, el, fill, speak, toast } from "./dom.js";
import { recall, remember } from "./memory.js";
import { MovesSheet } from "./moves.js";
import { LIVE_STEPS, loadGame, Playback } from "./playback.js";
import { face } from "./seats.js";
import { closeSheet, showQuestion, showReactions, showResult, showRules } from "./sheets.js";
import { setLanguage, word } from "./words.js";

/** The big button shows the first of these that is on offer. @type {Action[]} */
const BIG_ACTIONS = ["uncover", "back", "begin"];

export class TableScreen {
  node = el("div", "table", el("p", "spinner"));
  #stage = el("main", "stage");
  #trouble = el("p", "trouble");
  /** @type {View[]} */
  #inbox = [];
  /** @type {View | null} what is drawn */
  #view = null;
  /** @type {View | null} the last one received, which is ahead while moves are animated */
  #latest = null;
  /** @type {MovesSheet | null} */
  #movesSheet = null;
  /** @type {Promise<void> | null} */
  #moving = null;
  /** @type {Controls | null} */
  #controls = null;
  /** @type {Playback | null} */
  #playback = null;
  /** @type {GameModule | null} */
  #game = null;
  #lastSaid = "";
  #heardAt = 0;
  #drawing = false;
  #sending = false;

  /** @param {App} app @param {number} id */
  constructor(app, id) {
    this.app = app;
    this.id = id;
    this.#trouble.setAttribute("role", "status");
    this.node.append(this.#trouble);
    this.connection = new Connection(app.api, id, {
      view: (view) => this.#receive(view),
      reaction: (reaction) => this.#showReaction(reaction),
      trouble: (trouble) => fill(this.#trouble, trouble && (trouble.message || word("offline"))),
      refused: (refusal) => app.refused(refusal),
    });
    this.#stage.onclick = ({ target }) => this.#touch(/** @type {HTMLElement} */ (target));
    this.#stage.onkeydown = (event) => this.#press(event);
  }

  resume() {
    this.connection.open();
  }

  suspend() {
    this.connection.close();
    this.#skipAhead();
  }

  /** Whether another screen has taken this one's place. */
  get #left() {
    return !this.node.isConnected;
  }

  #skipAhead() {
    if (this.#drawing) this.#playback?.motion.skip();
  }

  /** @param {View} view */
  async #receive(view) {
    this.#heardAt = Date.now();
    this.#latest = view;
    this.#followMoves(view);
    this.#inbox.push(view);
    if (this.#drawing) return;
    this.#drawing = true;
    try {
      while (this.#inbox.length && !this.#left) await this.#show(this.#inbox.splice(0));
    } catch (error) {
      this.app.broken(error);
    }
    this.#drawing = false;
    this.#drawFoot();
  }

  /** @param {View[]} views that have come since the last were shown */
  async #show(views) {
    const view = views[views.length - 1];
    const before = this.#view;
    if (view.language !== before?.language) this.#buildControls(view);
    if (view.board && view.game) {
      this.#game ??= await loadGame(view.game);
      await this.#catchUp(this.#game, view, views);
    } else {
      const seats = view.players.map((p, seat) =>
        el("li", "", face(p, seat), el("bdi", "name", p.name)),
      );
      fill(this.#stage, el("ul", "company", ...seats));
    }
    if (this.#left) return;
    this.#view = view;
    this.node.classList.toggle("watching", view.watching);
    this.#controls?.draw(view, this.#heardAt);
    const sameTurn = view.turn === before?.turn;
    const pointed = view.pointed === null ? null : view.choices[view.pointed];
    this.#playback?.picking.offer(view.choices, sameTurn);
    if (pointed && !(sameTurn && view.pointed === before?.pointed))
      this.#playback?.picking.point(pointed.cards);
    if (view.advice && view.advice !== before?.advice) speak(view.advice);
    if (view.notes && view.notes !== before?.notes) speak(view.notes);
    if (view.awaited) this.connection.shown(view.turn);
    if (view.awaited && !sameTurn) {
      this.app.telegram.haptic("turn");
      speak(`${view.status} ${view.prompt}`);
    }
    if (view.result?.won && !before?.result) this.app.telegram.haptic("won");
    if (!before?.result || view.prompt !== before.prompt) this.#showResult(view);
  }

  /** @param {View} view */
  #buildControls(view) {
    setLanguage(view.language);
    this.#playback = null;
    this.#controls = new Controls({
      tables: () => this.app.showTables(),
      moves: () => this.#attempt(() => this.#showMoves()),
      rules: () => this.#latest?.game && showRules(this.#latest.game),
      react: () => showReactions((sign) => this.#react(sign)),
      act: (action) => this.#act(action),
    });
    this.#controls.draw({ ...view, actions: [] }, this.#heardAt);
    fill(this.node, this.#controls.bar, this.#stage, this.#controls.foot, this.#trouble);
  }

  /** @param {GameModule} game @param {View} view @param {View[]} views */
  async #catchUp(game, view, views) {
    const [table, number] = recall("localStorage", "shown").split(":").map(Number);
    let shown = this.#view?.number ?? (table === this.id ? number : 0);
    const steps = views
      .flatMap((each) => each.steps ?? [])
      .filter((step) => {
        const unseen = step.number > shown && step.number <= view.number;
        if (unseen) shown = step.number;
        return unseen;
      });
    let playback = this.#playback;
    if (!playback) {
      playback = this.#buildBoard(game, view);
      playback.draw(steps.shift() ?? view);
    }
    if (steps.length) await this.#playSteps(playback, steps);
    if (!playback.hasSameSeats(view)) playback = this.#buildBoard(game, view);
    playback.draw(view);
    for (const [seat, tile] of playback.seats.entries()) tile.away = view.players[seat].away;
    remember("localStorage", "shown", `${this.id}:${view.number}`);
  }

  /** @param {Playback} playback @param {Step[]} steps */
  async #playSteps(playback, steps) {
    const skippable = steps.length > LIVE_STEPS && !playback.motion.still;
    playback.picking.offer([], true);
    if (skippable) this.#controls?.big("plain", [word("skip")], () => this.#skipAhead());
    else this.#controls?.big("idle", ["…"]);
    await playback.play(steps, ({ said }) => {
      this.#lastSaid = said[said.length - 1].split("\n")[0];
      this.#controls?.help(this.#lastSaid);
      for (const line of said) speak(line);
    });
    if (skippable) this.#bigChanged();
  }

  /** @param {GameModule} game @param {View} view */
  #buildBoard(game, view) {
    this.#playback = new Playback(game, view);
    fill(this.#stage, this.#playback.node);
    return this.#playback;
  }

  /** Sets the line of help and the big button. */
  #drawFoot() {
    const [view, controls, playback] = [this.#view, this.#controls, this.#playback];
    if (!view || !controls || this.#drawing) return;
    this.node.dataset.turn = this.#sending ? "" : view.turn;
    this.node.classList.toggle("my-turn", view.choices.length > 0);
    this.node.classList.toggle("advised", Boolean(view.advice || view.notes));
    const idle = view.watching ? word("watching") : "";
    const said = [view.notes, view.advice || view.prompt].filter(Boolean).join("\n");
    controls.help(said || this.#lastSaid || idle, Boolean(view.advice || view.notes));
    const action = BIG_ACTIONS.find((name) => view.actions.includes(name));
    const choice = playback?.picking.choice;
    if (this.#sending) controls.big("idle", [el("span", "spinner")], null, word("sending"));
    else if (view.result) controls.big("go", [word("result")], () => this.#showResult(view));
    else if (action) controls.big("go", [word(action)], () => this.#act(action));
    else if (choice) {
      const content = [choice.verb, ...playback.board.signs(choice.gives)];
      controls.big(
        choice.cards.length ? "go" : "plain",
        content,
        () => this.#move(view, choice),
        choice.label,
      );
    } else if (!view.board)
      controls.big("plain", [word("to-chat")], () => this.app.telegram.close());
    else if (playback && view.choices.length) {
      const { motion, picking } = playback;
      const call = picking.lifted.length ? word("lift-more") : view.status;
      controls.big("call", [call], () => motion.bounce(picking.wanted));
    } else controls.big("idle", [view.status]);
  }

  /** @param {HTMLElement} target */
  #touch(target) {
    const playback = this.#playback;
    if (!playback || this.#sending) return;
    fill(playback.banner);
    if (this.#drawing) return this.#skipAhead();
    const card = /** @type {HTMLElement | null} */ (target.closest("[data-card]"));
    if (!card) return;
    const taken = playback.picking.tap(card);
    this.app.telegram.haptic(taken ? "lift" : "refused");
    if (!taken && this.#view) {
      playback.motion.shake(card);
      const [zone] = `${card.dataset.card}`.split(":");
      toast(this.#view.why_not[zone] ?? this.#view.status);
    }
    this.#drawFoot();
  }

  /** The arrow keys move along the cards, and Escape lowers them. @param {KeyboardEvent} event */
  #press({ key, target }) {
    const cards = [...this.#stage.querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step)
      cards
        .at((cards.indexOf(/** @type {HTMLButtonElement} */ (target)) + step) % cards.length)
        ?.focus();
    if (key === "Escape" && !this.#drawing && !this.#sending) {
      this.#playback?.picking.point([]);
      this.#drawFoot();
    }
  }

  /** @param {View} view @param {Choice} choice */
  #move(view, { move }) {
    this.app.telegram.haptic("play");
    this.#moving = this.#send(async () => {
      await this.connection.send("moves", { turn: view.turn, move });
      await this.#turnPasses(view.turn);
    });
  }

  /** @param {Action} action */
  async #act(action) {
    if (action === "undo") await this.#moving;
    const view = this.#latest;
    if (!view || this.#sending || this.#left) return;
    this.#skipAhead();
    if (action === "hint" && view.pointed !== null) {
      this.#playback?.picking.point(view.choices[view.pointed].cards);
      return this.#drawFoot();
    }
    const question = view.questions[action];
    if (question) showQuestion(word(action), question, () => this.#carryOut(view, action));
    else this.#carryOut(view, action);
  }

  /** @param {View} view in which it was asked for @param {Action} action */
  #carryOut(view, action) {
    const body = { turn: view.turn, acts: view.acts, agreed: action in view.questions };
    this.#send(async () => {
      /** @type {{table: number}} */
      const { table } = await this.connection.send(action, body);
      if (table !== this.id && !this.#left) this.app.showTable(table);
    });
  }

  /** Waits for the stream to show the move, so that it is not offered again. @param {string} turn */
  async #turnPasses(turn) {
    for (let waited = 0; this.#view?.turn === turn && !this.#drawing && !this.#left; waited++) {
      if (waited === 150) this.connection.open(); // after 3 s, the stream may have died
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** @param {() => Promise<void>} request */
  async #send(request) {
    this.#sending = true;
    this.#drawFoot();
    await this.#attempt(request, word("unsure"));
    this.#sending = false;
    this.#drawFoot();
    this.#bigChanged();
  }

  #bigChanged() {
    const big = this.node.querySelector(".foot .big");
    if (big) this.app.taps.changed(big);
  }

  /** @param {() => Promise<unknown>} request @param {string} unanswered what to say if no answer comes */
  async #attempt(request, unanswered = word("not-sent")) {
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#left) return;
      if (error.status === 401) return this.app.refused(error);
      // The turn is over: by this very move, sent twice, or on another device.
      if (error.status === 409) return this.resume();
      this.app.telegram.haptic("refused");
      toast(error.message || unanswered);
    }
  }

  /** @returns {Promise<Told>} */
  #fetchMoves() {
    return this.app.api.ask(`tables/${this.id}/moves`);
  }

  async #showMoves() {
    const told = await this.#fetchMoves();
    if (this.#left || !this.#latest) return;
    this.#movesSheet = new MovesSheet(told);
    this.#followMoves(this.#latest);
  }

  /** @param {View} view */
  #followMoves(view) {
    const moves = this.#movesSheet;
    if (moves?.sheet.open && !moves.follow(view, this.#heardAt))
      this.#attempt(async () => moves.set(await this.#fetchMoves()));
  }

  /** @param {string} sign */
  #react(sign) {
    this.#attempt(() => this.app.api.ask(`tables/${this.id}/reactions`, { sign }));
  }

  /** @param {Reaction} reaction */
  #showReaction(reaction) {
    const { seat, name, sign } = reaction;
    this.#playback?.showReaction(reaction);
    speak(`${seat === null ? name : this.#view?.players[seat]?.name}: ${sign}`);
  }

  /** @param {View} view */
  #showResult({ result, players, actions, prompt }) {
    if (!result) return;
    const rematch = () => closeSheet() && this.#act("rematch");
    const again = actions.includes("rematch");
    showResult(result, players, prompt, [
      this.app.chatButton(again ? "plain" : "go"),
      again && button("big go", rematch, word("rematch")),
    ]);
  }
}
