import type { DerivedValue } from '#shared/sheet.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import { characters } from '../characters/characters.ts';
import { vehicleSheetOf } from '../vehicles/vehicle-sheet.ts';
import { known } from './known.ts';
import { view } from './view.ts';

/** A vehicle is never known by itself: it reaches players when the GM hands its sheet over. */
export const vehicleView = view(
  () => false,
  (vehicle: Vehicle, { file, line, lines }) => {
    const sheet = vehicleSheetOf(file, vehicle);
    const value = ({ name, text, inferred }: DerivedValue) => ({
      name: line(name),
      text: line(text),
      ours: inferred !== null,
    });
    const part = ({ name, summary }: { name: string; summary: string }) => ({
      name: line(name),
      summary: line(summary),
    });
    const knownNames = (people: { id: number }[]): string[] =>
      people.flatMap(({ id }) => {
        const character = characters.find(file, id);
        return character && known.character(character) ? [line(character.name)] : [];
      });
    // A weapon's notes may say who mans it.
    const hidden = sheet.posts
      .flatMap(({ members }) => members)
      .filter((member) => knownNames([member]).length === 0);
    return {
      name: line(sheet.name),
      design: line(sheet.design),
      destroyed: sheet.destroyed,
      stats: sheet.stats.map(value),
      rolls: sheet.rolls.map(value),
      weaponColumns: lines(sheet.weaponColumns),
      weapons: sheet.weapons.map(({ name, lost, cells, ammunition }) => ({
        name: line(name),
        lost,
        cells: cells.map(({ text }) =>
          line(hidden.reduce((shown, { name }) => shown.replaceAll(name, 'crew'), text)),
        ),
        ammunition,
      })),
      systems: [
        ...sheet.options.map((option) => ({ ...part(option), lost: false })),
        ...sheet.systems.map((system) => ({ ...part(system), lost: system.lost })),
      ],
      tracks: sheet.tracks.map(({ name, effect, most, taken }) => lines({ name, effect, most, taken })),
      posts: [
        { name: line(sheet.pilotNoun), places: 1, members: knownNames(sheet.pilot ? [sheet.pilot] : []) },
        ...sheet.posts.map(({ name, places, members }) => ({
          name: line(name),
          places,
          members: knownNames(members),
        })),
      ],
    };
  },
);
