// Package miwire reads, writes and validates the payloads of the copilot's wire, whose types are in
// package [mi]. Writers are strict and readers are tolerant. Every function is safe for concurrent
// use, and none touches the network.
package miwire

import (
	"errors"
	"reflect"

	"mi-wire.example/sdk-go/generated/mi"
	"mi-wire.example/sdk-go/internal/codec"
)

// ValidationError says why a document was refused. Its Faults are sorted by place.
type ValidationError = codec.ValidationError

// Fault is one thing wrong with a document: an RFC 6901 JSON Pointer, and a Message.
type Fault = codec.Fault

// Decode reads a document that passes the read schema, or returns a [*ValidationError].
// Unknown ids and members are kept, and [encoding/json.Marshal] writes them back.
func Decode[T mi.Payload](data []byte) (T, error) {
	var payload T
	err := codec.Unmarshal(data, &payload)
	return payload, err
}

// Encode writes a payload that passes the emit schema. An unregistered id, an unknown member or a
// value out of range gives a [*ValidationError]. So does a value that would change on its way: a
// []byte, a string that is not UTF-8, or a number that JavaScript rounds. A value that JSON cannot
// hold, such as NaN, gives the error of [encoding/json.Marshal].
func Encode(payload mi.Payload) ([]byte, error) {
	if payload == nil {
		return nil, errors.New("miwire: the payload is nil")
	}
	return codec.Encode(payload)
}

// Validate returns a [*ValidationError] unless a document passes the emit schema of T, and holds
// no number that JavaScript rounds.
func Validate[T mi.Payload](data []byte) error {
	return codec.Validate(data, reflect.TypeFor[T]())
}

// Ptr returns a pointer to value, for an optional field.
func Ptr[T any](value T) *T {
	return &value
}
