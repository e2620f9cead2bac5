// Quiet sounds, made on the spot.

import { recall, remember } from "../shell/storage.js";

/** Each tone: its pitch at the start and end in hertz, and its start and length in seconds. */
const TUNES = {
  flip: [[900, 180, 0, 0.05]],
  take: [
    [523, 523, 0, 0.14],
    [784, 784, 0.08, 0.22],
  ],
  war: [
    [150, 60, 0, 0.2],
    [150, 60, 0.18, 0.2],
    [294, 294, 0.36, 0.5],
    [196, 196, 0.36, 0.5],
  ],
  win: [
    [523, 523, 0, 0.2],
    [659, 659, 0.14, 0.2],
    [784, 784, 0.28, 0.2],
    [1047, 1047, 0.42, 0.7],
  ],
};
const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return Boolean(recall("muted", false));
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
}

/** @param {keyof typeof TUNES} name @param {number} [delay] in milliseconds */
export function play(name, delay = 0) {
  // Browsers allow no sound before the first touch.
  if (isMuted() || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") return void audio.resume().catch(() => {});
  for (const [from, to, after, length] of TUNES[name]) {
    const start = audio.currentTime + delay / 1000 + after;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
