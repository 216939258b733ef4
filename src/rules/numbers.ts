export const sumOf = (amounts: readonly number[]) => amounts.reduce((sum, each) => sum + each, 0);

export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));
