// The lines by which a scenario, or a house rule, names a rules file.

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
