package fulcrum.rules.write;

import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;

/** What a name stands for: a value that never changes, or a cell. */
sealed interface Local {
    Symbolic get();

    record Fixed(Symbolic get) implements Local {}

    record Changing(Storage cell) implements Local {
        @Override
        public Symbolic get() {
            return cell.get();
        }
    }
}
