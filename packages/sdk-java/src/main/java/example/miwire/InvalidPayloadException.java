package example.miwire;

import java.util.List;
import java.util.stream.Collectors;

/** Says why a document or a payload was refused. */
public final class InvalidPayloadException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int FAULTS_IN_MESSAGE = 5;

  private final Fault[] faults;

  InvalidPayloadException(String pointer, String message) {
    this(List.of(new Fault(pointer, message)));
  }

  InvalidPayloadException(List<Fault> faults) {
    super(summary(faults));
    this.faults = faults.toArray(Fault[]::new);
  }

  /** Every fault that was found. The message names only the first few. */
  public List<Fault> faults() {
    return List.of(faults);
  }

  private static String summary(List<Fault> faults) {
    int more = faults.size() - FAULTS_IN_MESSAGE;
    return faults.stream()
        .limit(FAULTS_IN_MESSAGE)
        .map(Fault::toString)
        .collect(Collectors.joining("; ", "", more > 0 ? "; and " + more + " more" : ""));
  }
}
