export const SIDE_NAMES = ['White', 'Black'] as const;
export const COLORS = ['white', 'black'] as const;
