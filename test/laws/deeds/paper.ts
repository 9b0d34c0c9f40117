import { only } from '../choices.ts';
import { balanceOf } from '../model/balances.ts';
import { byId, post } from '../model/books.ts';
import { begun, currentId, numberOf } from '../model/calendar.ts';
import { fire, heldBy, lose, ownedBy } from '../model/gear.ts';
import { levelOf, mark } from '../model/party.ts';
import { standingNow } from '../model/standing.ts';
import { ratingsOn } from '../reading.ts';
import { addCharacter, hasRoom } from './characters.ts';
import { priceOf, purchase } from './purchases.ts';
import { deed, finished, idsOf, onScreen } from './picking.ts';

export function importFile(gm, { as, text }, record, asked) {
  const input = { as, files: [{ path: `${as}.csv`, data: Buffer.from(text).toString('base64') }] };
  const told = `${as}.csv ${JSON.stringify(text)}`;
  return gm.do('import/run', input, record, { names: idsOf(gm.books.characters), told, ...asked });
}

export async function importRoster(gm, pick) {
  const { books, game } = gm;
  const [name, item, money] = [
    only(hasRoom(books)) && pick.name('Pat'),
    pick.one(game.items.filter((each) => !/[,(]/.test(each.name))),
    pick.number(1, 50),
  ];
  const file = {
    as: 'characters',
    name,
    text: `Name,Player,Money,Equipment\n${name},Sam,${money},${item.name}\n`,
  };
  await importFile(gm, file, async () => {
    const { id } = gm.insist(
      (await gm.ask('characters/list')).find((each) => each.name === name),
      `${name} was not imported.`,
    );
    const built = ratingsOn(game, (await gm.ask('characters/get', { id })).sheet);
    addCharacter(books, {
      id,
      name,
      built,
      opening: { money: money * 100 },
      kit: [{ itemId: item.id, quantity: 1 }],
    });
    gm.desk.files.push({ ...file, characterId: id });
  });
}

async function importAwards(gm, pick) {
  const { books } = gm;
  const [{ id, name }, session] = [
    pick.one(finished(books).filter(({ kind }) => kind === 'pc')),
    pick.one(begun(books)),
  ];
  const [amount, reason] = [pick.number(1, 9), pick.name('Deed')];
  const text = `Session,Character,Amount,Currency,Reason\n${numberOf(books, session.id)},${name},${amount},Money,${reason}\n`;
  const file = {
    as: 'awards',
    name: reason,
    text,
    characterId: id,
  };
  await importFile(gm, file, () => post(books, session.id, id, 'money', amount * 100));
  gm.desk.files.push(file);
}

function linesAbout({ books, game }, id) {
  const { name } = byId(books.characters, id);
  return JSON.stringify([...standingNow(books, game)].filter(([line]) => line.startsWith(`${name}:`)).sort());
}

/** Prints a fillable sheet, and fills it in as a player would. */
export async function fillSheet(gm, pick) {
  const { books, game } = gm;
  const { id, name } = pick.one(finished(books).filter(({ kind }) => kind === 'pc'));
  const { bytes } = await gm.ask('print/pdf', { kind: 'fillable', ids: [id] });
  const { answers } = await gm.ask('returnedSheets/read', { data: Buffer.from(bytes).toString('base64') });
  const [{ id: track, levels }] = game.tracks;
  const level = pick.one(levels.slice(1, 3).filter((each) => each.id !== levelOf(books, id, track))).id;
  const [stack] = heldBy(books, id).filter(({ loan }) => !loan);
  const gun = heldBy(books, id).find(
    (each) =>
      !each.loan &&
      each !== stack &&
      each.itemId !== stack.itemId &&
      books.magazines[each.itemId] > each.spent + 1,
  );
  const item = game.items.find((each) => priceOf(gm, each.id) !== null);
  const filled = {
    'gained:money': '3',
    [`condition:${track}:${level}`]: true,
    ...(stack && { [`used:${(await onScreen(gm, stack)).id}`]: '1' }),
    ...(gun && {
      [`rounds:${(await onScreen(gm, gun)).id}`]: String(
        gun.quantity * books.magazines[gun.itemId] - gun.spent - 1,
      ),
    }),
    ...(item && { 'buy:0': item.name }),
  };
  for (const [field, value] of Object.entries(filled)) answers[`${id}:${field}`] = value;
  gm.calls.push(`# Print ${name}’s fillable sheet, and fill in ${JSON.stringify(filled)}`);
  gm.desk.sheets.push({
    name: pick.name('Sheet'),
    id,
    answers,
    track,
    level,
    printed: linesAbout(gm, id),
    was: levelOf(books, id, track),
    fired: gun?.itemId,
    used: stack?.itemId,
    bought: item?.id,
  });
  return gm.desk.sheets.at(-1);
}

/** Accepts some of the changes that a sheet asks for, fresh or stale. */
export async function acceptSheet(gm, pick, sheet) {
  const { books } = gm;
  const { id, answers, track, level } = sheet;
  const [{ changes, standing }] = await gm.ask('returnedSheets/review', { answers });
  const isStale = linesAbout(gm, id) !== sheet.printed;
  gm.insist(
    !isStale || standing === 'stale',
    `Law 4: ${sheet.name} is taken as fresh, though the character has changed.`,
  );
  const keys = pick.some(
    changes.filter(({ possible }) => possible).map(({ key }) => key),
    0.7,
  );
  const has = (field) => keys.some((key) => key.startsWith(`${id}:${field}`));
  // A wound on a stale sheet is a change from what was printed, which each game counts its own way.
  only(keys.length > 0 && (!has('condition') || levelOf(books, id, track) === sheet.was));
  const record = async () => {
    const sessionId = currentId(books);
    if (has('condition')) mark(books, sessionId, id, track, level);
    if (has('gained')) post(books, sessionId, id, 'money', 300);
    if (has('rounds')) fire(books, sessionId, ownedBy(books, id, sheet.fired), 1);
    if (has('used')) lose(books, sessionId, ownedBy(books, id, sheet.used), 1);
    if (has('buy')) await purchase(gm, sessionId, { holderId: id, itemId: sheet.bought, quantity: 1 });
    sheet.accepted = keys;
  };
  await gm.do('returnedSheets/accept', { answers, keys }, record, {
    names: [id],
    told: `${sheet.name} ${JSON.stringify(keys)}`,
  });
}

export const paperDeeds = {
  'import/run: a roster': deed(1, importRoster),
  'import/run: past awards': deed(0.5, importAwards),

  'import/run: a later roster': deed(1, (gm, pick) => {
    const { books, desk } = gm;
    const file = pick.one(
      desk.files.filter(({ as, characterId }) => as === 'characters' && byId(finished(books), characterId)),
    );
    const { characterId: id, name } = file;
    const money = pick.number(51, 999);
    const later = { ...file, text: `Name,Money\n${name},${money}\n` };
    only(!file.balances?.includes(money));
    return importFile(gm, later, () => {
      post(books, currentId(books), id, 'money', money * 100 - balanceOf(books, id, 'money'));
      desk.files = [
        ...desk.files.filter((each) => each !== file),
        { ...later, balances: [...(file.balances ?? []), money] },
      ];
    });
  }),

  'import/run: an award with no name': deed(0.2, (gm, pick) => {
    only(begun(gm.books).length > 0);
    const text = `Session,Character,Amount,Currency,Reason\n1,,5,Money,${pick.name('Deed')}\n`;
    return importFile(gm, { as: 'awards', text }, undefined, { mayRefuse: true });
  }),

  'import/run: the same file again': deed(2, (gm, pick) => {
    const { books } = gm;
    const file = pick.one(gm.desk.files.filter(({ characterId }) => byId(finished(books), characterId)));

    return importFile(gm, file);
  }),

  'returnedSheets/accept': deed(3, async (gm, pick) => {
    const waiting = gm.desk.sheets.filter(({ id, accepted }) => !accepted && byId(finished(gm.books), id));
    const sheet = waiting[0] ?? (only(pick.chance(0.15)) && (await fillSheet(gm, pick)));
    if (waiting[0] || pick.chance(0.3)) await acceptSheet(gm, pick, sheet);
  }),

  'returnedSheets/accept: the same sheet again': deed(2, (gm, pick) => {
    const { name, answers, accepted } = pick.one(gm.desk.sheets.filter((sheet) => sheet.accepted));
    const input = pick.chance(0.5) ? { answers, keys: accepted } : { answers };
    return gm.do('returnedSheets/accept', input, undefined, { meekly: true, told: `${name} again` });
  }),
};
