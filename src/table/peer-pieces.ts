import { concatBytes } from "@noble/ciphers/utils.js";
import { MAX_SEALED } from "./envelope";

/** Every browser's data channel carries a message of this size. */
export const PIECE = 16_000;

/** A piece's first byte is 1 if it ends its letter. The channel keeps them whole and in order. */
export const piecesOf = (letter: Uint8Array) =>
  Array.from({ length: Math.ceil(letter.length / PIECE) }, (_, at) => {
    const end = (at + 1) * PIECE;
    return concatBytes(Uint8Array.of(+(end >= letter.length)), letter.subarray(end - PIECE, end));
  });

/** Of a letter that is too large, one byte too many is kept, so that its reader refuses it and says why. */
export function joinPieces(onLetter: (letter: Uint8Array) => void) {
  let letter = new Uint8Array();
  return (piece: Uint8Array) => {
    const room = MAX_SEALED + 1 - letter.length;
    if (room) letter = concatBytes(letter, piece.subarray(1, 1 + room));
    if (!piece[0]) return;
    onLetter(letter);
    letter = new Uint8Array();
  };
}
