package codec

import (
	"fmt"
	"strings"
)

const faultsInMessage = 5

// Fault is one thing wrong with a document.
type Fault struct {
	// Pointer is an RFC 6901 JSON Pointer. For a missing or unknown member it names the object.
	Pointer string
	Message string
}

// ValidationError says why a document was refused.
type ValidationError struct {
	// Type is the name of the payload's type.
	Type   string
	Faults []Fault
}

func (e *ValidationError) Error() string {
	var parts []string
	for _, fault := range e.Faults[:min(len(e.Faults), faultsInMessage)] {
		parts = append(parts, fmt.Sprintf("at %q: %s", fault.Pointer, fault.Message))
	}
	if more := len(e.Faults) - len(parts); more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return fmt.Sprintf("invalid %s: %s", e.Type, strings.Join(parts, "; "))
}
