// Package codec moves the generated structs to and from JSON. encoding/json alone would match keys
// in any case, refuse 1.0 as an integer, drop unknown members and write null for a nil slice.
package codec

import (
	"bytes"
	"encoding/json"
	"reflect"
	"unicode/utf8"
)

// Validate checks data against the emit schema of a generated type, and refuses numbers that
// JavaScript rounds.
func Validate(data []byte, target reflect.Type) error {
	holder, err := check(emit(), data, target)
	if err != nil {
		return err
	}
	document, err := parseExactly(data)
	if err != nil {
		return err
	}
	return refuseLossyValues(holder, document)
}

// Encode writes a generated struct that passes [Validate], and that JSON holds unchanged.
func Encode(payload any) ([]byte, error) {
	data, err := json.Marshal(payload)
	if err != nil {
		return nil, err
	}
	if err := Validate(data, reflect.TypeOf(payload)); err != nil {
		return nil, err
	}
	record := reflect.Indirect(reflect.ValueOf(payload))
	if err := refuseLossyValues(record.Type(), payload); err != nil {
		return nil, err
	}
	return data, nil
}

func refuseLossyValues(holder reflect.Type, value any) error {
	faults := lossyValues(nil, "", reflect.ValueOf(value))
	if faults == nil {
		return nil
	}
	return &ValidationError{Type: holder.Name(), Faults: sortFaults(faults)}
}

// parseExactly keeps every digit of each number, as a json.Number.
func parseExactly(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var document any
	err := decoder.Decode(&document)
	return document, err
}

// check returns the struct type that holds a valid document.
func check(mode schemas, data []byte, target reflect.Type) (reflect.Type, error) {
	if target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	refuse := func(faults ...Fault) (reflect.Type, error) {
		return nil, &ValidationError{Type: target.Name(), Faults: faults}
	}
	if !utf8.Valid(data) {
		return refuse(Fault{Message: "is not UTF-8"})
	}
	// Numbers are judged as float64, which is how the browser will see them.
	var document any
	if err := json.Unmarshal(data, &document); err != nil {
		return refuse(Fault{Message: "cannot be read as JSON: " + err.Error()})
	}
	holder, faults := structFor(target, document)
	if faults == nil {
		faults = mode.faults(holder.Name(), document)
	}
	if faults != nil {
		return refuse(faults...)
	}
	return holder, nil
}
