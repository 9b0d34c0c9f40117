/** The rows and columns of a worksheet that are hidden, or have been dragged shut. */
export class Unseen {
  readonly lines = new Set<number>();
  /** The last of each run of hidden columns, by its first. Both count from 0. */
  readonly #runs = new Map<number, number>();

  note(element: 'row' | 'col', attribute: (name: string) => string, line: number): void {
    if (!/^(1|true)$/.test(attribute('hidden')) && attribute(element === 'row' ? 'ht' : 'width') !== '0')
      return;
    if (element === 'row') this.lines.add(line);
    else this.#runs.set(Number(attribute('min')) - 1, Number(attribute('max') || attribute('min')) - 1);
  }

  /** Where the hidden columns go, given where each column that is used does. */
  columnsAmong(places: number[]): Set<number> {
    const runs = [...this.#runs].sort(([a], [b]) => b - a);
    const columns = new Set<number>();
    let reach = -1;
    places.forEach((place, column) => {
      while ((runs.at(-1)?.[0] ?? Infinity) <= column) reach = Math.max(reach, runs.pop()?.[1] ?? -1);
      if (column <= reach) columns.add(place);
    });
    return columns;
  }
}
