import { STATUS } from '#shared/characters.ts';
import { Refusal } from '#shared/refusal.ts';
import type { GameData } from '#main/rules/d6/game-data.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { conditionChanges } from '../characters/conditions.ts';
import { encounters } from '../encounters/encounters.ts';
import { fights, fightUnderWay } from '../encounters/fights.ts';
import { ownGameData, rulesOf } from '../ruleset.ts';

/** The data that the campaign's game is made from, or a refusal if it has code of its own. */
export function gameDataOf(file: CampaignFile): GameData {
  const { data, name } = rulesOf(file).game;
  if (!data) throw new Refusal(`${name} has rules of its own, which only its house rules change.`);
  return data;
}

/** Each style has its own wound tracks, its own record of a fight, and its own things to set in an encounter. */
function leaveStyle(file: CampaignFile): void {
  for (const { id, name, setup } of encounters.all(file)) {
    if (fightUnderWay(file, id))
      throw new Refusal(`Finish the fight in ${name} before changing the combat style.`);
    const groups = setup.groups.map((group) => ({ ...group, values: {} }));
    encounters.update(file, id, { setup: { ...setup, values: {}, groups } });
  }
  for (const { id } of fights.all(file)) fights.update(file, id, { deleted: true });
  for (const { id } of conditionChanges.where(file, 'track <> ?', STATUS))
    conditionChanges.update(file, id, { deleted: true });
}

export function defineGame(file: CampaignFile, data: GameData): void {
  if (data.style !== gameDataOf(file).style) leaveStyle(file);
  ownGameData.set(file, data);
}
