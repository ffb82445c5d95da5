package fulcrum.engine.sample.lanes;

/** A way to move the marked lanes of a plane side by side, in their order, and back. */
sealed interface Compaction permits DenseCompaction, SparseCompaction {
    /** Makes ready for the lanes marked in the first {@code words} of this plane, which must then stay as it is. */
    void plan(long[] marked, int words);

    void compress(long[] wide, long[] packed);

    /** Writes {@code old} into {@code wide}, which may be the same, but for the marked lanes. */
    void expand(long[] packed, long inversion, long[] old, long[] wide);
}
