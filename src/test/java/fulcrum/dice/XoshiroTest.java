package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class XoshiroTest {
    @Property(tries = 50, seed = "1")
    void drawsFollowCommonsRng(@ForAll long seed, @ForAll long block) {
        Xoshiro ours = new Xoshiro(seed, block);
        UniformRandomProvider reference = RandomSource.XO_SHI_RO_256_PP.create(ours.state());
        long[] words = new long[100];
        Arrays.setAll(words, i -> ours.nextLong());
        assertThat(words).containsExactly(reference.longs(100).toArray());
    }

    @Test
    void reseedingForgetsThePast() {
        Xoshiro used = new Xoshiro(1, 2);
        used.nextLong();
        used.reseed(7, 3);
        assertThat(used.state()).containsExactly(new Xoshiro(7, 3).state());
    }

    @Test
    void neighbouringSeedsAndBlocksShareNoState() {
        Set<Long> words = new HashSet<>();
        for (int seed = -20; seed < 20; seed++) {
            for (int block = 0; block < 100; block++) {
                Arrays.stream(new Xoshiro(seed, block).state()).forEach(words::add);
            }
        }
        assertThat(words).hasSize(40 * 100 * 4);
    }
}
