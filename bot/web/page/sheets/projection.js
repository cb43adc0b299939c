// The sheet as it will stand once the waiting entries have arrived. Points are looked up in the plan's
// tables and added. What only the rules can tell, such as a premia or a board's worth, waits for the bot.

/** @import {CurrentDeal, Plan, PlannedDeal, PlayedDeal, QueuedEntry, SharedSheet} from "./frames.js" */

/**
 * @typedef {PlayedDeal["figures"]} Figures A deal's, by step and seat.
 *
 * @typedef {object} Projection
 * @property {SharedSheet} sheet
 * @property {PlannedDeal[]} deals
 * @property {boolean} isProvisional Whether the totals may lack something that only the bot can count.
 *
 * @typedef {object} Draft
 * @property {SharedSheet} sheet
 * @property {PlannedDeal[]} deals
 * @property {Map<number, Figures>} written By line.
 */

/** @param {(number | string | null)[]} figures */
export const sum = (figures = []) =>
  figures.reduce((/** @type {number} */ all, each) => all + Number(each), 0);

/**
 * The seats with no figure, in the order of speaking.
 * @param {PlannedDeal} deal
 * @param {Figures} figures
 * @param {string} step
 */
export const missing = (deal, figures, step) =>
  deal.order.filter((seat) => (figures[step]?.[seat] ?? null) === null);

/**
 * @param {Plan} plan
 * @param {PlannedDeal} deal
 * @param {Figures} figures
 * @param {number} seat
 */
export function pointsOf(plan, deal, figures, seat) {
  const table = (deal.flag && figures[deal.flag]?.[seat] ? deal.flagged_table : null) ?? deal.table;
  if (table === null) return Number(figures.points?.[seat] ?? 0);
  return plan.tables[table][Number(figures.bids?.[seat] ?? 0)]?.[Number(figures.taken[seat])] ?? 0;
}

/**
 * @param {SharedSheet} known
 * @param {Plan} plan
 * @param {QueuedEntry[]} entries
 * @returns {Projection}
 */
export function project(known, plan, entries) {
  if (!entries.length || known.status === "setup")
    return { sheet: known, deals: plan.deals, isProvisional: false };
  const begun = [...known.played, ...(known.current ? [known.current] : [])];
  /** @type {Draft} */
  const draft = {
    sheet: JSON.parse(JSON.stringify(known)),
    deals: [...plan.deals],
    written: new Map(begun.map(({ line, figures }) => [line, figures])),
  };
  for (const { action } of entries) apply(draft, plan, action);

  const { sheet, deals, written } = draft;
  const open = firstOpen(draft);
  const knownRows = new Map(known.played.map((row) => [row.figures, row]));
  const rowOf = (/** @type {PlannedDeal} */ deal) => {
    const figures = written.get(deal.line) ?? {};
    const points = sheet.columns.map((_, seat) => pointsOf(plan, deal, figures, seat));
    return knownRows.get(figures) ?? { line: deal.line, figures, points, marks: points.map(() => []) };
  };
  sheet.played = deals.slice(0, open ? deals.indexOf(open) : undefined).map(rowOf);
  sheet.current = open ? currentOf(open, written.get(open.line) ?? {}, known.current) : null;
  if (open) Object.assign(sheet, { status: "open", result: null });
  sheet.extras = sheet.extras.filter(({ fine, after }) => fine !== null || after <= sheet.played.length);
  sheet.pulkas = sheet.pulkas.filter(({ after }) => after <= sheet.played.length);

  const fresh = deals.filter((_, at) => at < sheet.played.length && sheet.played[at] !== known.played[at]);
  recount(sheet, known);
  if (fresh.length || sheet.played.length !== known.played.length) dropForecasts(draft, fresh);
  const hasPulkas = deals.some(({ ends_pulka }) => ends_pulka); // and so premias and counted hishts
  const isProvisional = fresh.some(({ line }) => hasPulkas || written.get(line)?.boards);
  return { sheet, deals, isProvisional };
}

/**
 * @param {Draft} draft
 * @param {Plan} plan
 * @param {QueuedEntry["action"]} action
 */
function apply(draft, plan, action) {
  const { sheet, deals, written } = draft;
  const seatOf = (/** @type {number} */ column) => sheet.columns.findIndex((each) => each.column === column);
  const at = deals.findIndex(({ line }) => "line" in action && line === action.line);
  if (action.type === "write" && at >= 0) {
    const figures = { ...written.get(action.line) };
    for (const { step, column, value } of action.figures) {
      const rival = { points: "boards", boards: "points" }[step];
      if (rival && value !== null) delete figures[rival];
      figures[step] = sheet.columns.map((_, seat) =>
        seat === seatOf(column) ? value : (figures[step]?.[seat] ?? null),
      );
    }
    written.set(action.line, figures);
    const last = deals[at];
    // A fantasy that was ticked or won may add a deal, which only the bot can tell.
    if (plan.may_run_on && at === deals.length - 1 && last.flag && sum(figures[last.flag]))
      deals.push({ ...last, line: last.line + 1, number: last.number + 1 });
  } else if (action.type === "undo") {
    const undone = sheet.undoable.find(({ entry, id }) => action.entry === entry || action.entry === id);
    if (undone?.before && undone.line !== null) written.set(undone.line, undone.before);
  } else if (action.type === "skip" && at >= 0) {
    draft.deals = deals.flatMap((deal, index) =>
      index < at ? deal : index > at ? { ...deal, number: deal.number - 1 } : [],
    );
  } else if (action.type === "dealer" && at >= 0) {
    const seats = sheet.columns.length;
    const shift = seatOf(action.column) - deals[at].dealer + seats;
    const turned = (/** @type {number} */ seat) => (seat + shift) % seats;
    draft.deals = deals.map((deal, index) =>
      index < at ? deal : { ...deal, dealer: turned(deal.dealer), order: deal.order.map(turned) },
    );
  } else if (action.type === "fine") {
    const open = firstOpen(draft);
    const after = open ? deals.indexOf(open) : deals.length;
    sheet.extras.push({
      after,
      seat: seatOf(action.column),
      points: action.points,
      label: "",
      note: action.note,
      fine: null,
    });
  } else if (action.type === "change_fine") {
    const changed = { points: action.points, note: action.note };
    sheet.extras = sheet.extras.flatMap((each) =>
      each.fine !== action.key ? each : action.points ? { ...each, ...changed } : [],
    );
  } else if (action.type === "rename") sheet.columns[seatOf(action.column)].name = action.name;
}

/** @param {Draft} draft */
function firstOpen({ deals, written }) {
  return deals.find((deal) => {
    const figures = written.get(deal.line) ?? {};
    return stepsOf(deal, figures).some((step) => missing(deal, figures, step).length);
  });
}

/**
 * Chinese poker is written either as points or as boards.
 * @param {PlannedDeal} deal
 * @param {Figures} figures
 */
function stepsOf(deal, figures) {
  const begun = ["points", "boards"].find((step) => figures[step]?.some((each) => each !== null));
  return begun ? [begun] : deal.steps;
}

/**
 * @param {PlannedDeal} deal
 * @param {Figures} figures
 * @param {CurrentDeal | null} known
 * @returns {CurrentDeal}
 */
function currentOf(deal, figures, known) {
  if (known?.figures === figures) return known;
  const [step] = stepsOf(deal, figures).filter((each) => missing(deal, figures, each).length);
  const bids = deal.steps.includes("bids") ? sum(figures.bids) : null;
  return {
    line: deal.line,
    figures,
    step,
    asked: missing(deal, figures, step)[0],
    barred: {},
    forced: {},
    bid_sum: bids,
    balance: bids === null ? null : bids - Number(deal.cards),
    fantasy: known?.line === deal.line ? known.fantasy : [],
  };
}

/**
 * @param {SharedSheet} sheet Its totals and places are brought into line with its rows.
 * @param {SharedSheet} known
 */
function recount(sheet, known) {
  /** @type {(of: SharedSheet, seat: number, rows: number) => number} */
  const counted = (of, seat, rows) =>
    sum(of.played.slice(0, rows).map(({ points }) => points[seat])) +
    sum(of.extras.filter((each) => each.seat === seat && each.after <= rows).map(({ points }) => points));
  const { columns } = sheet;
  /** @type {(seat: number, rows: number) => number} */
  const totalAfter = (seat, rows) =>
    known.columns[seat].total - counted(known, seat, Infinity) + counted(sheet, seat, rows);

  sheet.running = [0, ...sheet.played].map((_, rows) => columns.map((_, seat) => totalAfter(seat, rows)));
  for (const [seat, column] of columns.entries()) column.total = totalAfter(seat, Infinity);

  const sides = sheet.sides.length
    ? sheet.sides
    : columns.map((_, seat) => ({ seats: [seat], total: 0, place: 0 }));
  for (const side of sides) side.total = sum(side.seats.map((seat) => columns[seat].total));
  const staying = sides.filter(({ seats }) => seats.some((seat) => !columns[seat].has_left));
  const lead = Math.max(...staying.map(({ total }) => total));
  for (const side of staying) side.place = 1 + staying.filter(({ total }) => total > side.total).length;
  for (const { seats, total, place } of sides)
    for (const column of seats.map((seat) => columns[seat])) {
      column.behind = Math.max(0, lead - total);
      if (!column.has_left) column.place = place;
    }
}

/**
 * What the bot said of the game's end and of the premia does not allow for deals that it has not seen.
 * @param {Draft} draft
 * @param {PlannedDeal[]} fresh
 */
function dropForecasts({ sheet, written }, fresh) {
  for (const [seat, column] of sheet.columns.entries()) {
    const staysOnCourse = fresh.every(({ line, ends_pulka }) => {
      const { bids, taken } = written.get(line) ?? {};
      return !ends_pulka && bids?.[seat] === taken?.[seat];
    });
    Object.assign(column, { outlook: "", needs: null, is_on_course: column.is_on_course && staysOnCourse });
  }
}
