package fulcrum.scenario;

import java.util.Optional;

/** A value, and the node that it was read from as this kind. */
record Located<T>(Kind<T> kind, Node node, T value) {
    /** The same, if it is of this very kind. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    <U> Optional<Located<U>> as(Kind<U> wanted) {
        return kind == wanted ? Optional.of((Located<U>) this) : Optional.empty();
    }
}
