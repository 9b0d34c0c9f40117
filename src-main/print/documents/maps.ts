import type { Prose } from '#shared/markdown/tree.ts';
import type { Note } from '#shared/notebook.ts';
import { dotted } from '#shared/wording.ts';
import { known } from '#main/campaign/audience/known.ts';
import { proseFor } from '#main/campaign/audience/prose.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { notes, pins } from '#main/campaign/notebook/notes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import type { Block, PicturePin, Section } from '../layout/blocks.ts';
import { bold, campaignTitle, documentTitle, gmFooter, imageOf, small } from '../parts/page-parts.ts';
import { proseBlocks } from '../parts/prose.ts';

/** The share of a tile that its neighbour repeats, to tape over. */
const OVERLAP = 0.06;

interface Chart {
  name: string;
  footer: string;
  picture: string | null;
  body: Prose;
  pins: (PicturePin & { label: Prose })[];
}

function playersChart(file: CampaignFile, map: Note): Chart {
  const view = handOver(file, 'party', 'note', map);
  const numbered = view.pins.map((pin, index) => ({ ...pin, number: index + 1, hollow: false }));
  return { ...view, footer: campaignTitle(file), pins: numbered };
}

/** Shared pins come first, so that they have the same numbers as on the players' copy. */
function gmChart(file: CampaignFile, map: Note): Chart {
  const numbered = pins.where(file, 'mapId = ? ORDER BY NOT shared, id', map.id).map((pin, index) => ({
    ...pin,
    number: index + 1,
    hollow: !pin.shared,
    label: proseFor(file, 'gm', pin.text),
  }));
  return { ...map, footer: gmFooter(file), body: proseFor(file, 'gm', map.body), pins: numbered };
}

/** The map on one page with its key, then enlarged over `across` by `across` pages if that is more than one. */
function mapSections(file: CampaignFile, chart: Chart, across: number): Section[] {
  const image = imageOf(file, chart.picture);
  if (!image) return [];
  const landscape = image.width > image.height;
  const items = chart.pins.map(({ number, hollow, label }) => ({
    marker: [bold(String(number))],
    blocks: [
      ...proseBlocks(file, label),
      { kind: 'text', text: [small(hollow ? 'not on the players’ map' : '')], before: 0 } satisfies Block,
    ],
  }));
  const picture = { kind: 'picture', image, pins: chart.pins, align: 'center' } as const;
  const whole: Section = {
    footer: dotted([chart.footer, chart.name]),
    bookmark: chart.name,
    landscape,
    blocks: [
      { kind: 'text', text: chart.name, style: { family: 'display', size: 22 }, keepWithNext: true },
      { ...picture, height: landscape ? 420 : 580 },
      { kind: 'columns', count: landscape ? 5 : 3, blocks: [{ kind: 'list', items }], before: 9 },
      ...proseBlocks(file, chart.body),
    ],
  };
  const side = 1 / (across - OVERLAP * (across - 1));
  const step = side * (1 - OVERLAP);
  const tiles = Array.from({ length: across > 1 ? across ** 2 : 0 }, (_, index): Section => {
    const [row, column] = [Math.floor(index / across), index % across];
    const crop = { x: column * step, y: row * step, width: side, height: side };
    return {
      footer: dotted([
        `Row ${row + 1} of ${across}, column ${column + 1} of ${across}`,
        chart.footer,
        chart.name,
      ]),
      landscape,
      blocks: [{ ...picture, crop, height: Infinity }],
    };
  });
  return [whole, ...tiles];
}

export const maps = documentKind({
  name: 'Maps',
  summary: 'With numbered pins and a key, on one page or tiled over several.',
  group: 'For players',
  options: {
    tiles: {
      name: 'Size',
      default: '1',
      choices: [
        { id: '1', name: 'One page' },
        ...['2', '3', '4', '6'].map((id) => ({ id, name: `${id} × ${id} pages` })),
      ],
    },
    gm: { name: 'The GM’s copy, with secret pins', default: false },
  },
  isForGm: (options) => options.gm === true,
  subjects: {
    none: 'There are no maps yet. Add one in the Notebook, and give it a picture.',
    list: (file) =>
      notes.where(file, `kind = 'map' AND picture IS NOT NULL ORDER BY id`).map((map) => ({
        id: map.id,
        name: map.name,
        detail: known.note(map, 'party') ? '' : 'not shared',
        extra: !known.note(map, 'party'),
        hidden: !known.note(map, 'party'),
        map,
      })),
  },
  build({ file, options }, chosen) {
    const charts = chosen.map(({ map }) => (options.gm === true ? gmChart : playersChart)(file, map));
    return {
      title: documentTitle(file, charts, 'Maps'),
      sections: charts.flatMap((chart) => mapSections(file, chart, Number(options.tiles))),
    };
  },
});
