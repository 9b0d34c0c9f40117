import type { Character } from '#shared/characters.ts';
import { secretsIn } from '#shared/markdown/secrets.ts';
import type { Note } from '#shared/notebook.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted } from '#shared/wording.ts';
import { eachOf } from '#shared/work.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { awaiting, giftsOf, readersOf } from '#main/campaign/handouts/gifts.ts';
import { handoutsOf } from '#main/campaign/notebook/notes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import { STYLES } from '../handouts/styles.ts';
import type { Section } from '../layout/blocks.ts';
import { campaignTitle, documentTitle, imageOf } from '../parts/page-parts.ts';
import { proseBlocks } from '../parts/prose.ts';
import { DUPLEX } from './sheets.ts';

interface HandoutCopy {
  view: PlayerView<'note'>;
  /** Null for the one copy that the table shares. */
  reader: PlayerView<'character'> | null;
}

export function copyFor(file: CampaignFile, handout: Note, reader: Character | null): HandoutCopy {
  return {
    view: handOver(file, reader?.id ?? 'party', 'note', handout),
    reader: reader && handOver(file, 'party', 'character', reader),
  };
}

/** Whether it is addressed to only some, or has lines that someone alone may read. */
export function isPersonal(file: CampaignFile, handout: Note): boolean {
  if (handout.audience === 'only') return true;
  if (!secretsIn(handout.body).some(({ kind }) => kind === 'for')) return false;
  const textFor = (reader: Character | null): string => JSON.stringify(copyFor(file, handout, reader).view);
  const common = textFor(null);
  return readersOf(file, handout).some((reader) => textFor(reader) !== common);
}

function isForNobody(file: CampaignFile, handout: Note): boolean {
  return handout.audience === 'only' && readersOf(file, handout).length === 0;
}

function copiesOf(file: CampaignFile, handout: Note, how: string | boolean | undefined): HandoutCopy[] {
  if (isForNobody(file, handout)) return [];
  const each = how === 'each' || (how === 'needed' && isPersonal(file, handout));
  const readers = each ? readersOf(file, handout) : [];
  return (readers.length > 0 ? readers : [null]).map((reader) => copyFor(file, handout, reader));
}

export function handoutSection(file: CampaignFile, { view, reader }: HandoutCopy): Section {
  const campaign = campaignTitle(file);
  const { blocks, ...look } = STYLES[view.style]({
    name: view.name,
    byline: view.byline,
    campaign,
    reader: reader?.name ?? '',
    image: imageOf(file, view.picture),
    body: proseBlocks(file, view.body),
  });
  const addressee = reader && `for ${reader.name}`;
  return {
    ...look,
    footer: dotted([campaign, view.name, addressee]),
    bookmark: dotted([view.name, addressee]),
    blocks: [...blocks, { kind: 'stamp', text: view.stamp, before: 28 }],
  };
}

export const handouts = documentKind({
  name: 'Handouts',
  summary: 'The notebook’s handouts, each in its style, with GM-only text left out.',
  group: 'For players',
  options: {
    copies: {
      name: 'Copies',
      default: 'needed',
      choices: [
        { id: 'needed', name: 'One each, if it is personal' },
        { id: 'each', name: 'One each, always' },
        { id: 'one', name: 'One, with no personal lines' },
      ],
    },
    duplex: DUPLEX,
  },
  subjects: {
    none: 'There are no handouts yet. Write one in the Notebook.',
    list: (file) =>
      handoutsOf(file).map((note) => {
        const given = giftsOf(file, note.id).length > 0;
        const detail = !given ? '' : awaiting(file, note).length > 0 ? 'given to some' : 'given';
        return {
          id: note.id,
          name: note.name,
          aliases: note.aliases,
          detail: isForNobody(file, note) ? 'for nobody' : detail,
          note,
        };
      }),
  },
  state: (file, { note }) => copiesOf(file, note, 'needed'),
  *build({ file, options }, chosen) {
    const copies = yield* eachOf('Reading the handouts', chosen, ({ note }) =>
      copiesOf(file, note, options.copies),
    );
    if (copies.every(({ length }) => length === 0))
      throw new Refusal('That is for nobody yet. Tick who it is for, in the Notebook.');
    return {
      title: documentTitle(
        file,
        copies.flatMap(([first]) => first?.view ?? []),
        'Handouts',
      ),
      sections: copies
        .flat()
        .map((copy) => ({ ...handoutSection(file, copy), ownLeaf: options.duplex === true })),
    };
  },
});
