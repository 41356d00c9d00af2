// Plays the game's sounds. src/app/platform/speaker/web.rs is the other side.

/** A running context keeps the audio device busy even in silence. Longer than any sound. */
const REST_AFTER_MILLIS = 15_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let restTimer;

/** Sound is a nicety: a device or a decoder that fails leaves the game silent, and no worse. */
function staySilent() {}

/** @param {AudioContext} context */
function wake(context) {
  context.resume().catch(staySilent);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context.suspend().catch(staySilent), REST_AFTER_MILLIS);
}

/** A browser warns about a context made before a gesture, and Safari starts one only during it. */
export function allowSoundOnGesture() {
  const onGesture = () => {
    if (!globalThis.AudioContext || navigator.userActivation?.isActive === false) return;
    context ??= new AudioContext();
    wake(context);
  };
  for (const type of ["mousedown", "touchend", "keydown"]) addEventListener(type, onGesture, { capture: true });
}

/**
 * @param {Uint8Array} wav a view of the game's memory, good only during this call
 * @param {number} gain from 0 to 1
 */
export function playSound(wav, gain) {
  const output = context;
  if (!output) return;
  wake(output);
  output
    .decodeAudioData(wav.slice().buffer)
    .then((buffer) => {
      const source = new AudioBufferSourceNode(output, { buffer });
      source.connect(new GainNode(output, { gain })).connect(output.destination);
      source.start();
    })
    .catch(staySilent);
}
