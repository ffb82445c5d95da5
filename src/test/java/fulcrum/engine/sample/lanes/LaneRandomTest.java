package fulcrum.engine.sample.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.dice.Xoshiro;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;
import org.junit.jupiter.api.Test;

class LaneRandomTest {
    @Test
    void eachWordIsCommonsRngsXoroshiro128PlusPlus() {
        LaneRandom random = new LaneRandom(5);
        random.seed(new Xoshiro(4, 2));
        Xoshiro seeds = new Xoshiro(4, 2);
        List<XoRoShiRo128PlusPlus> references = Stream.generate(
                        () -> new XoRoShiRo128PlusPlus(seeds.nextLong(), seeds.nextLong()))
                .limit(5)
                .toList();
        long[] plane = new long[5];

        for (int step = 0; step < 100; step++) {
            random.fill(plane, 5);
            assertThat(plane)
                    .containsExactly(references.stream()
                            .mapToLong(XoRoShiRo128PlusPlus::nextLong)
                            .toArray());
        }
    }
}
