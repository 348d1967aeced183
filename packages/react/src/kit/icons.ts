export const HELP =
  'M12 3a9 9 0 100 18 9 9 0 000-18M9.4 9.6a2.6 2.6 0 114 2.2c-.9.5-1.4 1-1.4 1.8m0 3v.1';
export const SETTINGS =
  'M4 8h9m4 0h3M4 16h3m4 0h9M15 6a2 2 0 100 4 2 2 0 000-4M9 14a2 2 0 100 4 2 2 0 000-4';
export const HINT = 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zm.5 3.5h4';
export const UNDO = 'M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-5';
export const REDO = 'M16 5l4 4-4 4m4-4H9a5 5 0 000 10h5';
export const RESTART = 'M5 4v5h5M5 9a7.6 7.6 0 11-.3 5';
