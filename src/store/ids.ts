/** `randomUUID` is missing on plain HTTP. */
export const newId = (bytes = 10) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
