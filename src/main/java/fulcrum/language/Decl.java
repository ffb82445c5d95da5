package fulcrum.language;

import java.util.List;
import java.util.Optional;

/** A declaration of a rules file, as it was typed. Each meaning is the comment beside it. */
public sealed interface Decl {
    /** Whose a field is. */
    enum Owner {
        SETTINGS,
        CHARACTER,
        SIDE,
        SCENE,
        SHARED,
        TABLE
    }

    /** What a field is for. */
    enum Role {
        /** A scenario may set it. */
        VALUE,
        /** A setting that closes a gap in the written rules. */
        RULING,
        /** It starts every conflict afresh. */
        EACH_CONFLICT,
        MEANS,
        REPORT,
        READING
    }

    /** @param base the file or the game that this one extends */
    record Title(Place at, String title, Optional<Expr.Word> base) implements Decl {}

    /** What a scenario may write: {@code in VALUES}, or {@code of VALUES} for each item of a list or pool. */
    record Domain(Expr values, boolean each) {}

    /**
     * @param name with its groups before it, joined by dots
     * @param typed the default's own text
     */
    record Field(
            Owner owner,
            Role role,
            Expr.Name name,
            Optional<Expr> value,
            String typed,
            Optional<Domain> domain,
            String meaning)
            implements Decl {}

    /** The first of its lines names the columns. */
    record Table(Expr.Name name, List<Field> fields, List<List<Expr.Word>> lines, String meaning) implements Decl {}

    /** Also {@code conflict:} and {@code session starts:}, under keys that no rule can have. */
    record Rule(Expr.Name name, List<Expr.Name> parameters, List<Stmt> body, String meaning) implements Decl {
        public static final String CONFLICT = "conflict:";
        public static final String SESSION = "session starts:";
    }

    record Option(
            Expr.Name name,
            Optional<Expr.Selection> items,
            Optional<Expr> condition,
            List<Stmt> body,
            String meaning) {}

    record Decision(
            Expr.Name name, List<Expr.Name> parameters, List<Stmt.Let> lets, List<Option> options, String meaning)
            implements Decl {}

    /** A decision's lines, kept as text, since they are read as a scenario's are. */
    record Lines(Expr.Name decision, List<Expr.Word> lines) {}

    record Strategy(Expr.Name name, List<Lines> lists, String meaning) implements Decl {}

    /** One of a list of values for a name: an axis of a study, or a choice in a build. */
    record Axis(Expr.Name name, Expr values) {}

    record Build(Place at, List<Axis> choices, List<Expr> conditions) implements Decl {}

    /** Its body ends by returning what is studied. */
    record Study(Place at, String title, List<Axis> axes, List<Stmt> body) implements Decl {}

    record Requirement(Stmt.Require require) implements Decl {}
}
