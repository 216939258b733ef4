/** The cycles that a depth-first walk meets, each as a path back to its start. None means that there are none. */
export function findCycles(edges: (readonly [from: string, to: string])[]) {
  const next = new Map<string, Set<string>>();
  for (const [from, to] of edges) next.set(from, (next.get(from) ?? new Set<string>()).add(to));
  const cycles: string[][] = [];
  const done = new Set<string>();
  function walk(node: string, path: string[]) {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node]);
    else if (!done.has(node)) {
      for (const to of next.get(node) ?? []) walk(to, [...path, node]);
      done.add(node);
    }
  }
  for (const node of next.keys()) walk(node, []);
  return cycles;
}
