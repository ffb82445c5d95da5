package fulcrum.web.control;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value that the page can change. Values are all text, as it would be typed after {@code --set}.
 *
 * @param brief the path as a designer would type it
 * @param ruling why the default closes a gap in the rules as it does; empty for a written rule
 * @param value empty if the game works it out
 * @param otherwise what holds while the value is empty
 * @param stops what a slider or a menu offers, the value among them
 * @param saved the value in the file as it was opened, or last saved
 * @param putBack the move that restores that: empty if the file leaves the value out, and absent if it has no place for it
 * @param unread whether it was just moved to no effect, since nothing in play reads it
 */
public record Control(
        String path,
        String brief,
        String label,
        String meaning,
        String ruling,
        Widget widget,
        String value,
        String otherwise,
        List<String> stops,
        String saved,
        @Nullable String putBack,
        boolean changed,
        boolean unread) {

    public enum Widget {
        SLIDER,
        MENU,
        TEXT
    }

    /** Controls under one heading, on one of the panel's pages. */
    public record Group(Page page, String heading, List<Control> controls) {}

    public enum Page {
        RULES,
        CHARACTERS,
        PLAY
    }
}
