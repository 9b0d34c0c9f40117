import type { Check, Face, Fall, RealDice, Result } from '#shared/dice/roll.ts';
import { dotted } from '#shared/wording.ts';
import { boosted } from './boosts.ts';
import { mechanicOf, type DiceRules } from './dice-rules.ts';
import { withRealDice, type Die } from './die.ts';
import { gradeOf } from './margins.ts';
import type { Handful, Mechanic } from './mechanic.ts';
import { scoreOfTotal } from './real-totals.ts';

/** What a check is rolled against when it does not say. Damage and table dice have no difficulty. */
export function difficultyOf(
  mechanic: Mechanic,
  { difficulty, against }: Pick<Check, 'difficulty' | 'against'>,
): number | null {
  if (against) return null;
  if (difficulty !== undefined) return difficulty;
  return mechanic.scores === 'margin' || mechanic.difficulties.length > 0 ? mechanic.usualDifficulty : null;
}

/** Throws as a mechanic does, and also keeps the faces. */
export function throwShown(mechanic: Mechanic, handful: Handful, die: Die): Fall {
  const faces: Face[] = [];
  const { score, event, dropped } = mechanic.throw(handful, (sides, role) => {
    const value = die(sides, role);
    faces.push({
      value,
      sides,
      role,
      state: mechanic.counts?.(value, handful) === false ? 'idle' : 'counted',
    });
    return value;
  });
  // The best die is dropped first. A second drop is the Wild 1, which is the last face.
  dropped.forEach((value, index) => {
    const matches = faces.filter((face) => face.value === value && face.state === 'counted');
    const face = index === 0 ? matches[0] : matches.at(-1);
    if (face) face.state = 'dropped';
  });
  const sum = faces.reduce((total, face) => total + (face.state === 'dropped' ? 0 : face.value), 0);
  return {
    code: mechanic.format(handful),
    faces,
    pips: mechanic.scores === 'total' && faces.length > 0 ? handful.pips : 0,
    score,
    figure: mechanic.scores === 'margin' ? sum : score,
    event,
  };
}

/** A check's own pool, thrown with seeded or real dice. */
export function fallOf(rules: DiceRules, check: Check, source: Die | RealDice): Fall {
  const mechanic = mechanicOf(rules, check.pool);
  const { handful } = boosted(rules, check);
  if (typeof source === 'function') return throwShown(mechanic, handful, source);
  if (typeof source !== 'number') return withRealDice(source, (die) => throwShown(mechanic, handful, die));
  const score = scoreOfTotal(mechanic, handful, source);
  return { code: mechanic.format(handful), faces: [], pips: 0, score, figure: source, event: null };
}

function contestResult(margin: number, rival: Fall, passive: boolean): Pick<Result, 'outcome' | 'verdict'> {
  if (margin > 0) return { outcome: 'success', verdict: `beats ${rival.figure}` };
  if (margin < 0) return { outcome: 'failure', verdict: `loses to ${rival.figure}` };
  return passive ? { outcome: 'failure', verdict: 'loses the tie' } : { outcome: 'tie', verdict: 'ties' };
}

/** How a fall stands against its check's difficulty, or against the rival's fall. */
export function judge(rules: DiceRules, check: Check, fall: Fall, rival: Fall | null): Result {
  const mechanic = mechanicOf(rules, check.pool);
  const against = rival?.score ?? difficultyOf(mechanic, check);
  if (against === null) return { ...fall, rival, margin: null, outcome: null, grade: null, verdict: '' };
  const needed = against - boosted(rules, check).ease;
  const margin = fall.score - needed;
  const grade = rival && margin === 0 ? null : gradeOf(rules, margin);
  if (rival)
    return {
      ...fall,
      rival,
      margin,
      grade,
      ...contestResult(margin, rival, check.against?.passive ?? false),
    };
  const success = margin >= 0;
  const verdict =
    mechanic.scores === 'margin' ? (success ? 'hits' : 'misses') : `${success ? 'makes' : 'fails'} ${needed}`;
  return { ...fall, rival, margin, grade, outcome: success ? 'success' : 'failure', verdict };
}

/** Rolls a check. An opponent's dice are seeded unless theirs are given too. */
export function rollCheck(
  rules: DiceRules,
  check: Check,
  die: Die,
  real?: RealDice,
  rivalReal?: RealDice,
): Result {
  const fall = fallOf(rules, check, real ?? die);
  const rival = check.against ? fallOf(rules, { pool: check.against.pool }, rivalReal ?? die) : null;
  return judge(rules, check, fall, rival);
}

const EVENTS = { fumble: 'Wild 1', complication: 'Wild 1: a complication', critical: 'critical' };

/** One line: `4D+1: 5 4 (6) 1 → 11 · fails 12 · Minimal failure · Wild 1`. A dropped die is in brackets. */
export function describeResult({ code, faces, figure, verdict, grade, outcome, event }: Result): string {
  const shown = faces.map(({ value, state }) => (state === 'dropped' ? `(${value})` : value)).join(' ');
  return dotted([
    `${code}: ${shown && `${shown} → `}${figure}`,
    verdict,
    grade && `${grade} ${outcome}`,
    event && EVENTS[event],
  ]);
}
