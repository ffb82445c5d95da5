package fulcrum.scenario;

import java.util.ArrayList;
import java.util.List;

/** Inside brackets YAML splits text at every comma. This puts {@code min(a, b)} and {@code 0,5} together again. */
final class Commas {
    private static final int LONGEST_MENDED = 2000;

    private Commas() {}

    static List<Node> mendList(List<Node> items) {
        List<Node> mended = new ArrayList<>();
        for (Node item : items) {
            int last = mended.size() - 1;
            if (last >= 0
                    && mended.get(last) instanceof Node.Text before
                    && item instanceof Node.Text after
                    && isOpen(before)) {
                mended.set(last, joined(before, after));
            } else {
                mended.add(item);
            }
        }
        return mended;
    }

    /** Takes keys and values in turn. What follows a stray comma has become a key with no value. */
    static List<Node> mendMap(List<Node> parts) {
        List<Node> mended = new ArrayList<>();
        for (int i = 0; i < parts.size(); i += 2) {
            int last = mended.size() - 1;
            if (last >= 0
                    && parts.get(i + 1).isBlank()
                    && mended.get(last) instanceof Node.Text before
                    && parts.get(i) instanceof Node.Text after
                    && (isOpen(before) || splitsNumber(before, after))) {
                mended.set(last, joined(before, after));
            } else {
                mended.addAll(parts.subList(i, i + 2));
            }
        }
        return mended;
    }

    private static boolean isOpen(Node.Text node) {
        String text = node.text();
        return text.length() < LONGEST_MENDED
                && text.chars()
                                .map(letter -> letter == '(' ? 1 : letter == ')' ? -1 : 0)
                                .sum()
                        > 0;
    }

    private static boolean splitsNumber(Node.Text before, Node.Text after) {
        return !before.isBlank()
                && !after.isBlank()
                && before.text().length() < LONGEST_MENDED
                && Character.isDigit(before.text().charAt(before.text().length() - 1))
                && Character.isDigit(after.text().charAt(0));
    }

    private static Node joined(Node.Text before, Node.Text after) {
        return new Node.Text(before.text() + "," + after.text(), before.at());
    }
}
