import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { DerivedValue, Review } from '#shared/sheet.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import { dotted } from '#shared/wording.ts';
import {
  ammunitionOf,
  chosenOptions,
  systemsOf,
  weaponsOf,
  type Machine,
  type Mounted,
} from '#main/rules/vehicles/machine.ts';
import type { Cell, DamageTrack, Post } from '#main/rules/vehicles/vehicle-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { currentBuild } from '../characters/person.ts';
import { rulesOf } from '../ruleset.ts';
import { crewAt, pilotOf, postsOf, ridersOf } from './crew.ts';
import { machineFor, vehicleRulesOf } from './vehicles.ts';

interface FittingLine {
  mountId: Id;
  name: string;
  summary: string;
  lost: boolean;
  inferred: string | null;
}

/** A vehicle of any game, as screens and printed sheets show it. It holds none of the GM's notes. */
export interface VehicleSheet {
  id: Id;
  name: string;
  /** "Gunship · Type A · Co-Pilot". */
  design: string;
  summary: string;
  destroyed: boolean;
  /** What the game calls whoever is at the controls. */
  pilotNoun: string;
  pilot: { id: Id; name: string } | null;
  stats: DerivedValue[];
  /** The pilot's and the vehicle's together. */
  rolls: DerivedValue[];
  /** What goes between a weapon's name and its ammunition. */
  weaponColumns: string[];
  weapons: (FittingLine & { cells: Cell[]; ammunition: { left: number; full: number } | null })[];
  systems: FittingLine[];
  /** The type and option that it was built with. */
  options: { name: string; summary: string }[];
  tracks: (DamageTrack & { taken: number })[];
  posts: (Post & { members: { id: Id; name: string; draft: boolean; ratings: string }[] })[];
  review: Review;
}

export function designOf(machine: Machine): string {
  return dotted([machine.model.name, ...chosenOptions(machine).map(({ name }) => name)]);
}

export function reviewOf(file: CampaignFile, vehicle: Vehicle): Review {
  return vehicleRulesOf(file).review?.(machineFor(file, vehicle)) ?? { budgets: [], problems: [] };
}

export function mountName({ fitting, rating = fitting.rating ?? undefined }: Mounted): string {
  return rating ? `${fitting.name} ${rating}D` : fitting.name;
}

function fittingLine(mount: Mounted): FittingLine {
  const { summary, inferred } = mount.fitting;
  return { mountId: mount.id, name: mountName(mount), summary, lost: mount.lost, inferred };
}

/** A rider's attributes or stats in a line. */
function mainRatings(file: CampaignFile, character: Character): string {
  const { content, people } = rulesOf(file);
  const { ratings } = currentBuild(file, character);
  const main = [...content.ratings.values()].filter(({ id, parent }) => parent === null && ratings[id]);
  return dotted(main.map(({ id, name }) => `${name} ${people.formatRating(ratings[id] ?? 0)}`));
}

export function vehicleSheetOf(file: CampaignFile, vehicle: Vehicle): VehicleSheet {
  const rules = vehicleRulesOf(file);
  const machine = machineFor(file, vehicle);
  const riders = ridersOf(file, vehicle);
  const pilot = pilotOf(file, vehicle);
  const { model } = machine;
  // A design that names no inferred rating is ours throughout.
  const whollyOurs = model.inferredRatings.length === 0 ? model.inferred : null;
  const facts = Object.entries(model.facts).map(([name, text]): DerivedValue => ({
    id: name,
    name,
    text,
    modifiers: [],
    pool: null,
    printable: false,
    inferred: null,
  }));
  return {
    id: vehicle.id,
    name: vehicle.name,
    design: designOf(machine),
    summary: model.summary,
    destroyed: vehicle.destroyed,
    pilotNoun: rules.pilot.noun,
    pilot: pilot ? { id: pilot.id, name: pilot.name } : null,
    stats: [...facts, ...rules.stats(machine)].map((stat) => ({
      ...stat,
      inferred: stat.inferred ?? whollyOurs,
    })),
    rolls: rules.rolls(machine, riders),
    weaponColumns: rules.weaponColumns,
    weapons: weaponsOf(machine).map((mount) => ({
      ...fittingLine(mount),
      cells: rules.weaponCells(machine, mount, riders),
      ammunition: ammunitionOf(mount),
    })),
    systems: systemsOf(machine).map(fittingLine),
    options: chosenOptions(machine).map(({ name, summary }) => ({ name, summary })),
    tracks: rules.tracks(machine).map((track) => ({ ...track, taken: vehicle.damage[track.id] ?? 0 })),
    posts: postsOf(file, vehicle).map((post) => ({
      ...post,
      members: crewAt(file, vehicle, post.id).map((member) => ({
        id: member.id,
        name: member.name,
        draft: member.draft,
        ratings: mainRatings(file, member),
      })),
    })),
    review: reviewOf(file, vehicle),
  };
}
