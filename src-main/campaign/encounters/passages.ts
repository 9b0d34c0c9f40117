import type { Id } from '#shared/fields.ts';
import type { Aftermath, FightRules } from '#main/rules/encounter/fight-rules.ts';
import type { Fight, Figure } from '#main/rules/encounter/fight.ts';
import { readOrigin, type Origin } from './origin.ts';

/** How a figure left the fight, and how it came in. One who only stepped out of a vehicle has no `entered`. */
export interface Passage {
  figure: Figure;
  left: Aftermath;
  entered: Aftermath | undefined;
}

export interface Cause {
  reason: string;
  sessionId: Id | null;
}

/** By character or by vehicle, in order. Whoever was taken out and added again has a passage for each time. */
export function passagesBy(rules: FightRules, fight: Fight, record: keyof Origin): Map<Id, Passage[]> {
  const passages = new Map<Id, Passage[]>();
  for (const figure of fight.figures) {
    const id = readOrigin(figure.origin)[record];
    if (id === null) continue;
    const passage = { figure, left: rules.aftermath(fight, figure), entered: figure.profile.entered };
    passages.set(id, [...(passages.get(id) ?? []), passage]);
  }
  return passages;
}

/** Steps down a track. What only the fight or only the sheet has changed stands; where both have, the worse does. */
export function merged(entered: number | undefined, left: number, onSheet: number): number {
  if (left === entered) return onSheet;
  return onSheet === entered ? left : Math.max(left, onSheet);
}
