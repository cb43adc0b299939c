// One open sheet: the bot's latest view, with the viewer's own waiting entries laid over it.

import { connection } from "../shell/connection.js";
import { page, refuse, toast, word } from "../shell/page.js";
import { confirmClosing } from "../shell/telegram.js";
import { project } from "./projection.js";
import { inForce, Queue } from "./queue.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {ConflictFrame, Plan, QueuedEntry, Receipt, SheetView} from "./frames.js" */
/** @typedef {{step: string, seat: number, value: number | string | null}} Figure */

const PAUSE_MS = 100; // between requests, so that the quickest hand stays within the socket's budget
const RETRY_MS = 3000;
/** What these lead to cannot be drawn until the bot has answered. */
const NEED_CONNECTION = ["reseat", "leaver", "play_on"];

export class Store {
  /**
   * @param {Subscription} subscription
   * @param {SheetView} view The first, which has the plan.
   */
  constructor(subscription, view) {
    this.subscription = subscription;
    this.known = view.sheet;
    this.own = view.own;
    this.plan = /** @type {Plan} */ (view.plan);
    this.queue = new Queue(view.own.user, view.sheet.id);
    /** With the waiting entries, as are `deals` and `isProvisional`. */
    this.sheet = view.sheet;
    this.deals = this.plan.deals;
    this.isProvisional = false;
    this.waiting = this.queue.entries;
    /** @type {ConflictFrame | null} Nothing is sent until the writer has settled it. */
    this.conflict = null;
    /** How many views have brought what somebody else wrote. */
    this.news = 0;
    this.isSending = false;
    /** @type {(receipt: Receipt) => void} */
    this.onReceipt = () => {};
  }

  /** The current deal in the plan. */
  get deal() {
    return this.deals.find(({ line }) => line === this.sheet.current?.line);
  }

  /** Whether entries for later deals wait until the current one has been filled in. */
  get hasGap() {
    return !this.conflict && this.queue.ready(this.openLine).length < this.waiting.length;
  }

  /** @param {SheetView} view */
  take({ sheet, own, plan }) {
    const arrived = this.waiting.filter(({ id }) => own.received.includes(id));
    if (sheet.version - this.known.version > arrived.length) this.news += 1;
    Object.assign(this, { known: sheet, own, plan: plan ?? this.plan });
    this.queue.remove(own.received);
    this.refresh();
  }

  /**
   * Figures for the current deal or a played one, as one entry.
   * @param {number} line
   * @param {Figure[]} figures
   * @param {boolean} insist On a bid that breaks a rule.
   */
  write(line, figures, insist = false) {
    const { played, current, columns } = this.sheet;
    const seen = [...played, current].find((deal) => deal?.line === line)?.figures;
    const named = figures.map(({ step, seat, value }) => ({
      step,
      column: columns[seat].column,
      value,
      saw: seen?.[step]?.[seat] ?? null,
    }));
    this.enter({ type: "write", line, figures: named, insist });
  }

  /** @param {QueuedEntry["action"]} action */
  enter(action) {
    if (connection.isOffline && NEED_CONNECTION.includes(action.type)) return refuse(word("no-connection"));
    this.queue.add(action, this.known.version, this.openLine);
    this.refresh();
  }

  get canUndo() {
    return this.own.may_write && !this.conflict && Boolean(this.lastWaiting ?? this.lastKnown);
  }

  undo() {
    const { lastWaiting, lastKnown } = this;
    if (lastWaiting?.fate === "sent") this.enter({ type: "undo", entry: lastWaiting.id });
    else if (lastWaiting) {
      this.queue.remove([lastWaiting.id]);
      this.refresh();
    } else if (lastKnown?.line === null && connection.isOffline) refuse(word("no-connection"));
    else if (lastKnown) {
      const isInSight = lastKnown.line === this.sheet.current?.line;
      this.enter({ type: "undo", entry: lastKnown.entry });
      if (!isInSight) toast(`${word("pad-undone")}: ${lastKnown.text}`);
    }
  }

  /**
   * @param {number} line
   * @param {string} [step] With none, any figure of the deal.
   * @param {number} [seat]
   */
  isUnsent(line, step, seat = 0) {
    const { column } = this.sheet.columns[seat];
    return this.waiting.some(
      ({ action }) =>
        action.type === "write" &&
        action.line === line &&
        action.figures.some((figure) => !step || (figure.step === step && figure.column === column)),
    );
  }

  /** @param {"mine" | "theirs" | "all-theirs"} choice The last gives up every entry that waits. */
  settle(choice) {
    if (!this.conflict) return;
    if (choice === "all-theirs") this.queue.entries = [];
    else this.queue.settle(this.conflict, choice === "mine" ? this.conflict.retry : []);
    this.conflict = null;
    this.refresh();
  }

  refresh() {
    this.waiting = this.queue.entries;
    if (!this.waiting.some(({ id }) => this.conflict?.ids.includes(id))) this.conflict = null;
    // Until a conflict is settled, the screen shows the sheet as everyone else has it.
    Object.assign(this, project(this.known, this.plan, this.conflict ? [] : inForce(this.waiting)));
    confirmClosing(this.waiting.length > 0);
    this.send();
    page.draw();
  }

  /** @private */
  get openLine() {
    return this.sheet.current?.line ?? Infinity;
  }

  /** @private */
  get lastWaiting() {
    return inForce(this.queue.ready(this.openLine))
      .filter(({ action }) => action.type !== "undo")
      .pop();
  }

  /** @private */
  get lastKnown() {
    const undone = this.waiting.flatMap(({ action }) => (action.type === "undo" ? action.entry : []));
    return this.known.undoable.find(({ entry, id }) => !undone.includes(entry) && !undone.includes(id ?? ""));
  }

  /**
   * One request at a time. A view follows each new socket, and starts this again.
   * @private
   */
  async send() {
    if (this.isSending || this.conflict || connection.isOffline || this.subscription.endedWith !== null)
      return;
    const entries = this.queue.takeBatch(this.openLine);
    if (!entries.length) return;
    this.isSending = true;
    const request = { type: "entries", device: this.queue.device, entries };
    /** @type {Receipt | Error} */
    const answer = await this.subscription.ask(request, { waits: true }).catch((refusal) => refusal);
    if (!(answer instanceof Error)) this.file(answer);
    else if (this.subscription.endedWith === null) refuse(answer.message);
    await new Promise((resolve) => setTimeout(resolve, answer instanceof Error ? RETRY_MS : PAUSE_MS));
    this.isSending = false;
    this.refresh();
  }

  /**
   * @private
   * @param {Receipt} receipt
   */
  file(receipt) {
    const { done, notes, conflict } = receipt;
    this.queue.remove(done);
    if (conflict) {
      this.queue.takeBack(conflict);
      const { current } = project(this.known, this.plan, inForce(this.queue.entries)).sheet;
      const ready = this.queue.ready(current?.line ?? Infinity);
      // One that only waits for a gap to be filled needs no question.
      if (conflict.kind !== "refused" || ready.some(({ id }) => conflict.ids.includes(id)))
        this.conflict = conflict;
    }
    this.refresh();
    if (notes.length) toast(notes.join("\n"));
    this.onReceipt(receipt);
  }
}
