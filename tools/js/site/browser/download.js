export const CLUE_FILES = ["language-clues.txt", "language-crossword.txt"];
export const LONG_WORDS = "english-long.txt";

/**
 * The content of a file of the site.
 * @param {string} file
 */
export async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
