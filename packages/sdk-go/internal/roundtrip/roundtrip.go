// Package roundtrip reads a document into its type and writes it back, for the conformance adapter.
package roundtrip

import (
	"encoding/json"

	miwire "mi-wire.example/sdk-go"
	"mi-wire.example/sdk-go/generated/mi"
)

// Func is [Through] for one type.
type Func func(data []byte, strict bool) ([]byte, error)

// Through applies the emit schema when strict, and otherwise the read schema.
func Through[T mi.Payload](data []byte, strict bool) ([]byte, error) {
	if strict {
		if err := miwire.Validate[T](data); err != nil {
			return nil, err
		}
	}
	payload, err := miwire.Decode[T](data)
	if err != nil {
		return nil, err
	}
	if strict {
		return miwire.Encode(payload)
	}
	return json.Marshal(payload)
}
