package fulcrum.game;

import fulcrum.scenario.FormValues;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Node;
import fulcrum.scenario.Words;
import fulcrum.strategy.Strategies;
import fulcrum.strategy.Strategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a file's entries into characters, and its conflicts' names into those characters. */
final class Lineup {
    private final Game game;
    private final Mistakes mistakes;
    private final List<Actor> characters = new ArrayList<>();
    private final Map<String, List<Actor>> byKey = new HashMap<>();
    private final Set<String> unsound = new HashSet<>();
    private final Named<FormValues> entries;
    private final Rosters rosters;
    private final Map<String, Team> teams = new LinkedHashMap<>();

    Lineup(Game game, Named<FormValues> entries, Rosters rosters, Strategies strategies, Mistakes mistakes) {
        this.game = game;
        this.entries = entries;
        this.rosters = rosters;
        this.mistakes = mistakes;
        for (Named.Item<FormValues> entry : entries.items()) {
            Name played = entry.value().get(Actor.STRATEGY);
            boolean unwritten = played.key().equals(Strategies.OPTIMAL)
                    || (played.key().equals(Strategies.STRONG)
                            && strategies.names().stream().map(Words::key).noneMatch(Strategies.STRONG::equals));
            Name written = unwritten ? Name.of(Strategies.DEFAULT, played.at()) : played;
            enrol(entry.name(), entry.value(), strategies.find(written, mistakes));
        }
    }

    /** Puts the characters into these teams and conflicts. */
    Participants into(Named<List<Name>> listedTeams, List<FormValues> listedConflicts) {
        List<Team> made = teams(listedTeams);
        List<Conflict> conflicts = List.copyOf(conflicts(listedConflicts));
        Set<Actor> playing = new HashSet<>();
        conflicts.forEach(conflict -> conflict.sides().forEach(playing::addAll));
        List<Actor> cast = characters.stream().filter(playing::contains).toList();
        return new Participants(List.copyOf(characters), cast, made, conflicts, byKey);
    }

    /** Makes the teams. One may hold another. */
    private List<Team> teams(Named<List<Name>> listed) {
        Set<String> begun = new HashSet<>();
        listed.items().forEach(team -> addTeam(team, listed, begun));
        return List.copyOf(teams.values());
    }

    private void addTeam(Named.Item<List<Name>> team, Named<List<Name>> listed, Set<String> begun) {
        Name name = team.name();
        if (!begun.add(name.key())) {
            return;
        }
        if (byKey.containsKey(name.key()) || name.key().equals(Measured.ALL)) {
            mistakes.add(name.at(), Words.quoted(name.text()) + " is already taken. Give the team another name.");
            return;
        }
        Set<Actor> members = new LinkedHashSet<>();
        int before = mistakes.count();
        for (Name member : team.value()) {
            listed.items().stream()
                    .filter(other -> other.name().matches(member))
                    .forEach(other -> addTeam(other, listed, begun));
            if (listed.has(member.key()) && named(member.key()).isEmpty() && !isLeftOut(member.key())) {
                mistakes.add(member.at(), "a team cannot hold itself, even by way of another.");
            } else if (!find(member).stream().allMatch(members::add)) {
                mistakes.add(
                        member.at(), Words.quoted(member.text()) + " is listed twice. For two alike, use `count`.");
            }
        }
        if (members.isEmpty() || mistakes.count() > before) {
            unsound.add(name.key());
        } else {
            teams.put(name.key(), new Team(name, List.copyOf(members)));
            byKey.put(name.key(), List.copyOf(members));
        }
    }

    /** Everyone whom this key stands for. */
    private List<Actor> named(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    private boolean isLeftOut(String key) {
        return unsound.stream().anyMatch(key::startsWith);
    }

    /** Those that are sound. */
    private List<Conflict> conflicts(List<FormValues> sections) {
        List<Conflict> conflicts = new ArrayList<>();
        Set<String> labels = new HashSet<>();
        for (int i = 0; i < sections.size(); i++) {
            FormValues section = sections.get(i);
            Optional<Name> name = section.find(Conflict.NAME);
            if (name.isPresent() && !labels.add(name.get().key())) {
                mistakes.add(
                        name.get().at(),
                        "another conflict is already named "
                                + Words.quoted(name.get().text()) + ".");
            }
            conflict(name.map(Name::text).orElse(Integer.toString(i + 1)), section)
                    .ifPresent(conflicts::add);
        }
        return conflicts;
    }

    private void enrol(Name entry, FormValues values, Strategy strategy) {
        int count = values.find(Actor.COUNT).orElse(1);
        if (entry.key().equals(Measured.ALL)) {
            mistakes.add(entry.at(), "the name `all` is kept for metrics of the whole trial. Choose another.");
        } else if (characters.size() + count > Limits.CHARACTERS) {
            mistakes.add(
                    values.at(Actor.COUNT),
                    "this takes the count of characters past the limit of " + Limits.CHARACTERS + ".");
        } else if (values.isSound()) {
            List<Actor> made = new ArrayList<>();
            for (int i = 1; i <= count; i++) {
                Actor actor =
                        new Actor(entry.text() + (values.has(Actor.COUNT) ? "-" + i : ""), entry, values, strategy);
                made.add(actor);
                if (values.has(Actor.COUNT)) {
                    claim(entry.key() + "-" + i, List.of(actor), entry);
                }
            }
            claim(entry.key(), made, entry);
            characters.addAll(made);
            return;
        }
        unsound.add(entry.key());
    }

    private void claim(String key, List<Actor> actors, Name entry) {
        if (byKey.putIfAbsent(key, actors) != null) {
            mistakes.add(
                    entry.at(), "two characters would be named " + Words.quoted(key) + ", as `count` numbers them.");
        }
    }

    private Optional<Conflict> conflict(String label, FormValues section) {
        int before = mistakes.count();
        List<List<Name>> names = section.isSound()
                ? game.sides(section)
                : section.find(Conflict.SIDES).orElse(List.of());
        if (names.isEmpty() && section.isSound()) {
            mistakes.add(section.at(), "this conflict names nobody. Give it `sides`.");
        }
        Optional<Node> typed = section.typed(Conflict.SIDES);
        if (section.isSound() && typed.isPresent() && typed.get().asList().size() < game.fewestSides()) {
            mistakes.add(
                    typed.get().at(),
                    "`sides` lists too few: it needs at least " + game.fewestSides() + "."
                            + (typed.get() instanceof Node.Text ? " Write a list as `[one, another]`." : ""));
        }
        List<List<Actor>> sides = new ArrayList<>();
        Set<Actor> seated = new HashSet<>();
        boolean whole = section.isSound();
        for (List<Name> side : names) {
            if (whole && game.allowsSeveralSides(section)) {
                seated.clear();
            }
            List<Actor> members = new ArrayList<>();
            for (Name name : side) {
                List<Actor> actors = find(name);
                whole &= !actors.isEmpty();
                if (actors.stream().allMatch(seated::add)) {
                    members.addAll(actors);
                } else {
                    String where = Collections.disjoint(members, actors) ? " is on both sides." : " is listed twice.";
                    mistakes.add(name.at(), Words.quoted(name.text()) + where);
                }
            }
            sides.add(List.copyOf(members));
        }
        List<Actor> fresh = section.get(Conflict.FRESH).stream()
                .flatMap(name -> find(name).stream())
                .distinct()
                .toList();
        return whole && mistakes.count() == before
                ? Optional.of(new Conflict(label, section, List.copyOf(sides), fresh))
                : Optional.empty();
    }

    private List<Actor> find(Name name) {
        List<Actor> actors = named(name.key());
        if (actors.isEmpty()
                && !isLeftOut(name.key())
                && (!entries.items().isEmpty() || !rosters.names().isEmpty())) {
            Stream<String> known = Stream.of(
                            entries.names().stream(),
                            characters.stream().map(Actor::name),
                            teams.values().stream().map(team -> team.name().text()),
                            rosters.names().stream())
                    .flatMap(names -> names);
            mistakes.unknown("character", name, known.distinct().toList());
        }
        return actors;
    }
}
