import { STATUS, type Character } from '#shared/characters.ts';
import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { counted } from '#shared/wording.ts';
import type { Aftermath } from '#main/rules/encounter/fight-rules.ts';
import type { Fight, Figure } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf, setCondition, statusOf } from '../characters/conditions.ts';
import { roundsOf } from '../equipment/ammunition.ts';
import { setUses, usesOf } from '../characters/feature-uses.ts';
import { sheetOf } from '../characters/person.ts';
import { recordEvent, type Occasion } from '../equipment/events.ts';
import { loseItem } from '../equipment/moves.ts';
import { itemLabel, possessions, possessionsOf } from '../equipment/possessions.ts';
import { post } from '../ledger/ledger.ts';
import { currencyOf, entryOf, rulesOf } from '../ruleset.ts';
import { saveState, vehicles } from '../vehicles/vehicles.ts';
import { fightRulesOf } from './encounters.ts';
import { readOrigin } from './origin.ts';
import { markSupport } from './support.ts';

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

/** A figure fights with one magazine from each stack of a weapon, so the change is spread over those stacks. */
function markRounds(file: CampaignFile, holderId: Id, left: Aftermath, occasion: Occasion): string[] {
  return Object.entries(left.roundsSpent).flatMap(([itemId, spent]) => {
    const { name, magazine } = entryOf(file, 'items', itemId);
    const stacks = possessions.where(file, 'holderId = ? AND itemId = ? ORDER BY id', holderId, itemId);
    const emptied = ({ roundsSpent }: Possession): number => Math.min(roundsSpent, magazine ?? 0);
    let fired = spent - stacks.reduce((sum, stack) => sum + emptied(stack), 0);
    return stacks.flatMap((stack) => {
      const share = Math.max(-emptied(stack), Math.min(fired, (magazine ?? 0) - emptied(stack)));
      if (share === 0) return [];
      fired -= share;
      recordEvent(file, share > 0 ? 'fired' : 'reloaded', { ...stack, quantity: Math.abs(share) }, occasion);
      const after = possessions.update(file, stack.id, { roundsSpent: stack.roundsSpent + share });
      return [`${name} has ${roundsOf(file, after)?.left} left`];
    });
  });
}

function markUsedUp(file: CampaignFile, holderId: Id, left: Aftermath, occasion: Occasion): string[] {
  const unused = new Map(Object.entries(left.usedUp));
  return possessionsOf(file, holderId).flatMap(({ id, itemId, quantity: held }) => {
    const quantity = Math.min(held, unused.get(itemId) ?? 0);
    if (quantity <= 0) return [];
    unused.set(itemId, (unused.get(itemId) ?? 0) - quantity);
    return [`used ${itemLabel(file, loseItem(file, { id, quantity, how: 'used', ...occasion }))}`];
  });
}

function markGear(file: CampaignFile, holderId: Id, left: Aftermath, { reason, sessionId }: Cause): string[] {
  const occasion = { sessionId, note: reason };
  return [...markRounds(file, holderId, left, occasion), ...markUsedUp(file, holderId, left, occasion)];
}

function markSpending(file: CampaignFile, holderId: Id, { spent }: Figure, cause: Cause): string[] {
  return Object.entries(spent)
    .filter(([, amount]) => amount !== 0)
    .map(([currency, amount]) => {
      post(file, { holderId, currency, amount: -amount, kind: amount > 0 ? 'spend' : 'award', ...cause });
      return `${currencyOf(file, currency).name} ${amount > 0 ? '−' : '+'}${Math.abs(amount)}`;
    });
}

function markUses(
  file: CampaignFile,
  character: Character,
  { uses }: Aftermath,
  { sessionId }: Cause,
): string[] {
  if (!uses) return [];
  const before = usesOf(file, character.id);
  return sheetOf(file, character).features.flatMap(({ id, usesPerSession }) => {
    const used = Math.min(uses[id] ?? 0, usesPerSession ?? 0);
    return used > (before[id] ?? 0) ? [`used ${setUses(file, character, id, used, sessionId)}`] : [];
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
  return [
    damaged && `${before.name} is damaged`,
    fired > 0 && `${before.name} fired ${counted(fired, 'round')}`,
  ].filter((mark) => mark !== false);
}

export interface Marks {
  name: string;
  marks: string[];
}

/** Writes wounds, ammunition, damage and spent points on the sheets. Returns what changed, by figure. */
export function leaveMarks(file: CampaignFile, fight: Fight, cause: Cause): Marks[] {
  const rules = fightRulesOf(file);
  const changed = fight.figures.flatMap((figure) => {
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
      ...characters.where(file, 'id = ?', characterId).flatMap((each) => markUses(file, each, left, cause)),
      ...markVehicle(file, vehicleId, left),
    ];
    return marks.length > 0 ? [{ name: figure.name, marks }] : [];
  });
  const called = markSupport(file, fight, cause.sessionId);
  return called.length > 0 ? [...changed, { name: 'Support', marks: called }] : changed;
}
