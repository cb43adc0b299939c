// The font of the chat's pictures. A browser fetches only the files whose letters are on the screen, and
// shows the phone's own font until they have come. docs/typeface.py cuts them by this table.

import { fileAddress } from "./connection.js";

const SCRIPTS = {
  latin: "U+20-7E, U+A0-BB, U+D7, U+E8-E9, U+2BC, U+2013-2026, U+2039-203A, U+2116, U+2190-2193, U+2212",
  accents: "U+C0-D6, U+D8-E7, U+EA-17F, U+218-21B",
  cyrillic: "U+400-45F, U+490-491",
  georgian: "U+10D0-10FF",
};
const WEIGHTS = { regular: "400", bold: "700" };

export function addTypeface() {
  for (const [script, unicodeRange] of Object.entries(SCRIPTS)) {
    for (const [name, weight] of Object.entries(WEIGHTS)) {
      const file = fileAddress(`typeface/${script}-${name}.woff2`);
      document.fonts.add(
        new FontFace("Kozyr Sans", `url("${file}")`, { weight, unicodeRange, display: "swap" }),
      );
    }
  }
}
