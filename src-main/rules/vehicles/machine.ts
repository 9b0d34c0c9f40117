import type { Content } from '#shared/content/index.ts';
import {
  vehicleModelSchema,
  type Fitted,
  type Fitting,
  type VehicleModel,
} from '#shared/content/vehicles.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Mount, Vehicle } from '#shared/vehicles.ts';

/** What a vehicle is made of and what has happened to it. It is plain JSON, so a fight can keep one. */
export type VehicleState = Pick<
  Vehicle,
  'modelId' | 'choices' | 'customised' | 'mounts' | 'damage' | 'destroyed'
>;

export interface Mounted extends Mount {
  fitting: Fitting;
}

/** A vehicle as the rules see it. */
export interface Machine extends VehicleState {
  model: VehicleModel;
  mounts: Mounted[];
}

const ownDesign = vehicleModelSchema.parse({ id: 'own-design', name: 'Own design', group: '' });

export function mountsOf(fitted: readonly Fitted[], firstId = 1): Mount[] {
  return fitted.map((each, at) => ({ ...each, id: firstId + at, spent: 0, lost: false }));
}

/** As it leaves the factory. */
export function stockState(model: VehicleModel | null): VehicleState {
  return {
    modelId: model?.id ?? null,
    choices: {},
    customised: {},
    mounts: mountsOf(model?.fitted ?? []),
    damage: {},
    destroyed: false,
  };
}

export function machineOf(content: Content, state: VehicleState): Machine {
  const { modelId, choices, customised, damage, destroyed } = state;
  const model = modelId === null ? ownDesign : content.vehicles.get(modelId);
  if (!model) throw new Refusal(`This campaign has no vehicle design "${modelId}".`);
  const mounts = state.mounts.map((mount) => {
    const fitting = content.fittings.get(mount.fittingId);
    if (!fitting) throw new Refusal(`This campaign has no vehicle weapon or system "${mount.fittingId}".`);
    return { ...mount, fitting };
  });
  return { modelId, choices, customised, damage, destroyed, model, mounts };
}

type Option = VehicleModel['choices'][number]['options'][number];

/** One for each of the model's choices, in order. */
export function chosenOptions({ model, choices }: Machine): Option[] {
  return model.choices.flatMap(
    ({ id, options }) => options.find((option) => option.id === choices[id]) ?? options.slice(0, 1),
  );
}

/** The model's number, then what its options and the GM add. It is empty when the vehicle has no such rating. */
export function ratingParts(machine: Machine, id: string): { label: string; amount: number }[] {
  const parts = [
    { label: machine.model.name, amount: machine.model.ratings[id] },
    ...chosenOptions(machine).map(({ name, adds }) => ({ label: name, amount: adds[id] })),
    { label: 'Customised', amount: machine.customised[id] },
  ];
  return parts.flatMap(({ label, amount }) => (amount === undefined ? [] : [{ label, amount }]));
}

/** Before damage. Rounded, since a range may be a fraction of a kilometre. */
export function ratingOf(machine: Machine, id: string): number {
  return Math.round(sumOf(ratingParts(machine, id), ({ amount }) => amount) * 1000) / 1000;
}

export function hasRating(machine: Machine, id: string): boolean {
  return ratingParts(machine, id).length > 0;
}

/** Null for a fitting that never runs out. */
export function ammunitionOf({ rounds, fitting, spent }: Mounted): { left: number; full: number } | null {
  const full = rounds ?? fitting.rounds;
  return full === null ? null : { left: Math.max(0, full - spent), full };
}

export function weaponsOf({ mounts }: Machine): Mounted[] {
  return mounts.filter(({ fitting }) => fitting.kind === 'weapon');
}

export function systemsOf({ mounts }: Machine): Mounted[] {
  return mounts.filter(({ fitting }) => fitting.kind === 'system');
}
