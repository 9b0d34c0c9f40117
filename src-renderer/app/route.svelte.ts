function read(): { parts: string[]; query: URLSearchParams } {
  const url = new URL(location.hash.slice(1) || '/', 'route://muster');
  return { parts: url.pathname.split('/').filter(Boolean), query: url.searchParams };
}

let current = $state.raw(read());
addEventListener('hashchange', () => (current = read()));

/** Where the window is. `#/characters/12/ledger?x=1` has the parts `characters`, `12` and `ledger`. */
export const route = {
  get parts(): string[] {
    return current.parts;
  },
  get query(): URLSearchParams {
    return current.query;
  },
};

/** Goes to an address such as `#/characters/12`. */
export function go(address: string): void {
  location.hash = address;
}
