import type { Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import type { Kit, Opening } from '#shared/content/people.ts';
import { copyName, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import type { Person } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { gearOf, giveKit, itemLabel, takeOwned } from '../equipment/possessions.ts';
import { amend, balancesOf, ledger, post, standingAmount } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { currencyOf, entryOf, rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { characters, players } from './characters.ts';
import { currentBuild, personOf } from './person.ts';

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

/** A draft as the creation rules see them: without any advances bought before they were reopened. */
export function draftPerson(file: CampaignFile, character: Character): Person {
  return { ...personOf(file, character), build: character.build };
}

export function templateKit(file: CampaignFile, { templateId }: Build): Kit {
  return templateId === null ? [] : entryOf(file, 'templates', templateId).kit;
}

/** What a character's opening rows come to now. */
export function openingOf(file: CampaignFile, holderId: Id): Opening {
  const rows = ledger.where(file, `holderId = ? AND kind = 'opening'`, holderId);
  return Object.fromEntries(rows.map((row) => [row.currency, standingAmount(file, row)]));
}

/** Writes the opening rows, or corrects them if the character has been rebuilt. */
export function settleOpening(file: CampaignFile, holderId: Id, opening: Opening): void {
  const before = openingOf(file, holderId);
  for (const currency of Object.keys({ ...before, ...opening })) {
    const amount = opening[currency] ?? 0;
    if (amount === (before[currency] ?? 0)) continue;
    const [row] = ledger.where(
      file,
      `holderId = ? AND kind = 'opening' AND currency = ?`,
      holderId,
      currency,
    );
    const reason = `Opening ${currencyOf(file, currency).name.toLowerCase()}`;
    if (row) amend(file, row, { amount, kind: 'correction', reason: 'Rebuilt' });
    else post(file, { holderId, currency, amount, kind: 'opening', reason });
  }
}

function hasPlayed(file: CampaignFile, characterId: Id): boolean {
  const attended = `state <> 'planned' AND EXISTS (SELECT 1 FROM json_each(attendance) WHERE value = ?) LIMIT 1`;
  return sessions.where(file, attended, characterId).length > 0;
}

/** A veteran starts with what the GM says that they hold; anyone else with what the rules give. */
export function finish(
  file: CampaignFile,
  character: Character,
  given: { opening?: Opening; withKit?: boolean; override?: string },
): void {
  if (!character.draft) throw new Refusal(`${character.name} is already finished.`);
  const { people } = rulesOf(file);
  const person = draftPerson(file, character);
  const withKit = given.withKit ?? needsKit(character);
  const kitGone = withKit && changeKit(file, character);
  if (!character.veteran)
    enforce(file, character.id, [...people.review(person).problems, kitGone], given.override);
  const usual = character.veteran ? openingOf(file, character.id) : people.opening(person);
  settleOpening(file, character.id, given.opening ?? usual);
  characters.update(file, character.id, {
    draft: false,
    kitFrom: withKit ? character.build.templateId : character.kitFrom,
  });
}

/** Takes back the kit of the last template and gives this one's. Says what was no longer there to take. */
function changeKit(file: CampaignFile, { id, name, build, kitFrom }: Character): string | false {
  const gone = templateKit(file, { ...build, templateId: kitFrom })
    .map((entry) => ({ ...entry, quantity: takeOwned(file, id, entry) }))
    .filter(({ quantity }) => quantity > 0);
  giveKit(file, id, templateKit(file, build));
  const items = listed(gone.map((entry) => itemLabel(file, entry)));
  return gone.length > 0 && `A new template’s kit replaces the old, but ${name} no longer has ${items}.`;
}

/** Kit is handed out once for each template, so that rebuilding does not replace what was sold or lost. */
function needsKit(character: Character): boolean {
  return !character.veteran && character.kitFrom !== character.build.templateId;
}

/** Player characters are rebuilt freely until they have been played. NPCs always are. */
export function reopen(file: CampaignFile, character: Character, override: string | undefined): void {
  const played = character.kind === 'pc' && hasPlayed(file, character.id);
  enforce(
    file,
    character.id,
    [played && `${character.name} has been played, so changes should be bought as advances.`],
    override,
  );
  characters.update(file, character.id, { draft: true });
}

/** A copy as the character stands now. Its advances become part of its build, and its balances opening rows. */
export function duplicate(file: CampaignFile, original: Character): Character {
  const name = copyName(original.name);
  if (original.draft) return addDraft(file, { ...original, name, kitFrom: null });
  const build = currentBuild(file, original);
  const veteran = original.veteran || JSON.stringify(build) !== JSON.stringify(original.build);
  const kit = gearOf(file, original.id).map(({ item, quantity, worn }) => ({
    itemId: item.id,
    quantity,
    worn,
  }));
  return addFinished(file, { ...original, name, build, veteran }, kit, balancesOf(file, original.id));
}
