/** The payloads of the copilot's wire. Start at {@link example.miwire.MiWire}. */
@NullMarked
package example.miwire;

import org.jspecify.annotations.NullMarked;
