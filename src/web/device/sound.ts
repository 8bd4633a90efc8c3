import { sound } from './preferences.ts';

/** Each sound is a few notes, in hertz. */
const SOUNDS = {
  place: [330],
  hit: [150, 110],
  gain: [440, 587],
  refuse: [165],
  warning: [880, 660, 880],
  end: [392, 494, 587, 784],
} as const;

export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.07;
const NOTE_GAP = 0.09;
const NOTE_LENGTH = 0.2;

let audio: AudioContext | undefined;

export function playSound(name: SoundName): void {
  // Browsers refuse audio until the user has interacted with the page.
  const hasInteracted = navigator.userActivation?.hasBeenActive ?? true;
  if (sound.current.value === 'off' || !hasInteracted || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  for (const [index, frequency] of SOUNDS[name].entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH);
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH);
  }
}
