import { onOffer } from '#shared/content/entry.ts';
import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import type { Mission } from '#shared/missions.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { KitSlot } from '#main/rules/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderName } from '../characters/characters.ts';
import { issueItem } from '../equipment/moves.ts';
import { itemLabel, possessions, possessionsOf } from '../equipment/possessions.ts';
import { missions } from '../missions/missions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { isInPlay, teamOf } from './allowance.ts';

function inSlot(file: CampaignFile, slot: KitSlot, stacks: Possession[]): Possession[] {
  return stacks.filter(({ itemId }) => slot.accepts(entryOf(file, 'items', itemId)));
}

/** What counts against a slot: the holder's draw for this mission, or the whole team's. */
function drawn(file: CampaignFile, slot: KitSlot, missionId: Id, holderId: Id): Possession[] {
  const stacks = slot.team
    ? possessions.where(file, 'missionId = ? ORDER BY id', missionId)
    : possessions.where(file, 'missionId = ? AND holderId = ? ORDER BY id', missionId, holderId);
  return inSlot(file, slot, stacks);
}

function countOf(stacks: readonly Possession[]): number {
  return sumOf(stacks, ({ quantity }) => quantity);
}

/** Why a requisition goes beyond the mission's kit or would outlast the mission, or null. */
export function kitProblem(
  file: CampaignFile,
  wanted: { missionId: Id | null; holderId: Id; itemId: string; quantity: number },
): string | null {
  const mission = missions.live(file, wanted.missionId);
  if (mission?.state === 'ended') return `${mission.name} has ended, so this stays out until you recall it.`;
  const kit = rulesOf(file).support?.kit;
  if (!kit || wanted.missionId === null) return null;
  const item = entryOf(file, 'items', wanted.itemId);
  const slot = kit.slots.find((candidate) => candidate.accepts(item));
  if (!slot) return `${item.name} is not part of the mission kit.`;
  const count = countOf(drawn(file, slot, wanted.missionId, wanted.holderId)) + wanted.quantity;
  if (slot.limit === null || count <= slot.limit) return null;
  const who = slot.team ? 'the team' : holderName(file, wanted.holderId);
  return `The mission kit allows ${slot.limit} under “${slot.name}”, and this would give ${who} ${count}.`;
}

/** Fills every empty slot with its standard item. The first of the team carries what they share. */
export function issueStandardKit(file: CampaignFile, mission: Mission, sessionId?: Id | null): void {
  const { support, game } = rulesOf(file);
  if (!support?.kit) throw new Refusal(`${game.name} has no standard mission kit.`);
  if (mission.state === 'ended')
    throw new Refusal(
      `${mission.name} has ended, so nothing would recall its kit. Issue the next mission’s.`,
    );
  const team = teamOf(file, mission).filter((member) => isInPlay(file, member));
  if (team.length === 0) throw new Refusal(`Choose who goes on ${mission.name} first.`);
  for (const { id: holderId } of team) {
    for (const slot of support.kit.slots) {
      if (!slot.standard || drawn(file, slot, mission.id, holderId).length > 0) continue;
      // Armour goes on at once, unless they have their own on.
      const worn = !inSlot(file, slot, possessionsOf(file, holderId)).some((stack) => stack.worn);
      issueItem(file, { ...slot.standard, holderId, missionId: mission.id, sessionId, worn });
    }
  }
}

export interface KitTable {
  inferred: string;
  ended: boolean;
  team: { id: Id; name: string }[];
  slots: (Pick<KitSlot, 'id' | 'name' | 'team' | 'limit'> & {
    choices: { id: string; name: string; objection: string | null }[];
    /** In the order of the team. */
    cells: { holderId: Id; stacks: { id: Id; label: string }[]; full: boolean }[];
  })[];
}

/** Who has drawn what, or null in a game with no mission kit. */
export function kitTable(file: CampaignFile, mission: Mission): KitTable | null {
  const { support, content } = rulesOf(file);
  const kit = support?.kit;
  if (!kit) return null;
  const team = teamOf(file, mission).map(({ id, name }) => ({ id, name }));
  const offered = onOffer(content.items);
  const slots = kit.slots.map((slot) => ({
    id: slot.id,
    name: slot.name,
    team: slot.team,
    limit: slot.limit,
    choices: offered
      .filter((item) => slot.accepts(item))
      .map((item) => ({ id: item.id, name: item.name, objection: kit.objection(item) })),
    cells: team.map(({ id: holderId }) => {
      const counted = drawn(file, slot, mission.id, holderId);
      return {
        holderId,
        stacks: counted
          .filter((stack) => stack.holderId === holderId)
          .map((stack) => ({ id: stack.id, label: itemLabel(file, stack) })),
        full: countOf(counted) >= (slot.limit ?? Infinity),
      };
    }),
  }));
  return { inferred: kit.inferred, ended: mission.state === 'ended', team, slots };
}
