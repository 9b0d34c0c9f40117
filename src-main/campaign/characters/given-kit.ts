import type { Kit } from '#shared/content/people.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { possessionsOf } from '../equipment/possessions.ts';
import { entryOf } from '../ruleset.ts';

/** A template's kit as this character had it: with its former items, if those are what they own. */
export function kitAsGiven(file: CampaignFile, holderId: Id, templateId: string | null): Kit {
  if (templateId === null) return [];
  const { kit, formerKit = [] } = entryOf(file, 'templates', templateId);
  const owned = possessionsOf(file, holderId).filter(({ source }) => source === 'owned');
  const owns = (id: string | undefined): boolean => owned.some(({ itemId }) => itemId === id);
  const former = formerKit.filter(({ itemId, insteadOf }) => owns(itemId) && !owns(insteadOf));
  return [
    ...kit.filter(({ itemId }) => !former.some(({ insteadOf }) => insteadOf === itemId)),
    ...former.map(({ itemId }) => ({ itemId, quantity: 1, worn: false })),
  ];
}
