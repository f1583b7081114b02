// Every sound is a few notes from an oscillator. Nothing is made until the player asks for sound.
import { chiefEvent } from '../../../../lib/expedition/state.js';
import type { GameEvent, GameState } from '../../../../lib/expedition/types.js';
import { records } from '../storage.js';

/** Its notes are semitones from the A below middle C, and each lasts `beat` seconds. */
type Tune = [wave: OscillatorType, volume: number, beat: number, notes: number[]];

// A phone's speaker gives little below 400 Hz, so only a sawtooth, with its overtones, goes far under.
const tunes: Record<GameEvent['kind'] | GameState['status'], Tune> = {
  playing: ['triangle', 0.05, 0.03, [5]],
  key: ['triangle', 0.2, 0.08, [19, 26]],
  oil: ['sine', 0.25, 0.05, [3, 7, 12]],
  gold: ['square', 0.05, 0.06, [22, 27]],
  gem: ['sine', 0.2, 0.06, [22, 27, 31, 34]],
  secret: ['triangle', 0.22, 0.1, [7, 6, 3, 11]],
  woke: ['sawtooth', 0.12, 0.07, [-14, -9, -14, -9]],
  caught: ['sawtooth', 0.15, 0.1, [6, 0, -6]],
  stairs: ['triangle', 0.22, 0.09, [12, 7, 3, 0]],
  out: ['triangle', 0.25, 0.13, [3, 7, 10, 15, 19, 22, 27]],
  dark: ['sine', 0.22, 0.28, [15, 14, 10, 3]],
};

let audio: AudioContext | undefined;

export const isSoundOn = (): boolean => records.get('option', 'sound')?.isOn ?? false;

function play([type, volume, beat, notes]: Tune): void {
  if (!isSoundOn()) return;
  audio ??= new AudioContext();
  if (audio.state === 'suspended') audio.resume();
  for (const [i, note] of notes.entries()) {
    const start = audio.currentTime + i * beat;
    const end = start + 2.5 * beat;
    const oscillator = new OscillatorNode(audio, { type, frequency: 220 * 2 ** (note / 12) });
    const fader = new GainNode(audio, { gain: 0 });
    // A note that started or stopped at once would click.
    fader.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(fader).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

export function toggleSound(): void {
  records.set('option', 'sound', { isOn: !isSoundOn() });
  play(tunes.key);
}

/** A move in which nothing happens is a footstep. */
export const soundMove = (state: GameState): void =>
  play(tunes[state.status === 'playing' ? (chiefEvent(state)?.kind ?? 'playing') : state.status]);
