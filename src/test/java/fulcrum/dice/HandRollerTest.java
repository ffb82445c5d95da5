package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandRollerTest {
    private static String faces(String roll, long total, int stream) {
        return Roll.parse(roll).facesOf(total, new Xoshiro(1, stream)).orElseThrow();
    }

    @Test
    void theKeptFacesAddUpAndTheLowestIsDropped() {
        for (int total = 3; total <= 18; total++) {
            List<String> faces = List.of(faces("4d6kh3", total, total).split(", ", -1));
            Map<Boolean, List<Integer>> dropped = faces.stream()
                    .collect(Collectors.partitioningBy(
                            face -> face.endsWith("dropped"),
                            Collectors.mapping(face -> face.charAt(0) - '0', Collectors.toList())));
            assertThat(dropped.get(false).stream().mapToInt(face -> face).sum()).isEqualTo(total);
            assertThat(dropped.get(true))
                    .singleElement()
                    .isIn(IntStream.rangeClosed(1, Collections.min(dropped.get(false)))
                            .boxed()
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "d8!! | 19 | 8+8+3",
                "d6! | 8 | 6, 2",
                "d2ro1 | 1 | 1 rerolled to 1",
                "2d6cs>=6 | 2 | 6, 6",
                "2d4+d6 | 14 | 4, 4; 6"
            })
    void aTotalWithOneWayToItShowsThatWay(String roll, int total, String faces) {
        assertThat(faces(roll, total, 0)).isEqualTo(faces);
    }

    @Test
    void eachWayToATotalIsAsLikelyAsAtTheTable() {
        // Two dice make 4 as 1 and 3, 2 and 2, or 3 and 1. Five standard errors are 129.
        assertThat(IntStream.range(0, 3000)
                        .filter(i -> faces("2d6", 4, i).equals("2, 2"))
                        .count())
                .isBetween(871L, 1129L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{d8!!,d6!!}kh1",
                "{2d6+2d8+1}kh2",
                "ceil(3d6/2)",
                "(d3)d4",
                "5d10cs>=6df=1",
                "4dF",
                "-2d4*2",
                "3d6rr<=2",
                "2d6xo"
            })
    void everyLikelyTotalHasFaces(String text) {
        Roll roll = Roll.parse(text);
        roll.distribution()
                .outcomes()
                .filter(total -> roll.distribution().chance(total) > 0.001)
                .forEach(total -> assertThat(faces(text, total, 0)).isNotEmpty());
    }
}
