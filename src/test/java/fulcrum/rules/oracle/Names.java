package fulcrum.rules.oracle;

import fulcrum.language.Decl;
import fulcrum.rules.oracle.Plain.Holder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables of one block, inside those of the blocks around it.
 *
 * @param self whose fields go by their bare names
 * @param within what {@code original} is read in
 */
record Names(
        Map<String, Plain> own,
        @Nullable Names outer,
        @Nullable Holder self,
        @Nullable Decl within,
        boolean strategy) {
    static Names of(@Nullable Decl within, @Nullable Holder self) {
        return new Names(new HashMap<>(), null, self, within, false);
    }

    Names inner() {
        return new Names(new HashMap<>(), this, self, within, strategy);
    }

    Names with(String key, Plain value) {
        Names inner = inner();
        inner.own.put(key, value);
        return inner;
    }

    Names forStrategyOf(Holder decider) {
        return new Names(new HashMap<>(), this, decider, within, true);
    }

    /** Those of the innermost block that has this variable. */
    @Nullable
    Map<String, Plain> having(String key) {
        return own.containsKey(key) ? own : outer == null ? null : outer.having(key);
    }
}
