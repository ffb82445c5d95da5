// The lines by which a scenario, or a house rule, names another file.

const GAME = /^(game *: *)("[^"\n]*"|'[^'\n]*'|[^#\r\n]*[^#\s])/im;
const EXTENDS = /^(game\b.*\bextends +)("[^"\n]*")/im;

const plain = (name) => (/^\w[\w.-]*$/.test(name) ? name : JSON.stringify(name));

/** A scenario's text, naming this rules file as its game. */
export const playing = (text, name) =>
  GAME.test(text) ? text.replace(GAME, (_, key) => key + plain(name)) : `game: ${plain(name)}\n${text}`;

/** Either kind of text, naming another file wherever it named the old one. */
export function renamed(text, old, name) {
  if (old === name) return text;
  const swap = (spelt) => (line, key, value) => (value.replace(/^["']|["']$/g, "") === old ? key + spelt : line);
  return text.replace(GAME, swap(plain(name))).replace(EXTENDS, swap(`"${name}"`));
}

/** A scenario's text with this sheet among its rosters, under the sheet's own name, unless it already reads it. */
export function withRoster(text, sheet, labels) {
  if (text.split(/[\s,{}]+/).includes(sheet) || text.includes(JSON.stringify(sheet))) return text;
  const options = labels.length > 0 ? `{file: ${plain(sheet)}, labels: [${labels.map(plain).join(", ")}]}` : plain(sheet);
  const entry = `${sheet.replace(/\.[^.]*$/, "").replace(/[^\p{L}\d]+/gu, "-").toLowerCase()}: ${options}`;
  const inline = /^rosters *: *\{/m;
  const block = /^rosters *:.*\n(?=(?:\s*#.*\n)*( *))/m;
  if (inline.test(text)) return text.replace(inline, (opening) => `${opening}${entry}, `);
  if (block.test(text)) return text.replace(block, (line, indent) => `${line}${indent || "  "}${entry}\n`);
  return `${text.trimEnd()}\n\nrosters:\n  ${entry}\n`;
}
