// The coach's three screens: a game's review, one's puzzles and charts, and one puzzle.

import { openProgress } from "./progress.js";
import { openPuzzle } from "./puzzle.js";
import { openReview } from "./review.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */

/** @type {Record<string, (subscription: Subscription) => Screen | null>} */
const BY_TOPIC = { review: openReview, puzzles: openProgress, puzzle: openPuzzle };

/** @param {Subscription} subscription */
export const open = (subscription) => BY_TOPIC[subscription.topic](subscription);
