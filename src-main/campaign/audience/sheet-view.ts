import type { Character } from '#shared/characters.ts';

import { formatCode } from '#shared/dice/code.ts';
import { totalOf } from '#shared/dice/pool.ts';
import type { Offer, RatingLine, SheetTable } from '#shared/sheet.ts';
import { offersOf } from '../advancement/advances.ts';
import { players } from '../characters/characters.ts';
import { personOf } from '../characters/person.ts';
import { roundsOf } from '../equipment/ammunition.ts';
import { possessionsOf } from '../equipment/possessions.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { known } from './known.ts';
import { view, type Lens } from './view.ts';

/** What is rolled, when armour, wounds or traits make that differ from the rating. */
function adjusted({ pool }: RatingLine): string {
  if (!pool) return '';
  const [base, total] = [totalOf(pool.modifiers.slice(0, 1)), totalOf(pool.modifiers)];
  if (base.dice === total.dice && base.pips === total.pips) return '';
  return base.dice === 0 && total.dice === 0 ? String(total.pips) : formatCode(total);
}

function tableFields({ title, columns, rows }: SheetTable, { line, lines }: Lens) {
  const texts = rows.map((row) => row.map(({ text }) => line(text)));
  // A weapon that is both owned and issued needs only one row.
  return {
    ...lines({ title, columns }),
    rows: [...new Map(texts.map((row) => [row.join('\n'), row])).values()],
  };
}

/** All that a character's own player sees on their sheet. */
export const sheetView = view(known.character, (character: Character, lens) => {
  const { file, line, prose } = lens;
  const { people, currencies, content, equipment } = rulesOf(file);
  const person = personOf(file, character);
  const sheet = people.sheet(person);
  const balances = balancesOf(file, character.id);
  const offers = offersOf(file, character, person).filter(({ problem }) => problem === null);
  const costs = new Map(offers.map(({ target, cost }) => [`${target.kind} ${target.id}`, cost]));
  const isTrained = ({ target }: Offer): number =>
    Number(target.kind === 'rating' && target.id in person.build.ratings);

  function rating(ratingLine: RatingLine) {
    const { id, name, text, trained, specialisation } = ratingLine;
    const cost = costs.get(`rating ${id}`) ?? null;
    return { id, name: line(name), text, rolls: adjusted(ratingLine), trained, specialisation, cost };
  }

  const groups = sheet.groups.map(({ name, head, lines }) => ({
    name: line(name),
    head: head && rating(head),
    lines: lines.map(rating),
  }));
  const { templateId } = person.build;
  return {
    id: character.id,
    name: line(character.name),
    template: line((templateId && content.templates.get(templateId)?.name) ?? ''),
    player: line(players.find(file, character.playerId)?.name ?? ''),
    portrait: character.portrait,
    bio: people.bioFields.map(({ id, name }) => ({ name: line(name), value: line(character.bio[id] ?? '') })),
    story: prose(character.story),
    balances: currencies
      .map((currency) => ({ currency: lens.lines(currency), amount: balances[currency.id] ?? 0 }))
      .filter(({ currency, amount }) => amount !== 0 || !currency.quiet),
    groups,
    features: sheet.features.map(({ id, name, group, summary, usesPerSession }) => ({
      id,
      name: line(name),
      group: line(group),
      summary: line(summary),
      usesPerSession,
    })),
    derived: sheet.derived.map(({ name, text, inferred }) => ({
      name: line(name),
      text: line(text),
      ours: inferred !== null,
    })),
    tables: sheet.tables.map((table) => tableFields(table, lens)),
    tracks: people.tracks.map(({ id, name, levels }) => ({
      id,
      name: line(name),
      levels: levels.map((level) => ({ id: level.id, name: line(level.name), effect: line(level.effect) })),
      level: person.conditions[id] ?? levels[0]?.id ?? '',
    })),
    gear: possessionsOf(file, character.id).map((stack) => {
      const { id, itemId, quantity, worn, source, note } = stack;
      const item = entryOf(file, 'items', itemId);
      return {
        id,
        name: line(item.name),
        quantity,
        worn,
        issued: source === 'issued',
        numbers: line(equipment.describe(item)),
        remarks: line(item.summary),
        note: line(note),
        magazine: item.magazine,
        rounds: roundsOf(file, stack)?.left ?? null,
      };
    }),
    pricesAreOurs: offers.length > 0 && Boolean(people.advancement?.inferred),
    affordable: offers
      // A tick cannot say what a feature applies to.
      .filter(
        ({ affordable, target }) =>
          affordable && !(target.kind === 'feature' && content.features.get(target.id)?.subjectPrompt),
      )
      .toSorted((a, b) => isTrained(b) - isTrained(a))
      .map(({ target, label, cost }) => ({ target, label: line(label), cost })),
  };
});
