import type { Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import type { Kit, Opening } from '#shared/content/people.ts';
import { copyName } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { giveKit, itemLabel, possessionsOf } from '../equipment/possessions.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { characters, players } from './characters.ts';
import { kitAsGiven } from './given-kit.ts';
import { swapKit } from './kit-swap.ts';
import { changeVehicle } from './kit-vehicle.ts';
import { settleOpening } from './opening.ts';
import { currentBuild, personOf } from './person.ts';
import { draftProblems, openingDue } from './rebuilding.ts';

export type NewCharacter = Pick<Character, 'name' | 'kind' | 'build'> &
  Partial<Omit<Character, 'id' | 'deleted'>>;

/** Refuses a player or leader who is not in the campaign. */
export function checkTies(file: CampaignFile, { id, playerId, leaderId }: Partial<Character>): void {
  if (playerId) players.get(file, playerId);
  if (leaderId && characters.get(file, leaderId).id === id)
    throw new Refusal('A character cannot lead themselves.');
}

export const BLANK_DRAFT: Omit<Character, 'id' | 'name' | 'kind' | 'build' | 'deleted'> = {
  playerId: null,
  leaderId: null,
  groupName: '',
  draft: true,
  veteran: false,
  goals: [],
  bio: {},
  story: '',
  notes: '',
  portrait: null,
  shared: false,
  kitFrom: null,
  joined: null,
  rebuilding: null,
};

export function addDraft(file: CampaignFile, fresh: NewCharacter): Character {
  checkTies(file, fresh);
  return characters.insert(file, { ...BLANK_DRAFT, ...fresh });
}

/** Adds a character who is ready for play, with no check against the creation rules. */
export function addFinished(file: CampaignFile, fresh: NewCharacter, kit: Kit, opening?: Opening): Character {
  const character = addDraft(file, { ...fresh, draft: false, kitFrom: fresh.build.templateId });
  giveKit(file, character.id, kit);
  settleOpening(file, character.id, opening ?? rulesOf(file).people.opening(personOf(file, character)));
  return character;
}

export function templateKit(file: CampaignFile, { templateId }: Build): Kit {
  return templateId === null ? [] : entryOf(file, 'templates', templateId).kit;
}

/** A veteran starts with what the GM says that they hold; anyone else with what the rules give. Returns notices. */
export function finish(
  file: CampaignFile,
  character: Character,
  given: { opening?: Opening; withKit?: boolean; override?: string },
): string[] {
  if (!character.draft) throw new Refusal(`${character.name} is already finished.`);
  const withKit = given.withKit ?? needsKit(character);
  const kitGone = withKit && changeKit(file, character);
  const { gone: vehicleGone, notices } = changeVehicle(file, character, withKit);
  const opening = given.opening ?? openingDue(file, character);
  enforce(
    file,
    character.id,
    [...draftProblems(file, character, opening), kitGone, vehicleGone],
    given.override,
  );
  settleOpening(file, character.id, opening);
  characters.update(file, character.id, {
    draft: false,
    rebuilding: null,
    kitFrom: withKit ? character.build.templateId : character.kitFrom,
  });
  return character.rebuilding ? notices : [];
}

/** Takes back the kit of the last template and gives this one's. Says what was no longer there to take. */
function changeKit(file: CampaignFile, { id, name, build, kitFrom }: Character): string | false {
  const gone = swapKit(file, id, kitAsGiven(file, id, kitFrom), templateKit(file, build));
  const items = listed(gone.map((entry) => itemLabel(file, entry)));
  return gone.length > 0 && `A new template’s kit replaces the old, but ${name} no longer has ${items}.`;
}

/** Kit is handed out once for each template, so that rebuilding does not replace what was sold or lost. */
function needsKit(character: Character): boolean {
  return !character.veteran && character.kitFrom !== character.build.templateId;
}

/**
 * A copy as the character stands now, without what is only on loan to them. Its advances become part of its build,
 * and its balances opening rows.
 */
export function duplicate(file: CampaignFile, original: Character): Character {
  const copy = { ...original, name: copyName(original.name), shared: false, joined: null, rebuilding: null };
  if (original.draft) return addDraft(file, { ...copy, kitFrom: null });
  const build = currentBuild(file, original);
  const veteran = original.veteran || JSON.stringify(build) !== JSON.stringify(original.build);
  const kit = possessionsOf(file, original.id)
    .filter(({ source }) => source === 'owned')
    .map(({ itemId, quantity, worn }) => ({ itemId, quantity, worn }));
  return addFinished(file, { ...copy, build, veteran }, kit, balancesOf(file, original.id));
}
