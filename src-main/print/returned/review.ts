import { z } from 'zod';
import { id, type Id } from '#shared/fields.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { enforce, objectionsTo, REHEARSAL } from '#main/campaign/overrides/overrides.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { ownSheet } from '../documents/sheets.ts';
import { fingerprint } from '../printed.ts';
import { proposalsIn, type Answers, type Proposal } from './proposals.ts';
import { campaignIdentity, changedSince, STAMP_FIELD, stampSchema, type Stamp } from './stamp.ts';

/** Inside history, so that a sheet whose changes were undone counts as new again. */
const acceptedChanges = table(
  'accepted_changes',
  'accepted change',
  z.object({ id, characterId: id, sheet: z.string(), change: z.string() }),
);

interface Recognised {
  characterId: Id;
  name: string;
  printedAt: string;
  standing: 'fresh' | 'stale' | 'repeated' | 'foreign';
  /** Why it is not fresh. */
  caution: string | null;
  proposals: Proposal[];
}

function stampsIn(answers: Answers): Stamp[] {
  const texts = Object.entries(answers).filter(([name]) => name.endsWith(`:${STAMP_FIELD}`));
  if (texts.length === 0) {
    throw new Refusal(
      'That is not one of Muster’s fillable sheets, or it was printed to PDF instead of saved.',
    );
  }
  try {
    return texts.map(([, text]) => stampSchema.parse(JSON.parse(String(text))));
  } catch {
    throw new Refusal('That sheet is damaged: Muster cannot tell whose it is.');
  }
}

function recognise(file: CampaignFile, stamp: Stamp, answers: Answers): Recognised {
  const { characterId, printedAt } = stamp;
  const ours = stamp.campaign === campaignIdentity(file);
  const character = ours ? characters.find(file, characterId) : undefined;
  if (!character || character.deleted) {
    const caution = ours
      ? `${stamp.name} is no longer in this campaign.`
      : 'This sheet was printed from another campaign.';
    return { characterId, name: stamp.name, printedAt, standing: 'foreign', caution, proposals: [] };
  }
  const sheet = fingerprint(stamp);
  const accepted = new Set(acceptedChanges.where(file, 'sheet = ?', sheet).map(({ change }) => change));
  const proposals = proposalsIn({ file, character, stamp, answers }).map((proposal): Proposal => ({
    ...proposal,
    apply(given) {
      enforce(
        file,
        characterId,
        [accepted.has(proposal.key) && 'That part of the sheet was accepted before.'],
        given.override,
      );
      proposal.apply(given);
      acceptedChanges.insert(file, { characterId, sheet, change: proposal.key });
    },
  }));
  const known = { characterId, name: character.name, printedAt, proposals };
  if (accepted.size > 0)
    return { ...known, standing: 'repeated', caution: 'You have accepted changes from this sheet before.' };
  const changed = changedSince(file, stamp, ownSheet(file, character));
  if (changed.length === 0) return { ...known, standing: 'fresh', caution: null };
  const caution = `${character.name}’s ${listed(changed)} changed after this sheet was printed.`;
  return { ...known, standing: 'stale', caution };
}

function sheetsIn(file: CampaignFile, answers: Answers): Recognised[] {
  return stampsIn(answers).map((stamp) => recognise(file, stamp, answers));
}

export interface ReviewedChange extends Pick<Proposal, 'key' | 'label' | 'price'> {
  ticked: boolean;
  problem: string | null;
  /** False when not even an override would let it through. */
  possible: boolean;
}

/**
 * Tries each change on top of the ticked ones before it, and takes them all back. With no `keys`, the ticked
 * ones are those on a fresh sheet that the rules allow.
 */
export function review(
  file: CampaignFile,
  answers: Answers,
  keys?: string[],
): (Omit<Recognised, 'proposals'> & { changes: ReviewedChange[] })[] {
  const sheets = sheetsIn(file, answers);
  return file.rehearse(() =>
    sheets.map(({ proposals, ...sheet }) => ({
      ...sheet,
      changes: proposals.map((proposal) => {
        const { key, label, price } = proposal;
        const attempt = (override: string): unknown => proposal.apply({ override });
        const tried = orRefusal(() => objectionsTo(file, attempt));
        const possible = !(tried instanceof Refusal);
        const problem = (possible ? tried.join(' ') : tried.message) || null;
        const ticked = possible && (keys ? keys.includes(key) : sheet.standing === 'fresh' && !problem);
        if (ticked) attempt(REHEARSAL);
        return { key, label, price, ticked, problem, possible };
      }),
    })),
  );
}

/** Makes the changes with those keys. Returns whose they were. */
export function accept(
  file: CampaignFile,
  answers: Answers,
  keys: string[],
  given: Parameters<Proposal['apply']>[0],
): string[] {
  const sheets = sheetsIn(file, answers);
  const asked = sheets.flatMap(({ name, proposals }) =>
    proposals.filter(({ key }) => keys.includes(key)).map((proposal) => ({ name, proposal })),
  );
  if (asked.length === 0) {
    const cautions = sheets.flatMap(({ caution }) => caution ?? []);
    throw new Refusal(['Nothing was changed.', ...new Set(cautions)].join(' '));
  }
  for (const { proposal } of asked) proposal.apply(given);
  return asked.map(({ name }) => name);
}
