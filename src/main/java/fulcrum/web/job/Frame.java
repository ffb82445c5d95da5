package fulcrum.web.job;

import fulcrum.web.view.AnswerView;

/** One message of the stream that answers a question. */
public sealed interface Frame {
    /** The share of the trials that has been played. */
    record Progress(double progress) implements Frame {}

    record Answered(AnswerView answer, boolean last) implements Frame {}

    record Refused(String refusal) implements Frame {}
}
