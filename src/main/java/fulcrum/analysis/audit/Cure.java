package fulcrum.analysis.audit;

import java.util.List;

/**
 * A change after which a finding is gone.
 *
 * @param assignments each as it would follow {@code --set}
 * @param after the finding as it then stands
 * @param caused the faults that it brings, or makes much worse
 * @param audited whether the budget stretched to looking for all of those
 */
public record Cure(List<String> assignments, Diagnosis after, List<Detection> caused, boolean audited) {}
