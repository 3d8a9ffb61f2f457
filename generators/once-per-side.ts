/** Makes a kind's `limitedTo`. Several phases of a run ask for the same limit, so each side's kind is made once. */
export function oncePerSide<Kind>(make: (side: number) => Kind): (side: number) => Kind {
  const known = new Map<number, Kind>();
  return (side) => {
    if (!known.has(side)) known.set(side, make(side));
    return known.get(side) as Kind;
  };
}
