// The package gives its source as its types, and that source does not pass this project's stricter checks.
export function compress(data: Uint8Array, effort: number): Uint8Array;
export function decompress(data: ArrayBuffer): Uint8Array;
