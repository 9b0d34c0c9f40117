import { newCampaign } from './campaign.ts';

/** The date of weekly session `number`, all of them in the past. */
export function weekOf(number) {
  return new Date(Date.UTC(2020, 0, 7 * number)).toISOString().slice(0, 10);
}

/** Short ways to set a campaign up and read it, for any way of calling the API. */
export function tableOf(call) {
  const get = (id) => call('characters/get', { id });
  return {
    get,
    /** A player character entered from paper, with their template's kit and exactly these balances. */
    async veteran(name, { opening = {}, ...build } = {}) {
      const { id } = await call('characters/create', { name, veteran: true, ...build });
      await call('characters/finish', { id, opening, withKit: true });
      return id;
    },
    play: (number, more = {}) => call('sessions/create', { state: 'played', date: weekOf(number), ...more }),
    award: (amount, more = {}) =>
      call('awards/give', { everyone: [{ currency: 'points', amount, reason: 'Teamwork' }], ...more }),
    balances: (ids, currency = 'points') =>
      Promise.all(ids.map(async (holderId) => (await call('ledger/balances', { holderId }))[currency] ?? 0)),
    async rating(id, ratingId) {
      const lines = (await get(id)).sheet.groups.flatMap(({ head, lines }) => [head, ...lines]);
      return lines.find((line) => line?.id === ratingId)?.text;
    },
    /** Quantities by item id, after the session with that number or else now. */
    async gear(id, after = 1_000_000) {
      const { gear } = await call('standings/character', { id, after });
      return Object.fromEntries(gear.map((item) => [item.id, item.quantity]));
    },
  };
}

/** A Heavy Gear campaign: Ada the duelist (Gunnery 5D), Bo the grunt, and Cy the smuggler, who is in debt. */
export async function heavyGearParty(campaign) {
  const opened = campaign ?? (await newCampaign('heavy-gear'));
  const table = tableOf(opened.call);
  const ada = await table.veteran('Ada', {
    templateId: 'brash-duelist',
    ratings: { gunnery: '5D' },
    opening: { money: 2000_00 },
  });
  const bo = await table.veteran('Bo', { templateId: 'grunt', opening: { money: 1000_00 } });
  const cy = await table.veteran('Cy', {
    templateId: 'smuggler',
    ratings: { dodge: '4D' },
    opening: { money: 2000_00, debt: 25_000_00 },
  });
  return { ...opened, ...table, ada, bo, cy };
}

/** A report's changes as `{ 'Ada: Points': '0 CP → 4 CP' }`. */
export function changesIn({ effects }) {
  return Object.fromEntries(
    effects.flatMap(({ name, changes }) =>
      changes.map(({ what, before, after }) => [`${name}: ${what}`, `${before} → ${after}`]),
    ),
  );
}
