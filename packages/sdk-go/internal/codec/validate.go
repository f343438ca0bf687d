// Package codec moves the generated structs to and from JSON. encoding/json alone would match keys
// in any case, refuse 1.0 as an integer, drop unknown members and write null for a nil slice.
package codec

import (
	"encoding/json"
	"reflect"
	"unicode/utf8"
)

// Validate checks data against the emit schema of a generated type.
func Validate(data []byte, target reflect.Type) error {
	_, err := check(emit(), data, target)
	return err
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
