import type { Character } from '#shared/characters.ts';
import type { Note } from '#shared/notebook.ts';
import type { Session } from '#shared/sessions.ts';
import { handOver, viewFor } from '#main/campaign/audience/view-for.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { readersOf } from '#main/campaign/handouts/gifts.ts';
import { attendeesOf } from '#main/campaign/scenes/checks.ts';
import { pilotedBy } from '#main/campaign/vehicles/vehicles.ts';
import { documentKind, type PrintJob, type Subject } from '../document-kind.ts';
import { copyFor, handoutSection, isPersonal } from '../documents/handouts.ts';
import { weaponCards } from '../documents/item-cards.ts';
import { faceCard } from '../documents/npc-cards.ts';
import { ownSheet, sheets as sheetKind } from '../documents/sheets.ts';
import { supportCard, supportsOnCall } from '../documents/support-cards.ts';
import { vehicleSheet } from '../documents/vehicles.ts';
import type { Section } from '../layout/blocks.ts';
import { cardSection, LARGE_CARDS, SMALL_CARDS } from '../parts/cards.ts';
import { campaignFooter, documentTitle } from '../parts/page-parts.ts';
import { hasChanged, notePrinted } from '../printed.ts';
import { characterSheet } from '../sheets/character-sheet.ts';
import { handoutsToGive, onceEach, scenesToPlay, sessionSubjects } from './sessions.ts';

function asSubject(character: Character): Subject & { character: Character } {
  return { id: character.id, name: character.name, character };
}

function needsSheet({ file, options }: PrintJob, character: Character): boolean {
  return options.sheets === 'changed'
    ? hasChanged(file, 'sheets', sheetKind, asSubject(character))
    : options.sheets === 'all';
}

/** One player's pile: their sheet with their vehicle on its back, their cards, and what only they may read. */
function pileFor(job: PrintJob, character: Character, personal: Note[]): Section[] {
  const { file, options } = job;
  const sheet = ownSheet(file, character);
  const rides = pilotedBy(file, [character.id])
    .filter(({ destroyed }) => !destroyed)
    .map((vehicle) => vehicleSheet(job, handOver(file, character.id, 'vehicle', vehicle)));
  const sheets = [characterSheet(job, sheet), ...rides.map((section) => ({ ...section, follows: true }))];
  const cards = {
    ...cardSection(campaignFooter(file), SMALL_CARDS, weaponCards(sheet)),
    bookmark: `Cards for ${sheet.name}`,
  };
  return [
    ...(needsSheet(job, character) ? sheets : []),
    ...(options.cards === true ? [cards] : []),
    ...personal
      .filter((handout) => readersOf(file, handout).some(({ id }) => id === character.id))
      .map((handout) => handoutSection(file, copyFor(file, handout, character))),
  ];
}

function packFor(job: PrintJob, session: Session): Section[] {
  const { file, options } = job;
  const plan = scenesToPlay(file, session);
  const handouts = options.handouts === true ? handoutsToGive(file, session, plan) : [];
  const personal = handouts.filter((handout) => isPersonal(file, handout));
  const faces = onceEach(plan.flatMap(({ cast }) => cast))
    .flatMap(({ id }) => viewFor(file, 'party', 'character', characters.get(file, id)) ?? [])
    .filter(({ kind }) => kind === 'npc')
    .map((view) => faceCard(file, view));
  const supports = supportsOnCall(file, session.missionId ?? undefined).map(({ terms }) =>
    supportCard(terms),
  );
  const footer = campaignFooter(file);
  const cards = [
    { ...cardSection(footer, LARGE_CARDS, supports), bookmark: 'Support cards' },
    { ...cardSection(footer, SMALL_CARDS, faces), bookmark: 'People' },
  ];
  return [
    ...attendeesOf(file, session).flatMap((character) => pileFor(job, character, personal)),
    ...handouts
      .filter((each) => !personal.includes(each))
      .map((handout) => handoutSection(file, copyFor(file, handout, null))),
    ...(options.cards === true ? cards : []),
  ];
}

export const playersPack = documentKind({
  name: 'Session pack: players',
  summary: 'A pile for each player, then the handouts and cards for the table.',
  group: 'For players',
  options: {
    sheets: {
      name: 'Sheets',
      default: 'all',
      choices: [
        { id: 'all', name: 'Everyone’s' },
        { id: 'changed', name: 'Those that changed' },
        { id: 'none', name: 'None' },
      ],
    },
    handouts: { name: 'With handouts', default: true },
    cards: { name: 'With cards', default: true },
    // Blank pages cost a one-sided printer paper, but without them a two-sided one gives a secret away.
    duplex: { name: 'Double-sided: blank backs keep players apart', default: true },
  },
  subjects: sessionSubjects,
  printed({ file, options }, chosen) {
    const attendees =
      options.sheets === 'none' ? [] : chosen.flatMap(({ session }) => attendeesOf(file, session));
    notePrinted(file, 'sheets', sheetKind, attendees.map(asSubject));
  },
  build(job, chosen) {
    const ownLeaf = job.options.duplex === true;
    // A planned session's title is not for players.
    const names = chosen.map(({ session }) => ({ name: `Session ${session.number} · Players` }));
    return {
      title: documentTitle(job.file, names, 'Players’ pack'),
      sections: chosen
        .flatMap(({ session }) => packFor(job, session))
        .map((section) => ({ ...section, ownLeaf })),
    };
  },
});
