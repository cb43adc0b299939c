// A puzzle's answer: the verdict, the two moves on the table, and why one beats the other.

import { h } from "../shell/dom.js";
import { mainButton } from "../shell/forms.js";
import { listScreen, paddedPanel, panel, row, section } from "../shell/lists.js";
import { page, request, word } from "../shell/page.js";
import { back, openScreen, skipOnBack } from "../shell/router.js";
import { bar } from "./bars.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {AnswerView, PictureView, PuzzleView, WordedAnswer} from "./frames.js" */

const SIGNS = { right: ["solved", "✓"], wrong: ["missed", "✕"], shown: ["due", "!"] };

export class Answer {
  /** @param {Subscription} subscription */
  constructor(subscription) {
    this.subscription = subscription;
    /** @type {PictureView | null | undefined} */
    this.picture = null;
    this.isSharing = false;
    request(subscription, { type: "picture" }, { waits: true }).then((picture) => {
      this.picture = picture;
      page.draw();
    });
  }

  /**
   * @param {PuzzleView} view
   * @param {AnswerView} answer
   */
  draw({ game, deal }, { words, replay, may_share, is_shared, next, due }) {
    const [status, sign] = SIGNS[words.outcome];
    return listScreen(
      {
        title: `${word("deal")} ${deal}`,
        about: game,
        band: h(
          "p.coach-verdict",
          { role: "status" },
          h("span.coach-sign", { class: { [status]: true }, "aria-hidden": "true" }, sign),
          h("span", {}, h("b", {}, words.verdict), h("small", {}, words.returns)),
        ),
        foot:
          next === null
            ? mainButton(word("puzzle-done"), back, { key: "done" })
            : mainButton(`${word("puzzle-next")} · ${due}`, () => goOn(next), { key: "next" }),
      },
      paddedPanel(
        h(
          "dl.review-moves",
          {},
          words.moves.map(({ kind, label, move }) => [
            h("dt", {}, label),
            h("dd", { class: { [kind]: true } }, move),
          ]),
        ),
      ),
      section(
        word("puzzle-why"),
        paddedPanel(h("p.coach-reasons", {}, words.reasons.join(" ")), odds(words)),
      ),
      this.picture && h("img.coach-picture", { src: this.picture.address, alt: this.picture.description }),
      panel(
        row({ lead: "look-back", title: word("replay"), onclick: () => openScreen("replay", replay) }),
        may_share &&
          row({
            key: "share",
            class: { share: true },
            lead: "link",
            title: word(is_shared ? "review-shared" : "review-share"),
            "aria-busy": this.isSharing && "true",
            onclick: is_shared ? undefined : () => this.share(),
          }),
      ),
    );
  }

  async share() {
    if (this.isSharing) return;
    this.isSharing = true;
    page.draw();
    await request(this.subscription, { type: "share" });
    this.isSharing = false;
    page.draw();
  }
}

/** @param {number} puzzle */
async function goOn(puzzle) {
  await openScreen("puzzle", String(puzzle));
  skipOnBack("puzzle");
}

/** @param {WordedAnswer} words */
function odds({ moves, odds }) {
  const label = (/** @type {string} */ kind) => moves.find((move) => move.kind === kind)?.label ?? "";
  return odds.map(({ name, good, bad }) =>
    h(
      ".coach-bars",
      { role: "group", "aria-label": name },
      h("b", { "aria-hidden": "true" }, name),
      bar(label("good"), good / 100, `${good}%`, "good"),
      bar(label("bad"), bad / 100, `${bad}%`, "bad"),
    ),
  );
}
