import { STATUS, type Character } from '#shared/characters.ts';
import { formatAmount, MONEY } from '#shared/currency.ts';
import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { PARTY } from '#shared/ledger.ts';
import { stepsDown } from '#shared/sheet.ts';
import { counted } from '#shared/wording.ts';
import type { Aftermath } from '#main/rules/encounter/fight-rules.ts';
import { nth, type Fight, type Figure } from '#main/rules/encounter/fight.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { VehicleState } from '#main/rules/vehicles/machine.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf, setCondition, statusOf } from '../characters/conditions.ts';
import { roundsOf } from '../equipment/ammunition.ts';
import { setUses, usesOf } from '../characters/feature-uses.ts';
import { sheetOf } from '../characters/person.ts';
import { recordEvent, type Occasion } from '../equipment/events.ts';
import { loseItem } from '../equipment/moves.ts';
import { itemLabel, possessions, possessionsOf } from '../equipment/possessions.ts';
import { balancesOf, post } from '../ledger/ledger.ts';
import { currencyOf, entryOf, rulesOf } from '../ruleset.ts';
import { saveState } from '../vehicles/damage.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { fightRulesOf } from './encounters.ts';
import { readOrigin } from './origin.ts';
import { markSupport } from './support.ts';

interface Cause {
  reason: string;
  sessionId: Id | null;
}

/** How a figure left the fight, and how it came in. One who only stepped out of a vehicle has no `entered`. */
interface Passage {
  left: Aftermath;
  entered: Aftermath | undefined;
}

/** Steps down a track. What only the fight or only the sheet has changed stands; where both have, the worse does. */
function merged(entered: number | undefined, left: number, onSheet: number): number {
  if (left === entered) return onSheet;
  return onSheet === entered ? left : Math.max(left, onSheet);
}

function markConditions(
  file: CampaignFile,
  characterId: Id,
  { left, entered }: Passage,
  cause: Cause,
): string[] {
  if (left.dead && statusOf(file, characterId) !== 'dead') {
    markConditions(file, characterId, { left: { ...left, dead: false }, entered }, cause);
    return [setCondition(file, { characterId, track: STATUS, level: 'dead', ...cause })];
  }
  const now = conditionsOf(file, characterId);
  return rulesOf(file).people.tracks.flatMap((track) => {
    const { id, levels } = track;
    if (left.conditions[id] === undefined) return [];
    const steps = (conditions: Record<string, string>): number => stepsDown(track, conditions);
    const [before, after] = [entered && steps(entered.conditions), steps(left.conditions)];
    const level = nth(levels, merged(before, after, steps(now)));
    if (level !== levels[steps(now)])
      return [setCondition(file, { characterId, track: id, level: level.id, ...cause })];
    return entered && after !== before && level !== levels[after]
      ? [`stays ${level.name}, as the sheet now says`]
      : [];
  });
}

/** A figure fights with one magazine from each stack of a weapon, so the change is spread over those stacks. */
function markRounds(
  file: CampaignFile,
  holderId: Id,
  { left, entered }: Passage,
  occasion: Occasion,
): string[] {
  return Object.entries(left.roundsSpent).flatMap(([itemId, spent]) => {
    const { name, magazine } = entryOf(file, 'items', itemId);
    const stacks = possessions.where(file, 'holderId = ? AND itemId = ? ORDER BY id', holderId, itemId);
    const emptied = ({ roundsSpent }: Possession): number => Math.min(roundsSpent, magazine ?? 0);
    let fired = spent - (entered?.roundsSpent[itemId] ?? sumOf(stacks, emptied));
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

function markGear(
  file: CampaignFile,
  holderId: Id,
  passage: Passage,
  { reason, sessionId }: Cause,
): string[] {
  const occasion = { sessionId, note: reason };
  return [
    ...markRounds(file, holderId, passage, occasion),
    ...markUsedUp(file, holderId, passage.left, occasion),
  ];
}

function markSpending(file: CampaignFile, holderId: Id, { spent }: Figure, cause: Cause): string[] {
  return Object.entries(spent)
    .filter(([, amount]) => amount !== 0)
    .map(([currency, amount]) => {
      post(file, { holderId, currency, amount: -amount, kind: amount > 0 ? 'spend' : 'award', ...cause });
      const owed = -(balancesOf(file, holderId)[currency] ?? 0);
      const change = `${currencyOf(file, currency).name} ${amount > 0 ? '−' : '+'}${Math.abs(amount)}`;
      return owed > 0 ? `${change} (${owed} more than the sheet now has)` : change;
    });
}

function markUses(
  file: CampaignFile,
  character: Character,
  { left: { uses }, entered }: Passage,
  { sessionId }: Cause,
): string[] {
  if (!uses) return [];
  const before = usesOf(file, character.id);
  return sheetOf(file, character).features.flatMap(({ id, usesPerSession }) => {
    const used = Math.min(
      (before[id] ?? 0) + (uses[id] ?? 0) - ((entered?.uses ?? before)[id] ?? 0),
      usesPerSession ?? 0,
    );
    return used > (before[id] ?? 0) ? [`used ${setUses(file, character, id, used, sessionId)}`] : [];
  });
}

/** The vehicle as its sheet has it now, with what the fight did on top. Whatever was fitted or removed stays so. */
function vehicleAfter(onSheet: VehicleState, entered: VehicleState, left: VehicleState): VehicleState {
  const mounts = onSheet.mounts.map((mount) => {
    const [before, after] = [entered, left].map((state) =>
      state.mounts.find(({ id, fittingId }) => id === mount.id && fittingId === mount.fittingId),
    );
    if (!before || !after) return mount;
    const spent = Math.max(0, mount.spent + after.spent - before.spent);
    return { ...mount, spent, lost: after.lost === before.lost ? mount.lost : after.lost };
  });
  const damage = Object.keys({ ...entered.damage, ...left.damage }).map((track): [string, number] => [
    track,
    merged(entered.damage[track] ?? 0, left.damage[track] ?? 0, onSheet.damage[track] ?? 0),
  ]);
  return {
    ...onSheet,
    mounts,
    damage: { ...onSheet.damage, ...Object.fromEntries(damage) },
    destroyed: left.destroyed === entered.destroyed ? onSheet.destroyed : left.destroyed,
  };
}

function markVehicle(
  file: CampaignFile,
  vehicleId: Id | null,
  { left, entered }: Passage,
  { sessionId }: Cause,
): string[] {
  const before = vehicles.live(file, vehicleId);
  if (!before || !left.vehicle) return [];
  const after = saveState(
    file,
    before.id,
    vehicleAfter(before, entered?.vehicle ?? before, left.vehicle),
    sessionId,
  );
  if (after.destroyed) return [`${before.name} is destroyed`];
  const pairs = before.mounts.map((was, at) => ({ was, now: nth(after.mounts, at) }));
  const damaged =
    Object.entries(after.damage).some(([track, steps]) => steps > (before.damage[track] ?? 0)) ||
    pairs.some(({ was, now }) => now.lost && !was.lost);
  const fired = sumOf(pairs, ({ was, now }) => now.spent - was.spent);
  return [
    damaged && `${before.name} is damaged`,
    fired > 0 && `${before.name} fired ${counted(fired, 'round')}`,
  ].filter((mark) => mark !== false);
}

function markLoot(file: CampaignFile, amount: number, { reason, sessionId }: Cause): string[] {
  if (amount <= 0) return [];
  post(file, {
    holderId: PARTY,
    currency: MONEY,
    amount,
    kind: 'award',
    reason: `Loot: ${reason}`,
    sessionId,
  });
  return [`gains ${formatAmount(currencyOf(file, MONEY), amount)} in loot`];
}

export interface Marks {
  name: string;
  marks: string[];
}

/** Writes wounds, ammunition, damage, spent points and loot on the sheets. Returns what changed, by figure. */
export function leaveMarks(file: CampaignFile, fight: Fight, cause: Cause): Marks[] {
  const rules = fightRulesOf(file);
  const changed = fight.figures.flatMap((figure) => {
    const { characterId, vehicleId } = readOrigin(figure.origin);
    if (characterId === null && vehicleId === null) return [];
    const passage = { left: rules.aftermath(fight, figure), entered: figure.profile.entered };
    const character = characters.live(file, characterId);
    const marks = [
      ...(character
        ? [
            ...markConditions(file, character.id, passage, cause),
            ...markGear(file, character.id, passage, cause),
            ...markSpending(file, character.id, figure, cause),
            ...markUses(file, character, passage, cause),
          ]
        : []),
      ...markVehicle(file, vehicleId, passage, cause),
    ];
    return marks.length > 0 ? [{ name: figure.name, marks }] : [];
  });
  const shared = [
    { name: 'Support', marks: markSupport(file, fight, cause.sessionId) },
    { name: 'Party purse', marks: markLoot(file, rules.loot?.(fight) ?? 0, cause) },
  ];
  return [...changed, ...shared.filter(({ marks }) => marks.length > 0)];
}
