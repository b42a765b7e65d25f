// A few quiet sounds, made on the spot so that there is nothing to download.
import { prefs } from "../../prefs.ts";

/** Each tune is its notes, in hertz. */
const TUNES = {
  card: [190],
  turn: [523, 659],
  taken: [392, 330],
  knock: [130, 130],
  won: [523, 659, 784, 1047],
  lost: [392, 349, 294],
  hurry: [880, 880, 880],
  chat: [740],
};
const NOTE_SECONDS = 0.11;
const VOLUME = 0.06;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the player has touched the page, and Safari only if it is started by that touch. */
export function wakeSound(): AudioContext | undefined {
  if (!prefs.sound.peek() || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

export function playSound(tune: keyof typeof TUNES): void {
  const context = wakeSound();
  if (!context) return;
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + (frequency < 200 ? 0.09 : 0.4);
    const note = new OscillatorNode(context, { frequency, type: frequency < 200 ? "triangle" : "sine" });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008)
      .exponentialRampToValueAtTime(0.0001, end);
    note.connect(envelope).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
}
