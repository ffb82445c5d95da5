package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Who is in a scenario, and whom they meet.
 *
 * @param cast the characters who are in some conflict
 * @param byKey everyone whom each name stands for
 */
record Participants(
        List<Actor> characters,
        List<Actor> cast,
        List<Team> teams,
        List<Conflict> conflicts,
        Map<String, List<Actor>> byKey) {
    Optional<Team> team(String name) {
        String key = Words.key(name);
        return teams.stream().filter(team -> team.name().key().equals(key)).findFirst();
    }

    List<Actor> named(String name) {
        return Collections.unmodifiableList(byKey.getOrDefault(Words.key(name), List.of()));
    }

    Actor inCast(String name) {
        List<String> known = cast.stream().map(Actor::name).toList();
        return named(name).stream()
                .filter(cast::contains)
                .findFirst()
                .orElseThrow(() -> new Refusal(Words.unknown("character in a conflict named", name, known)));
    }

    Actor firstPlayer(Game game) {
        return conflicts.stream()
                .flatMap(conflict -> conflict.members().stream())
                .filter(game::isPlayer)
                .findFirst()
                .orElse(conflicts.get(0).members().get(0));
    }
}
