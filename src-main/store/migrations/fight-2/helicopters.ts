const UNLIMITED = -1;

interface Mount {
  id: number;
  fittingId: string;
  /** Left out, it holds what its fitting does. */
  rounds?: number | null;
  spent: number;
  lost: boolean;
}

interface Arm {
  id: string;
  name: string;
  brought: number;
  mountId: number | null;
}

interface Profile {
  arms: Arm[];
  crew: { profile: Profile }[];
  vehicle: { mounts: Mount[] } | null;
}

interface Unit {
  profile: Profile;
  rounds: number[];
  fired: number[];
}

interface Sortie {
  figures: Unit[];
  agenda: { strike?: { by: number; shots: { arm: number; joinedBy?: number[] }[] } }[];
}

/** What each launcher held as the fight began. A fight keeps only their total, which gives a full load away. */
function loadsOf(mounts: Mount[], total: number): number[] {
  const loads = (full: number): number[] =>
    mounts.map(({ rounds, spent }) => Math.max(0, (rounds ?? full) - spent));
  let [least, most] = [0, total + Math.max(...mounts.map(({ spent }) => spent))];
  while (least < most) {
    const full = Math.floor((least + most) / 2);
    if (loads(full).reduce((sum, load) => sum + load, 0) < total) least = full + 1;
    else most = full;
  }
  return loads(least);
}

/** The first launcher keeps the arm's place, which the log and the agenda go by. Gives the places of the others. */
function split(unit: Unit, at: number, merged: Arm, mounts: Mount[]): number[] {
  const { arms } = unit.profile;
  const loads = loadsOf(mounts, merged.brought);
  const hasFired = unit.fired.includes(at);
  let owed = merged.brought - (unit.rounds[at] ?? 0);
  const places = mounts.map(({ id, spent }, nth) => {
    const brought = loads[nth] ?? 0;
    const fired = Math.max(-spent, Math.min(brought, owed));
    const place = nth === 0 ? at : arms.length;
    const name = mounts.length > 1 ? `${merged.name} ${nth + 1}` : merged.name;
    arms[place] = { ...merged, name, brought, mountId: id };
    unit.rounds[place] = brought - fired;
    if (nth > 0 && hasFired && fired > 0) unit.fired.push(place);
    owed -= fired;
    return place;
  });
  // The GM may have given it more rounds than its launchers hold.
  unit.rounds[at] = Math.max(0, (unit.rounds[at] ?? 0) - owed);
  return places.slice(1);
}

/** Version 1 made one arm of all the launchers of a kind, and emptied them in turn. */
export function splitLaunchers(saved: object): void {
  const { figures, agenda } = saved as Sortie;
  for (const [who, unit] of figures.entries()) {
    const { arms, crew, vehicle } = unit.profile;
    for (const arm of [...arms, ...crew.flatMap(({ profile }) => profile.arms)]) arm.mountId = null;
    for (const [at, arm] of [...arms.entries()]) {
      if (!vehicle || arm.brought === UNLIMITED) continue;
      const mounts = vehicle.mounts
        .filter(({ fittingId, lost }) => fittingId === arm.id && !lost)
        .slice(arms.slice(0, at).filter(({ id }) => id === arm.id).length);
      const others = split(unit, at, arm, mounts);
      for (const shot of agenda.flatMap(({ strike }) => (strike?.by === who ? strike.shots : [])))
        if (shot.arm === at) shot.joinedBy = others;
    }
  }
}
