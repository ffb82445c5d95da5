// One file's text in the editor, with its own cursor, undo history and marks.

const { Range } = ace.require("ace/range");

/** How many items two lists or strings have in common at their start, and then at their end. */
function common(before, after) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, tail];
}

export class Buffer {
  #markers = new Map();
  /** Whether a change to the text is the page's, rather than the user's. */
  #writing = false;

  /** `typed` is given the whole text after each of the user's changes. */
  constructor(text, options, typed) {
    this.session = ace.createEditSession(text);
    this.session.setOptions({ useWorker: false, wrap: true, newLineMode: text.includes("\r\n") ? "windows" : "unix", ...options });
    this.session.on("change", () => {
      if (this.#writing) return;
      this.shade("written", []);
      typed(this.session.getValue());
    });
  }

  shade(style, rows) {
    const { session } = this;
    this.#markers.get(style)?.forEach((marker) => session.removeMarker(marker));
    this.#markers.set(style, rows.map((row) => session.addMarker(new Range(row, 0, row, Infinity), style, "fullLine")));
  }

  /** Replaces only what differs, so that the cursor, the view and the undo history are kept. Gives the first such row. */
  write(text) {
    const lines = this.session.getDocument();
    const [before, after] = [lines.getAllLines(), text.split(/\r\n|\r|\n/)];
    const [old, fresh] = [before.join("\n"), after.join("\n")];
    if (old === fresh) return undefined;
    const [head, tail] = common(old, fresh);
    const position = (index) => {
      const above = old.slice(0, index).split("\n");
      return { row: above.length - 1, column: above.at(-1).length };
    };
    this.#writing = true;
    lines.replace(Range.fromPoints(position(head), position(old.length - tail)), fresh.slice(head, fresh.length - tail));
    this.#writing = false;
    const [first, below] = common(before, after);
    this.shade("written", after.slice(first, after.length - below).flatMap((line, index) => (line ? [first + index] : [])));
    return first;
  }

  mark(mistakes, slips) {
    const notes = (remarks, type) => remarks.map(({ line, message }) => ({ row: line - 1, text: message.split("\n")[0], type }));
    this.session.setAnnotations([...notes(mistakes, "error"), ...notes(slips, "warning")]);
    this.shade("mistaken", mistakes.map(({ line }) => line - 1));
  }
}
