/** From the weakest to the strongest. */
export const LEVELS = ['easy', 'medium', 'hard', 'max'] as const;

/** How well the computer plays. */
export type Level = (typeof LEVELS)[number];

export function isLevel(text: string | undefined): text is Level {
  return LEVELS.some((level) => level === text);
}

/** How well a level plays. Below `max` it is set by work and not by time, so it is the same on every machine. */
export interface Strength {
  /** For alpha-beta: the nodes after which it goes no deeper. */
  readonly effort: number;
  /** For alpha-beta: how far off its scores are. */
  readonly blur: number;
  /** For tree search. */
  readonly playouts: number;
}

export const STRENGTHS: Readonly<Record<Level, Strength>> = {
  easy: { effort: 0, blur: 0, playouts: 8 },
  medium: { effort: 120, blur: 70, playouts: 200 },
  hard: { effort: 6000, blur: 14, playouts: 5000 },
  max: { effort: Infinity, blur: 0, playouts: Infinity },
};
