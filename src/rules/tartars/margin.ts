/** Far below any real difference between two chances or scores, and far above the rounding in their sums. */
const ROUNDING = 1e-9;

/** By how much one chance or score beats another. The same odds summed in two orders give exactly 0. */
export const margin = (one: number, other: number) => (Math.abs(one - other) < ROUNDING ? 0 : one - other);
