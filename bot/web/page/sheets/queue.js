// A writer's entries that the bot has not confirmed, oldest first. Storage has the only copy, since two
// windows may be open on one sheet.

import { keep, outlivesReload, randomId, recall } from "./storage.js";

/** @import {ConflictFrame, QueuedEntry} from "./frames.js" */

/**
 * One that was sent may have arrived. One that was returned stood at or behind a conflict, and has not.
 * @typedef {QueuedEntry & {fate?: "sent" | "returned"}} Waiting
 */

const MOST_AT_ONCE = 50;
const MOST_BYTES = 7000;

/** @param {QueuedEntry} entry */
const lineOf = ({ action }) => ("line" in action ? action.line : -1);

/** @param {Waiting} entry */
const bare = ({ id, since, action }) => ({ id, since, action });

export class Queue {
  /**
   * @param {number} user
   * @param {number} sheet
   */
  constructor(user, sheet) {
    this.name = `queue-${user}-${sheet}`;
    this.device = recall("device") ?? randomId();
    keep("device", this.device);
  }

  /** @returns {Waiting[]} */
  get entries() {
    return recall(this.name) ?? [];
  }

  set entries(entries) {
    keep(this.name, entries.length ? entries : null);
  }

  get outlivesReload() {
    return outlivesReload(this.name);
  }

  /**
   * A conflict can leave a gap in a deal. Entries for later deals are then held back until it is filled.
   * @param {number} line Of the first deal that is not complete.
   */
  ready(line) {
    const { entries } = this;
    const held = entries.findIndex((entry) => lineOf(entry) > line && entry.fate === "returned");
    return held < 0 ? entries : entries.slice(0, held);
  }

  /**
   * @param {QueuedEntry["action"]} action
   * @param {number} since
   * @param {number} line As for `ready`.
   */
  add(action, since, line) {
    const ready = this.ready(line);
    this.entries = [...ready, { id: randomId(), since, action }, ...this.entries.slice(ready.length)];
  }

  /** @param {string[]} ids */
  remove(ids) {
    this.entries = this.entries.filter(({ id }) => !ids.includes(id));
  }

  /**
   * The next to send: as many as a frame holds, and whole deals if it can, since the bot asks about a
   * deal's figures together.
   * @param {number} line As for `ready`.
   */
  takeBatch(line) {
    const ready = this.ready(line).map(bare);
    let bytes = 0;
    let batch = ready.slice(0, MOST_AT_ONCE).filter((entry) => {
      bytes += new Blob([JSON.stringify(entry)]).size + 1;
      return bytes <= MOST_BYTES;
    });
    const cutLine = ready.length > batch.length && lineOf(ready[batch.length]);
    const cutDealStart = batch.findIndex((entry) => lineOf(entry) === cutLine);
    if (cutDealStart > 0) batch = batch.slice(0, cutDealStart);
    this.entries = this.entries.map((entry, at) => (at < batch.length ? { ...entry, fate: "sent" } : entry));
    return batch;
  }

  /** @param {ConflictFrame} conflict The bot has taken nothing from there on. */
  takeBack({ ids }) {
    const { entries } = this;
    // Another window may have settled it already.
    if (ids.includes(entries[0]?.id))
      this.entries = inForce(entries).map((entry) => ({ ...entry, fate: "returned" }));
  }

  /**
   * @param {ConflictFrame} conflict
   * @param {QueuedEntry[]} instead Of the entries that it is about.
   */
  settle({ ids, kind, version }, instead) {
    const asked = this.entries.find(({ id }) => ids.includes(id));
    if (!asked) return;
    // An undo or a skip is asked about once for all the figures that wait. Nothing else has been shown.
    const isShown = kind === "moved" && asked.action.type === "write";
    const later = this.entries
      .filter(({ id }) => !ids.includes(id))
      .map((entry) => (isShown && entry.action.type === "write" ? { ...entry, since: version } : entry));
    this.entries = [...instead, ...later];
  }
}

/**
 * Without those that a later one undoes, and without those undos.
 * @param {Waiting[]} entries
 */
export function inForce(entries) {
  const ids = new Set(entries.map(({ id }) => id));
  const undone = new Set(entries.flatMap(({ action }) => (action.type === "undo" ? action.entry : [])));
  return entries.filter(
    ({ id, action }) => !undone.has(id) && !(action.type === "undo" && ids.has(`${action.entry}`)),
  );
}
