// Colours and indents a rules file. It only guesses from the look of a line: the server has the grammar.

const { Mode } = ace.require("ace/mode/text");
const { TextHighlightRules } = ace.require("ace/mode/text_highlight_rules");
const { CstyleBehaviour } = ace.require("ace/mode/behaviour/cstyle");

const STATEMENTS = "let|repeat|break|return|end|win|tie|lose|say|announce|track|secretly|require|option|report|reading|each conflict";
const WORDS = "if|else|while|for|in|of|where|by|then|and|or|not|mod|means|extends|including";

function Highlighting() {
  this.$rules = {
    start: [
      { token: "comment", regex: /#.*$/, caseInsensitive: true },
      { token: "string", regex: /["“][^"”]*["”]?/ },
      { token: ["declaration", "text", "routine"], regex: /^(rule|decision|strategy|table)( +)(\w+)/ },
      { token: "declaration", regex: /^(?:session starts|[a-z]+)\b/ },
      { token: "dice", regex: /\b\d*d(?:\d+|F\b|%|\{[^}]*\})[\w!]*/ },
      { token: "number", regex: /\b\d+(?:\.\d+)?%?|\b(?:true|false|none)\b/ },
      { token: "text", regex: /\.\.|\.\w+/ },
      { token: "dice", regex: /\broll\b(?! *[=:])/ },
      { token: "word", regex: `\\b(?:${STATEMENTS}|${WORDS})\\b(?! *[-+]?=[^=])` },
      { token: "text", regex: /\w+/ },
    ],
  };
}
Highlighting.prototype = Object.create(TextHighlightRules.prototype);

export const rulesMode = Object.assign(new Mode(), {
  HighlightRules: Highlighting,
  lineCommentStart: "#",
  $behaviour: new CstyleBehaviour(),
  getNextLineIndent: (_, line, tab) => line.match(/^\s*/)[0] + (/^[^#]*:\s*(#.*)?$/.test(line) ? tab : ""),
});
