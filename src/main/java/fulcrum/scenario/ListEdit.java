package fulcrum.scenario;

import java.util.List;

/** Edits a list that is written over several lines item by item, so that each comment stays beside its own item. */
record ListEdit(TextBuffer text, Span key, Span list) {
    /** Makes the first edit on the way to these items. False if there is none left to make. */
    boolean stepTowards(List<String> wanted) {
        List<String> written = list.parts().stream().map(Span::spelledOut).toList();
        int at = 0;
        while (at < written.size() && at < wanted.size() && written.get(at).equals(wanted.get(at))) {
            at++;
        }
        List<String> stale = written.subList(at, written.size());
        List<String> fresh = wanted.subList(at, wanted.size());
        if (stale.isEmpty() && fresh.isEmpty()) {
            return false;
        }
        if (stale.isEmpty()) {
            append(fresh.get(0));
        } else if (fresh.contains(stale.get(0))) {
            insertBefore(list.parts().get(at), fresh.get(0));
        } else if (fresh.isEmpty() || stale.contains(fresh.get(0))) {
            text.remove(key, list, at);
        } else {
            text.replace(list.parts().get(at), fresh.get(0));
        }
        return true;
    }

    private void insertBefore(Span next, String item) {
        if (!list.flow()) {
            text.insert(next.start(), item + "\n" + text.before(next));
        } else {
            text.insert(next.start(), item + (text.startsLine(next) ? ",\n" + text.before(next) : ", "));
        }
    }

    private void append(String item) {
        if (list.parts().isEmpty()) {
            text.insert(list.end() - 1, item);
            return;
        }
        Span last = list.last();
        if (!list.flow()) {
            text.addLines(last, text.before(last), item);
            return;
        }
        int next = text.nextToken(last.end());
        boolean comma = text.charAt(next) == ',';
        if (!text.startsLine(last) || !text.endsLine(comma ? next + 1 : last.end())) {
            text.insert(last.end(), ", " + item);
        } else if (comma) {
            text.addLines(last, text.before(last), item + ",");
        } else {
            text.addLines(last, text.before(last), item);
            text.insert(last.end(), ",");
        }
    }
}
