import { contentKinds, contentSchemas } from '#shared/content/index.ts';
import { prose } from '#shared/fields.ts';
import { finish } from '#shared/work.ts';
import { fightSteps } from '#main/campaign/encounters/fights.ts';
import { pack, unpack } from '#main/campaign/encounters/packing.ts';
import { saveEntry } from '#main/campaign/homebrew/homebrew.ts';
import { ownGameData, rulesOf } from '#main/campaign/ruleset.ts';
import { reindexing } from '#main/campaign/search/indexing.ts';
import { rowKinds } from '#main/campaign/search/kinds.ts';
import { campaignName } from '#main/campaign/settings/setting.ts';
import { gameDataSchema } from '#main/rules/d6/game-data.ts';
import { tablesOf } from '#main/store/table.ts';

/** The text that players may read of a record that they know. All other text, a new field's too, is the GM's. */
const OPEN = {
  characters: ['name', 'bio', 'story', 'build'],
  players: ['name'],
  notes: ['name', 'byline', 'stamp', 'body'],
  pins: ['text'],
  sessions: ['title', 'recap'],
  log_lines: ['text'],
  scenes: ['title', 'readAloud'],
  clocks: ['name'],
  timeline_events: ['name', 'worldDate', 'body'],
  missions: ['name', 'briefing'],
  vehicles: ['name', 'design'],
  possessions: ['note'],
  ledger: ['reason'],
  rolls: ['title'],
};

/** The value with each piece of text that a GM can type changed. Ids, dates and choices have no free text. */
function withText(schema, value, change) {
  const { def } = schema._zod;
  const each = (schemaOf) =>
    Object.fromEntries(
      Object.entries(value).map(([key, part]) => [
        key,
        schemaOf(key) ? withText(schemaOf(key), part, change) : part,
      ]),
    );
  if (value === null || value === undefined) return value;
  if (def.innerType) return withText(def.innerType, value, change);
  switch (def.type) {
    case 'string': {
      const changed = schema.maxLength !== null && change(value, schema.maxLength === prose.maxLength);
      return changed && schema.safeParse(changed).success ? changed : value;
    }
    case 'object':
      return each((key) => def.shape[key]);
    case 'record':
      return each(() => def.valueType);
    case 'array':
      return value.map((part) => withText(def.element, part, change));
    case 'union':
      return withText(
        def.options.find((option) => option.safeParse(value).success),
        value,
        change,
      );
    default:
      return value;
  }
}

function isHidden(file, table, row) {
  // A handout is printed whether or not it is shared, and a vehicle's sheet goes to whoever is aboard.
  if (row.kind === 'handout' || table.name === 'vehicles') return false;
  if (table.name === 'pins') return !row.shared;
  const record = rowKinds.find((kind) => kind.table === table.name)?.find(file, row.id);
  return table.name !== 'players' && table.name !== 'encounters' && record?.isKnownTo('party') === false;
}

/** A fight is saved as its game likes, but every game's has sides and figures. */
function withinFight(state, marked, bare) {
  const unseen = ({ status, hidden, side }) => status === 'waiting' || (hidden && !state.sides[side].players);
  const isUnseen = (side) => state.figures.filter((figure) => figure.side === side).every(unseen);
  return {
    ...state,
    sides: state.sides.map((side, at) => ({ ...side, name: (isUnseen(at) ? bare : marked)(side.name) })),
    figures: state.figures.map((figure) => ({
      ...figure,
      name: (unseen(figure) ? bare : marked)(figure.name),
    })),
  };
}

/**
 * Puts a secret in every text of every record and of the game's content: between marks where players read the
 * text, and bare where they never should. `links` goes into all Markdown. Returns the ids that may be shown.
 */
export function plantEverywhere(file, secret, links) {
  const bare = (text) => `${secret} ${text}`;
  const marked = (text, isProse) => `%%${secret}%% ${text}${isProse ? `\n\n${links} {{${secret}}}` : ''}`;
  const open = [];
  file.writing((changed) => {
    const { content, game } = rulesOf(file);
    for (const table of tablesOf(file)) {
      for (const row of table.every(file)) {
        const hidden = row.deleted || isHidden(file, table, row);
        const isOpen = (field) =>
          !hidden && OPEN[table.name]?.includes(field) && (field !== 'recap' || row.recapShared);
        const fields = Object.entries(table.schema.shape).map(([field, schema]) => [
          field,
          withText(schema, row[field], isOpen(field) ? marked : bare),
        ]);
        if (table === fightSteps)
          fields.push(['state', pack(withinFight(unpack(row.state, game.id), marked, bare))]);
        table.update(file, row.id, Object.fromEntries(fields));
        if (!hidden) open.push(row.id);
      }
    }
    const briefly = (text) => marked(text, false);
    for (const kind of contentKinds)
      for (const entry of content[kind].values())
        saveEntry(file, kind, withText(contentSchemas[kind], entry, briefly));
    if (game.data) ownGameData.set(file, withText(gameDataSchema, game.data, briefly));
    campaignName.set(file, briefly(campaignName.get(file)));
    finish(reindexing(file, changed));
  });
  return open;
}
