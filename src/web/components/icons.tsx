import type { VNode } from 'preact';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

const PATHS = {
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5M18.5 7a7.5 7.5 0 0 1 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  moon: 'M19.5 14.5a8 8 0 1 1-10-10 7 7 0 0 0 10 10z',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6l1.4 1.4m0-13.4l-1.4 1.4M6.7 17.3l-1.4 1.4',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  restart: 'M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5',
  options: 'M4 8h8m4 0h4M4 16h4m4 0h8M14 5.5v5M10 13.5v5',
  leave: 'M13 4H5v16h8M10 12h10m-3.5-3.5L20 12l-3.5 3.5',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  flip: 'M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14m-3.5-3.5L16 19l3.5-3.5',
  menu: 'M5 7h14M5 12h14M5 17h14',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  'question-mark': 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.3c-.7.4-1.1.9-1.1 1.7M12 16.6v.1',
  games: 'M5 5h5.5v5.5H5zM13.5 5H19v5.5h-5.5zM5 13.5h5.5V19H5zM13.5 13.5H19V19h-5.5z',
  people: 'M12 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5.5 19.5a6.5 5 0 0 1 13 0',
  exchange: 'M5 8h14M15.5 4.5L19 8l-3.5 3.5M19 16H5m3.5-3.5L5 16l3.5 3.5',
  pause: 'M9 6v12M15 6v12',
  hint: 'M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4',
  link: 'M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1',
  draw: 'M6 9.5h12M6 14.5h12',
  resign: 'M6 20V5h12l-3 4 3 4H6',
  import: 'M12 4v10m-4-4l4 4 4-4M5 15v4h14v-4',
  export: 'M12 14V4M8 8l4-4 4 4M5 15v4h14v-4',
  branch: 'M7 4v16M7 15c0-4 10-2 10-7M17 4.5a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5z',
  graph: 'M4 5v14h16M7.5 14l3.5-4 3 3 5-6',
  comment: 'M5 5.5h14V16h-8l-4 3.5V16H5zM8.5 9h7M8.5 12.5h4.5',
  arrow: 'M5.5 18.5l13-13M10 5.5h8.5V14',
  pencil: 'M5 19l1-4L16 5l3 3L9 18zM14 7l3 3',
  done: 'M5 12.5l4.5 4.5L19 7.5',
  delete: 'M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7M10.5 11v5m3-5v5',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
