package fulcrum.web.job;

import fulcrum.web.view.AnswerView;

/** One message of the stream that answers a question. */
public sealed interface Frame {
    /** The share of the trials that has been played. */
    record Progress(double progress) implements Frame {}

    /** @param stopped whether the work was cut short, by the user or by the limit on time */
    record Answered(AnswerView answer, boolean last, boolean stopped) implements Frame {}

    record Refused(String refusal) implements Frame {}
}
