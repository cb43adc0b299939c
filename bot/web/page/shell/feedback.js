// What happens at the table, for the ear and the hand. The sounds are synthesised, so none is downloaded.

import { haptic } from "./telegram.js";

const SETTING = "kozyr-sound";
const VOLUME = 0.06;

/** Each has its notes in hertz, none for the snap of a card, and a haptic. */
const EFFECTS = /** @type {const} */ ({
  picked: { notes: [], haptic: "select" },
  moved: { notes: [], haptic: "light" },
  card: { notes: [], haptic: null },
  turn: { notes: [587, 784], haptic: "medium" },
  taken: { notes: [523, 659], haptic: "light" },
  counted: { notes: [698], haptic: null },
  hurry: { notes: [880], haptic: "warning" },
  refused: { notes: [196], haptic: "error" },
  over: { notes: [523, 659, 784, 1047], haptic: "success" },
});

/** @type {AudioContext | null} */
let audio = null;
export let hasSound = true;
try {
  hasSound = localStorage.getItem(SETTING) !== "off";
} catch {
  // A framed page may be denied storage.
}

export function switchSound() {
  hasSound = !hasSound;
  wakeSound();
  feel("turn");
  try {
    localStorage.setItem(SETTING, hasSound ? "on" : "off");
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** A browser lets sound begin only within a gesture. */
export function wakeSound() {
  if (!hasSound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof EFFECTS} name */
export function feel(name) {
  const effect = EFFECTS[name];
  if (document.hidden) return;
  if (effect.haptic) haptic(effect.haptic);
  if (!hasSound || audio?.state !== "running") return;
  if (!effect.notes.length) snap(audio);
  for (const [index, pitch] of effect.notes.entries()) chime(audio, pitch, index * 0.09);
}

/**
 * @param {AudioContext} context
 * @param {number} pitch
 * @param {number} delay
 */
function chime(context, pitch, delay) {
  const note = new OscillatorNode(context, { frequency: pitch });
  sound(context, note, note, context.currentTime + delay, 0.3);
}

/** @param {AudioContext} context */
function snap(context) {
  const buffer = context.createBuffer(1, 4096, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 4 - 2));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 1900 });
  sound(context, noise, noise.connect(filter), context.currentTime, 0.08);
}

/**
 * @param {AudioContext} context
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} start
 * @param {number} seconds
 */
function sound(context, source, output, start, seconds) {
  const fade = new GainNode(context, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(VOLUME, start + 0.006);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}
