import { STATUS } from '#shared/characters.ts';
import type { FightRecord } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import { listed } from '#shared/wording.ts';
import type { Aftermath } from '#main/rules/encounter/fight-rules.ts';
import type { Fight, Figure } from '#main/rules/encounter/fight.ts';
import { wordOutcome } from '#main/rules/encounter/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf, setCondition, statusOf } from '../characters/conditions.ts';
import { recordEvent } from '../equipment/events.ts';
import { loseItem } from '../equipment/moves.ts';
import { itemLabel, possessions, possessionsOf } from '../equipment/possessions.ts';
import { post } from '../ledger/ledger.ts';
import { currencyOf, entryOf, rulesOf } from '../ruleset.ts';
import { addLogLine } from '../sessions/log.ts';
import { saveState, vehicles } from '../vehicles/vehicles.ts';
import { encounters, fightRulesOf } from './encounters.ts';
import { fights, fightSteps, stateOf } from './fights.ts';
import { readOrigin } from './origin.ts';

interface Cause {
  reason: string;
  sessionId: Id | null;
}

function markConditions(file: CampaignFile, characterId: Id, left: Aftermath, cause: Cause): string[] {
  const now = conditionsOf(file, characterId);
  const marks = rulesOf(file).people.tracks.flatMap(({ id, levels }) => {
    const level = left.conditions[id];
    return level === undefined || level === (now[id] ?? levels[0]?.id)
      ? []
      : [setCondition(file, { characterId, track: id, level, ...cause })];
  });
  if (!left.dead || statusOf(file, characterId) === 'dead') return marks;
  return [setCondition(file, { characterId, track: STATUS, level: 'dead', ...cause })];
}

function markGear(file: CampaignFile, holderId: Id, left: Aftermath, { reason, sessionId }: Cause): string[] {
  const occasion = { sessionId, note: reason };
  const unfired = new Map(Object.entries(left.roundsSpent));
  const unused = new Map(Object.entries(left.usedUp));
  return possessionsOf(file, holderId).flatMap((stack) => {
    const { id, itemId } = stack;
    const { name, magazine } = entryOf(file, 'items', itemId);
    const marks: string[] = [];
    const roundsSpent = unfired.get(itemId) ?? stack.roundsSpent;
    unfired.delete(itemId);
    if (roundsSpent !== stack.roundsSpent) {
      const fired = roundsSpent - stack.roundsSpent;
      recordEvent(file, fired > 0 ? 'fired' : 'reloaded', { ...stack, quantity: Math.abs(fired) }, occasion);
      possessions.update(file, id, { roundsSpent });
      marks.push(`${name} has ${(magazine ?? 0) * stack.quantity - roundsSpent} left`);
    }
    const quantity = Math.min(stack.quantity, unused.get(itemId) ?? 0);
    if (quantity > 0) {
      unused.set(itemId, (unused.get(itemId) ?? 0) - quantity);
      marks.push(`used ${itemLabel(file, loseItem(file, { id, quantity, how: 'used', ...occasion }))}`);
    }
    return marks;
  });
}

function markSpending(file: CampaignFile, holderId: Id, { spent }: Figure, cause: Cause): string[] {
  return Object.entries(spent)
    .filter(([, amount]) => amount !== 0)
    .map(([currency, amount]) => {
      post(file, { holderId, currency, amount: -amount, kind: amount > 0 ? 'spend' : 'award', ...cause });
      return `${currencyOf(file, currency).name} ${amount > 0 ? '−' : '+'}${Math.abs(amount)}`;
    });
}

function markVehicle(file: CampaignFile, vehicleId: Id | null, { vehicle: state }: Aftermath): string[] {
  const [before] = vehicles.where(file, 'id = ?', vehicleId);
  if (!before || !state) return [];
  // Whatever has been fitted or removed since the fight began stays so.
  const pairs = before.mounts.map((was) => ({
    was,
    now: state.mounts.find(({ id, fittingId }) => id === was.id && fittingId === was.fittingId) ?? was,
  }));
  saveState(file, before.id, { ...state, mounts: pairs.map(({ now }) => now) });
  if (state.destroyed) return [`${before.name} is destroyed`];
  const damaged =
    Object.entries(state.damage).some(([track, steps]) => steps > (before.damage[track] ?? 0)) ||
    pairs.some(({ was, now }) => now.lost && !was.lost);
  const fired = pairs.reduce((sum, { was, now }) => sum + now.spent - was.spent, 0);
  return [damaged && `${before.name} is damaged`, fired > 0 && `${before.name} fired ${fired}`].filter(
    (mark) => mark !== false,
  );
}

export interface Marks {
  name: string;
  marks: string[];
}

/** Writes wounds, ammunition, damage and spent points on the sheets. Returns what changed, by figure. */
export function leaveMarks(file: CampaignFile, fight: Fight, cause: Cause): Marks[] {
  const rules = fightRulesOf(file);
  return fight.figures.flatMap((figure) => {
    const { characterId, vehicleId } = readOrigin(figure.origin);
    if (characterId === null && vehicleId === null) return [];
    const left = rules.aftermath(fight, figure);
    const marks = [
      ...characters
        .where(file, 'id = ?', characterId)
        .flatMap(({ id }) => [
          ...markConditions(file, id, left, cause),
          ...markGear(file, id, left, cause),
          ...markSpending(file, id, figure, cause),
        ]),
      ...markVehicle(file, vehicleId, left),
    ];
    return marks.length > 0 ? [{ name: figure.name, marks }] : [];
  });
}

const MOST_NAMED = 8;

function losses({ sides, figures }: Fight): string[] {
  return sides.flatMap(({ name }, side) =>
    (['dead', 'down', 'surrendered', 'fled'] as const).flatMap((status) => {
      const names = figures
        .filter((each) => each.side === side && each.status === status)
        .map((each) => each.name);
      return names.length > 0
        ? [`${name}, ${status}: ${names.length > MOST_NAMED ? names.length : listed(names)}.`]
        : [];
    }),
  );
}

/** Ends a fight for good, decided or not: marks the sheets, and tells its story in the session's log. */
export function finishFight(file: CampaignFile, record: FightRecord, sessionId: Id | null): Marks[] {
  const { name } = encounters.get(file, record.encounterId);
  const fight = stateOf(file, record);
  const changed = leaveMarks(file, fight, { reason: name, sessionId });
  const result = wordOutcome(fight) || `The fight is broken off in round ${fight.round}.`;
  fights.update(file, record.id, { result, sessionId, replaces: '' });
  for (const { id } of fightSteps.where(file, 'fightId = ? ORDER BY id DESC', record.id).slice(1))
    fightSteps.update(file, id, { state: '' });
  if (sessionId !== null) {
    addLogLine(file, sessionId, [`[[${name}]]: ${result}`, ...losses(fight)].join(' '));
    const after = changed.map((each) => `${each.name}: ${each.marks.join(', ')}.`);
    if (after.length > 0) addLogLine(file, sessionId, after.join(' '));
  }
  return changed;
}
