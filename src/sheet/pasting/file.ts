/** No reader takes more text than fits in this, in any encoding. */
const MAX_BYTES = 1_000_000;

/** A file's text. `FileReader`, unlike `file.text()`, heeds the mark that opens a UTF-16 file. */
export async function textOf(file: File) {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is too large: choose a file of at most 1 MB.`);
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be opened.`));
    reader.readAsText(file);
  });
  if (text.includes("\0") || text.startsWith("%PDF"))
    throw new Error(`${file.name} is not plain text. Copy the text out of it, or save it as text or CSV.`);
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text;
}
