/** Each band reaches this multiple of a weapon's effective range, or of an explosive's blast. */
export const BANDS = [
  { name: 'Short', reach: 0.5, difficulty: 10, blastDodge: 20 },
  { name: 'Medium', reach: 1, difficulty: 15, blastDodge: 15 },
  { name: 'Long', reach: 2, difficulty: 20, blastDodge: 10 },
  { name: 'Max', reach: 4, difficulty: 30, blastDodge: 5 },
] as const;

export const METRES_PER_DIE = 10;
