package fulcrum.game;

import fulcrum.scenario.Words;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Reading;
import fulcrum.strategy.Vocabulary;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the conditions of one decision can read. */
record DecisionWords(Decision decision, Constants constants) implements Vocabulary {
    @Override
    public boolean knows(String key) {
        return decision.reading(key).isPresent() || constants.find(key).isPresent();
    }

    @Override
    public boolean isShare(String key) {
        return decision.reading(key).filter(Reading::share).isPresent();
    }

    @Override
    public Optional<BigDecimal> constant(String key) {
        return decision.reading(key).isPresent() ? Optional.empty() : constants.find(key);
    }

    @Override
    public String unknown(String typed) {
        List<String> elsewhere = constants.format().game().decisions().stream()
                .filter(other -> other.reading(Words.key(typed)).isPresent())
                .map(Decision::name)
                .toList();
        if (!elsewhere.isEmpty()) {
            return "the " + Words.quoted(decision.name()) + " decision cannot read " + Words.quoted(typed)
                    + ". It has a meaning only in " + Words.listed(elsewhere) + ".";
        }
        Stream<String> known = Stream.concat(decision.readings().stream().map(Reading::name), constants.names());
        return Words.unknown("variable", typed, known.toList());
    }
}
