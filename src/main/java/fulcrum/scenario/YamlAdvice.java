package fulcrum.scenario;

import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** Turns the parser's complaint into the likely cause. */
final class YamlAdvice {
    private YamlAdvice() {}

    static String on(MarkedYamlEngineException broken, String text) {
        int number = broken.getProblemMark().map(Mark::getLine).orElse(0);
        String line = text.lines().skip(number).findFirst().orElse("");
        String context = String.valueOf(broken.getContext());
        String problem = String.valueOf(broken.getProblem());
        int opened = broken.getContextMark().map(Mark::getLine).orElse(number) + 1;
        if (line.substring(0, line.length() - line.stripLeading().length()).contains("\t") || problem.contains("TAB")) {
            return "YAML does not allow a tab here. Indent with spaces.";
        }
        if (line.stripLeading().startsWith("```")) {
            return "this is a Markdown code fence, and no part of the scenario. Remove it, and the one that closes it.";
        }
        if (context.contains("flow")) {
            return "the bracket opened on line " + opened + " is not closed, or a comma is missing."
                    + " Inside brackets, text that holds any of `{ } [ ] :` needs quotes.";
        }
        if (context.contains("quoted")) {
            return "the quoted text that starts on line " + opened + " is not closed, or holds a stray backslash.";
        }
        if (context.contains("simple key")) {
            return "line " + opened + " needs a colon and a space after its first word, or a `- ` before it.";
        }
        if (problem.contains("mapping values")) {
            return "a colon cannot stand here. Check the indentation and the colon on the line above,"
                    + " or put the text in quotes.";
        }
        if (context.contains("block mapping") || context.contains("block collection")) {
            return "this does not line up with the section that starts on line " + opened
                    + ". Check its indentation, and that nothing follows a closing bracket or quote.";
        }
        return "YAML cannot read this (" + problem + "). If it is text that starts with a symbol, put it in quotes.";
    }
}
