package fulcrum.rules.write;

import fulcrum.game.Play;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.program.Ballot;
import fulcrum.program.Choice;
import fulcrum.program.Flag;
import fulcrum.program.Phrase;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.form.ScenarioFields;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.rules.value.Unreachable;
import fulcrum.scenario.Words;
import fulcrum.strategy.Action;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One taking of a decision: its offers, what each strategy picks, what the solver may pick instead, and what follows. */
final class Deciding {
    private final Writer writer;
    private final Emitter out;
    private final Decl.Decision declared;
    private final Decision decision;
    private final Place at;
    private final OneOf who;
    private final Scope<Local> scope;
    private final boolean open;
    private final Map<Integer, Offer> offers = new TreeMap<>();
    private final Map<Integer, Picks.Picked> taken;
    private final Value line;

    /** Works out what the written strategies would do. */
    Deciding(Writer writer, Decl.Decision declared, List<Symbolic> arguments) {
        this.writer = writer;
        this.out = writer.out;
        this.declared = declared;
        this.at = out.place();
        writer.turnOrders.noteDecision();
        decision = writer.forms
                .decisions()
                .find(declared.name().key())
                .orElseThrow(() -> out.error("a rule has replaced this decision, so no strategy takes it."));
        who = Symbolics.atom(out, arguments.get(0), Atom.Sort.CHARACTER::equals, "the character who decides");
        open = who.possible().stream()
                .anyMatch(character -> writer.players.agentOf(character).open());
        Scope<Local> known = writer.calls.bind(
                declared,
                declared.parameters(),
                Stream.concat(Stream.of(who), arguments.stream().skip(1)).toList());
        for (Stmt.Let let : declared.lets()) {
            known = writer.bind(known, let.name(), writer.evaluate(let.value(), known));
        }
        scope = known;
        for (int i = 0;
                (open || writer.watches(Play.Watch.ACTIONS))
                        && i < declared.options().size();
                i++) {
            offer(i);
        }
        if (writer.watches(Play.Watch.BLOCKS)) {
            out.script().observe(Reached.asked(declared));
        }
        PriorityLists lists = new PriorityLists(writer, declared, this::offer, open);
        for (List<Atom> group : writer.players.alike(who, decision)) {
            List<Integer> allowed = IntStream.range(0, declared.options().size())
                    .filter(i -> isAllowed(group.get(0), declared.options().get(i)))
                    .boxed()
                    .toList();
            lists.follow(
                    writer.players.agentOf(group.get(0)).strategy().lines(decision),
                    allowed,
                    who.is(out.script(), group::contains),
                    asReadBy(group));
        }
        taken = lists.taken();
        line = lists.line();
        if (open && writer.watches(Play.Watch.FEATURES)) {
            List<Atom> logged = openAmong(writer, who);
            new FeatureLog(writer, decision, offers).write(who.is(out.script(), logged::contains), asReadBy(logged));
        }
    }

    /** The characters whose decision this may be, and is left to the solver. */
    static List<Atom> openAmong(Writer writer, Symbolic who) {
        return who instanceof OneOf atom
                ? atom.possible().stream()
                        .filter(one -> one.sort() == Atom.Sort.CHARACTER
                                && writer.players.agentOf(one).open())
                        .toList()
                : List.of();
    }

    /** Plays the option that is taken, and gives the decision's answer. */
    Symbolic take(boolean wanted) {
        countLines();
        for (Atom character : openAmong(writer, who)) {
            OpenDecision opening = opening(character);
            out.valueIf(opening.decides(), () -> Num.of(opening.choose(out.script())))
                    .ifPresent(chosen -> overrule(opening, Symbolics.whole(out, chosen, "")));
        }
        return play(wanted);
    }

    /** What the solver is to decide, for taking together with other decisions. */
    List<OpenDecision> openings() {
        countLines();
        return openAmong(writer, who).stream()
                .map(this::opening)
                .filter(opening -> !opening.decides().isImpossible())
                .toList();
    }

    void overrule(OpenDecision opening, Value chosen) {
        opening.firsts().forEach((i, first) -> overrule(i, opening.decides(), chosen.minus(first)));
    }

    /** The rest of {@link #take}, once the solver has had its say. */
    Symbolic play(boolean wanted) {
        countActions();
        List<Flag> conditions = new ArrayList<>();
        List<Symbolic> answers = new ArrayList<>();
        taken.forEach((i, picked) -> out.valueIf(picked.found(), () -> play(offer(i), picked.item(), wanted))
                .ifPresent(answer -> {
                    conditions.add(picked.found());
                    answers.add(answer);
                }));
        if (!offers.values().stream().anyMatch(offer -> offer.isLegal().isCertain() && isAllowedToAll(offer))) {
            answers.add(OneOf.NONE);
        }
        if (answers.isEmpty()) {
            throw new Unreachable();
        }
        return Merge.firstThatHolds(out.at(at), conditions, answers);
    }

    private Offer offer(int position) {
        Offer offer = offers.get(position);
        if (offer == null) {
            offer = new Offer(writer, declared.options().get(position), scope, open);
            offers.put(position, offer);
        }
        return offer;
    }

    private boolean isAllowedToAll(Offer offer) {
        return who.possible().stream().allMatch(character -> isAllowed(character, offer.option()));
    }

    private boolean isAllowed(Atom character, Decl.Option option) {
        Agent agent = writer.players.agentOf(character);
        return actionOf(option)
                .filter(action -> agent.forbids(decision, action))
                .isEmpty();
    }

    private Optional<Action> actionOf(Decl.Option option) {
        return decision.actions().stream()
                .filter(action -> Words.key(action.name()).equals(option.name().key()))
                .findFirst();
    }

    private Scope<Local> asReadBy(List<Atom> group) {
        return scope.ownedBy(writer.book.fields(Owner.CHARACTER), new Local.Fixed(who.assuming(group::contains)))
                .forStrategy();
    }

    /** Lets the solver take any legal option with any item, where it is this character who decides. */
    private OpenDecision opening(Atom character) {
        List<String> actions = new ArrayList<>();
        List<Flag> legal = new ArrayList<>();
        Map<Integer, Integer> firsts = new LinkedHashMap<>();
        Value written = Value.ZERO;
        for (Map.Entry<Integer, Offer> numbered : offers.entrySet()) {
            Offer offer = numbered.getValue();
            if (!isAllowed(character, offer.option()) || offer.isLegal().isImpossible()) {
                continue;
            }
            firsts.put(numbered.getKey(), actions.size());
            Picks.Picked picked = taken.get(numbered.getKey());
            written = picked == null
                    ? written
                    : picked.found()
                            .then(Symbolics.whole(out, picked.item(), "").plus(actions.size()), written);
            for (int i = 0; i < offer.entries().size(); i++) {
                Entry entry = offer.entries().get(i);
                String item = entry.value().isFixed() ? Spelling.of(entry.value()) : "(item " + (i + 1) + ")";
                actions.add(ScenarioFields.spelt(offer.option().name().text())
                        + (offer.option().items().isEmpty() ? "" : " " + item));
                legal.add(offer.allows(entry));
            }
        }
        Agent agent = writer.players.agentOf(character);
        Choice choice = new Choice(
                agent.who(), decision.name(), actions, agent.strategy().texts(decision));
        Flag decides = who.is(character).and(Flag.any(List.copyOf(firsts.keySet()), i -> offer(i).isLegal()));
        Value action = written.max(0).min(Math.max(0, actions.size() - 1));
        return new OpenDecision(
                decides,
                new Ballot.Open(choice, legal, action, line.min(choice.lines().size() - 1)),
                firsts);
    }

    private void overrule(int option, Flag decides, Value position) {
        Flag within =
                position.atLeast(0).and(position.below(offer(option).entries().size()));
        Picks.Picked before = taken.getOrDefault(option, new Picks.Picked(Flag.NO, Num.of(0)));
        taken.put(
                option,
                new Picks.Picked(
                        decides.then(within, before.found()),
                        Merge.either(out, decides, Num.of(position), before.item())));
    }

    private Symbolic play(Offer offer, Symbolic picked, boolean wanted) {
        Decl.Option option = offer.option();
        Symbolic item = open
                ? Merge.atPosition(
                        out,
                        Symbolics.whole(out, picked, ""),
                        offer.entries().stream().map(Entry::value).toList())
                : picked;
        tell(option, item);
        Scope<Local> inner = option.items()
                .map(items -> writer.bind(scope, items.item(), item))
                .orElse(scope);
        OneOf name = OneOf.of(out.atoms().word(option.name().text()));
        return writer.copies.during(
                option.items().map(Expr.Selection::item).stream().toList(),
                List.of(item),
                () -> writer.indented(() -> writer.calls.play(option.body(), inner, name, wanted)));
    }

    private void tell(Decl.Option option, Symbolic item) {
        if (writer.watches(Play.Watch.STORY)) {
            Map<Long, List<String>> texts = new HashMap<>();
            for (Atom character : who.possible()) {
                Agent agent = writer.players.agentOf(character);
                texts.put(
                        (long) character.id(),
                        agent.open()
                                ? List.of()
                                : agent.strategy().lines(decision).stream()
                                        .map(Line::text)
                                        .toList());
            }
            Set<Long> solved = openAmong(writer, who).stream()
                    .map(character -> (long) character.id())
                    .collect(Collectors.toSet());
            Phrase why = new Phrase(List.of(who.id(), line), both -> {
                List<String> lines = texts.getOrDefault(both[0], List.of());
                return solved.contains(both[0])
                        ? "by perfect play"
                        : both[1] < lines.size()
                                ? "by the line `" + lines.get((int) both[1]) + "`"
                                : "as no line applies";
            });
            writer.show(
                    option.name().at(),
                    "{} chooses {}{}{}, {}",
                    who,
                    option.name().text(),
                    option.items().isPresent() ? " " : "",
                    option.items().isPresent() ? item : "",
                    why);
        }
    }

    private void countLines() {
        if (writer.watches(Play.Watch.LINES)) {
            Flag decided = Flag.any(List.copyOf(taken.values()), Picks.Picked::found);
            who.possible().stream()
                    .collect(Collectors.groupingBy(
                            character -> writer.players.agentOf(character).entry(),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((entry, group) -> out.script()
                            .when(
                                    decided.and(who.is(out.script(), group::contains)),
                                    () -> out.script().observe(Agent.linesObservation(entry, decision), line)));
        }
    }

    private void countActions() {
        if (writer.watches(Play.Watch.ACTIONS)) {
            for (Atom character : who.possible()) {
                offers.forEach((i, offer) -> actionOf(offer.option())
                        .filter(unused -> isAllowed(character, offer.option()))
                        .ifPresent(action -> out.script()
                                .when(
                                        who.is(character).and(offer.isLegal()),
                                        () -> out.script()
                                                .observe(
                                                        Agent.actionObservation(
                                                                writer.players
                                                                        .agentOf(character)
                                                                        .who(),
                                                                decision,
                                                                action),
                                                        taken.getOrDefault(i, Picks.Picked.NOTHING)
                                                                .found()
                                                                .count()))));
            }
        }
    }
}
