import { PDFDocument } from 'pdf-lib';

/** Adds to a demo all that a long campaign collects, and gives the ids that its other frozen files are made from. */
export async function liveIn(call) {
  const party = (await call('characters/list', { kind: 'pc' })).filter(
    ({ draft, status }) => !draft && status === 'active',
  );
  const [hero] = party;
  const sessions = await call('sessions/list');
  const played = sessions.find(({ state }) => state === 'played');

  const item = await call('catalog/add', { name: 'Lucky coin', price: 250, summary: 'Brass. %%Cursed.%%' });
  await call('equipment/buy', { holderId: hero.id, itemId: item.id, override: 'On credit' });
  await call('tables/create', { name: 'Omens' });
  await call('characters/edit', { id: hero.id, changes: { notes: 'Owes the ferryman.' } });
  await call('characters/create', { name: 'Half made', templateId: null });
  await call('notes/create', { name: 'The mole', body: 'Nobody suspects her.' });
  await call('notes/create', {
    name: 'The ferry',
    shared: true,
    body: 'It leaves at dawn. %%It sinks.%% Ask [[The mole]].\n\n> [!gm]\n> The pilot is bribed.',
  });

  await call('awards/setAbsenceRule', { rule: 'half' });
  const everyone = [{ currency: 'money', amount: 1100, reason: 'Salvage' }];
  await call('awards/give', { sessionId: played.id, everyone });
  const award = (await call('awards/get', { sessionId: played.id })).everyone.at(-1);
  for (const change of [
    { kind: 'award', awardId: award.id, amount: 1300 },
    {
      kind: 'attendance',
      characterId: party.at(-1).id,
      present: !played.attended.includes(party.at(-1).name),
    },
    { kind: 'log', lineId: null, text: 'The bridge was down.' },
  ])
    await call('retcons/apply', { sessionId: played.id, change, reason: 'Misremembered' });

  await call('characters/delete', await call('characters/duplicate', { id: hero.id }));
  await call('notes/delete', { id: (await call('notes/create', { name: 'Cut scene' })).id });
  const twice = await call('sessions/create', { state: 'played', date: played.date, title: 'Entered twice' });
  await call('awards/give', { sessionId: twice.id, everyone });
  await call('sessions/delete', { id: twice.id });

  const encounters = await call('encounters/list');
  const encounter =
    encounters.find(({ state }) => state === 'running') ?? encounters.find(({ state }) => state === 'ready');
  if (encounter.state === 'ready') await call('fights/start', { id: encounter.id, override: 'Elsewhere' });
  await call('fights/play', { id: encounter.id, move: { kind: 'auto', until: 'round' } });
  if ((await call('fights/get', { id: encounter.id })).outcome) throw new Error('The fight is over already.');
  return { heroId: hero.id, encounterId: encounter.id };
}

/** A character's fillable sheet, as a player sends it back. */
export async function filledInSheet(call, id) {
  const { bytes } = await call('print/pdf', { kind: 'fillable', ids: [id], locale: 'en-GB' });
  const pdf = await PDFDocument.load(bytes);
  const answers = { 'gained:money': '12.50', 'why:money': 'Cards', note: 'Back next week.' };
  for (const [field, text] of Object.entries(answers))
    pdf.getForm().getTextField(`${id}:${field}`).setText(text);
  return pdf.save({ updateFieldAppearances: false });
}

/** How a character stands, in terms that every version answers alike. */
export async function standingOf(call, id) {
  const { name, status, conditions, sheet, balances } = await call('characters/get', { id });
  const ratings = sheet.groups.flatMap(({ head, lines }) => [head, ...lines]).filter(Boolean);
  const { stacks } = await call('equipment/get', { holderId: id });
  return {
    name,
    status,
    conditions,
    balances,
    ratings: Object.fromEntries(ratings.map((rating) => [rating.name, rating.text])),
    gear: stacks.map(({ item, quantity, source, roundsSpent }) => [item.name, quantity, source, roundsSpent]),
  };
}

/** What a campaign says of itself, for a later version to say again. */
export async function readingOf(call) {
  const reading = { characters: [], sessions: [], deleted: await call('deleted/list') };
  for (const { id } of await call('characters/list')) reading.characters.push(await standingOf(call, id));
  for (const { id, number, state } of await call('sessions/list')) {
    const { roster } = await call('sessions/get', { id });
    const { made } = await call('retcons/get', { sessionId: id });
    const seats = roster.map(({ name, presence }) => [name, presence]);
    reading.sessions.push({ id, number, state, seats, retcons: made.map(({ summary }) => summary) });
  }
  return reading;
}
