package fulcrum.game.oneshot;

import fulcrum.scenario.Field;
import fulcrum.scenario.Words;
import java.util.List;

enum Stat {
    STRENGTH("heavy attacks and wound rolls"),
    SPEED("light attacks and defence"),
    PERCEPTION("ranged attacks"),
    APTITUDE("wits, will and charm");

    static final int HUMAN_AVERAGE = 4;
    static final List<Stat> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker")
    private final Field<Integer> field;

    Stat(String use) {
        field = Field.whole("stats." + Words.of(this), HUMAN_AVERAGE, 0, 100, "for " + use + ", and for checks");
    }

    Field<Integer> field() {
        return field;
    }
}
